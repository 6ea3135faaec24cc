"""The five games, as data."""

from dataclasses import dataclass
from typing import Literal

from freecell_engine.errors import InvalidBoard
from freecell_engine.wording import counted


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
    #: Whether it may also be played with fewer cells, down to none.
    fewer_cells: bool = False

    def cell_count(self, cells: int | None) -> int:
        """Check a choice of how many cells to play with. None is the usual number."""
        if cells is None or cells == self.cells:
            return self.cells
        if not self.fewer_cells:
            raise InvalidBoard(f"{self.name} is always played with {self.cells} cells")
        if not 0 <= cells < self.cells:
            raise InvalidBoard(f"{self.name} is played with 0 to {self.cells} cells, not {cells}")
        return cells

    def name_with(self, cells: int | None) -> str:
        """The name, which tells of an unusual number of cells: "FreeCell with 2 cells"."""
        if cells is None or cells == self.cells:
            return self.name
        return f"{self.name} with {counted(cells, 'cell') if cells else 'no cells'}"


VARIANTS: dict[str, Variant] = {
    variant.key: variant
    for variant in (
        Variant(
            "freecell", "FreeCell", 8, 4, 0, "alternating", "any", "doubling", fewer_cells=True
        ),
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
