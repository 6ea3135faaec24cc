"""The five games, as data."""

from dataclasses import dataclass
from typing import Literal

from freecell_engine.errors import InvalidBoard
from freecell_words import Phrase, Text

_TITLES = {
    "freecell": Phrase("game.freecell", "FreeCell"),
    "bakers": Phrase("game.bakers", "Baker's Game"),
    "eight-off": Phrase("game.eight_off", "Eight Off"),
    "seahaven": Phrase("game.seahaven", "Seahaven Towers"),
    "penguin": Phrase("game.penguin", "Penguin"),
}
_WITH_CELLS = Phrase(
    "game.with_cells", "{game} with {count} cell", plural="{game} with {count} cells"
)
_WITHOUT_CELLS = Phrase("game.without_cells", "{game} with no cells")
_FIXED_CELLS = Phrase("game.fixed_cells", "{game} is always played with {cells} cells")
_CELL_RANGE = Phrase("game.cell_range", "{game} is played with 0 to {most} cells, not {cells}")
_NO_SUCH_GAME = Phrase("game.unknown", "There is no game called {name}. Choose from {games}")


@dataclass(frozen=True, slots=True)
class Variant:
    key: str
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

    def __hash__(self) -> int:
        return hash(self.key)

    @property
    def title(self) -> Text:
        return _TITLES[self.key]()

    @property
    def name(self) -> str:
        """In English."""
        return _TITLES[self.key].english

    def cell_count(self, cells: int | None) -> int:
        """Check a choice of how many cells to play with. None is the usual number."""
        if cells is None or cells == self.cells:
            return self.cells
        if not self.fewer_cells:
            raise InvalidBoard(_FIXED_CELLS(game=self.title, cells=self.cells))
        if not 0 <= cells < self.cells:
            raise InvalidBoard(_CELL_RANGE(game=self.title, most=self.cells, cells=cells))
        return cells

    def title_with(self, cells: int | None) -> Text:
        """The title, which tells of an unusual number of cells: "FreeCell with 2 cells"."""
        if cells is None or cells == self.cells:
            return self.title
        return (
            _WITH_CELLS(game=self.title, count=cells) if cells else _WITHOUT_CELLS(game=self.title)
        )

    def name_with(self, cells: int | None) -> str:
        return self.name if cells in (None, self.cells) else str(self.title_with(cells))


VARIANTS: dict[str, Variant] = {
    variant.key: variant
    for variant in (
        Variant("freecell", 8, 4, 0, "alternating", "any", "doubling", fewer_cells=True),
        Variant("bakers", 8, 4, 0, "suit", "any", "doubling"),
        Variant("eight-off", 8, 8, 4, "suit", "highest", "cells"),
        Variant("seahaven", 10, 4, 2, "suit", "highest", "cells"),
        Variant("penguin", 7, 7, 0, "suit", "highest", "none", has_beak=True),
    )
}


def find_variant(key: str) -> Variant:
    if key not in VARIANTS:
        raise InvalidBoard(_NO_SUCH_GAME(name=repr(key[:40]), games=", ".join(VARIANTS)))
    return VARIANTS[key]
