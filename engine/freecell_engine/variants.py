"""The five games, as data."""

from dataclasses import dataclass
from typing import Literal

from freecell_engine.errors import InvalidBoard


@dataclass(frozen=True, slots=True)
class Variant:
    key: str
    name: str
    columns: int
    cells: int
    dealt_to_cells: int
    builds: Literal["alternating", "suit"]
    #: "highest" is the King, or the rank below the beak.
    empty_column_takes: Literal["any", "highest"]
    #: "doubling" is (f+1)·2^e and "cells" is f+1, for f empty cells and e empty columns.
    run_limit: Literal["doubling", "cells", "none"]
    #: Whether the first card dealt sets the rank that foundations start from.
    has_beak: bool = False


VARIANTS: dict[str, Variant] = {
    variant.key: variant
    for variant in (
        Variant("freecell", "FreeCell", 8, 4, 0, "alternating", "any", "doubling"),
        Variant("bakers", "Baker's Game", 8, 4, 0, "suit", "any", "doubling"),
        Variant("eight-off", "Eight Off", 8, 8, 4, "suit", "highest", "cells"),
        Variant("seahaven", "Seahaven Towers", 10, 4, 2, "suit", "highest", "cells"),
        Variant("penguin", "Penguin", 7, 7, 0, "suit", "highest", "none", has_beak=True),
    )
}


def find_variant(key: str) -> Variant:
    if key not in VARIANTS:
        raise InvalidBoard(f"There is no game called {key!r}. Choose from {', '.join(VARIANTS)}")
    return VARIANTS[key]
