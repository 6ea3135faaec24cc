"""The names that a solution may give the piles, each turned into ours."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from freecell_engine.board import Board
from freecell_engine.cards import Card
from freecell_engine.errors import UnreadableText
from freecell_engine.game import RESTART, UNDO
from freecell_engine.notation import CELL_NAMES, HOME
from freecell_engine.text.boards import board_in
from freecell_engine.text.fc_solve import move_lines
from freecell_engine.text.lines import Line
from freecell_engine.text.parts import moves_part
from freecell_engine.text.written import Written, read_written
from freecell_words import Phrase, Text

_FROM_ONE = Phrase("dialect.piles_from_one", "piles numbered from 1")
_F_FOR_HOME = Phrase("dialect.f_for_home", "f for the foundations")
_DEALT_CELLS = Phrase("dialect.dealt_cells", "the cells' cards starting in {cells}")

#: The cells in which PySolFC lays the cards left over from the deal.
_PYSOL_CELLS = {"seahaven": (1, 2), "eight-off": (0, 2, 4, 6)}


class Spelling(NamedTuple):
    """A solution's moves under one guess at what its author calls the piles."""

    written: list[Written]
    footer: list[Line]
    #: How the names differ from ours, in a player's words.
    notes: tuple[Text, ...] = ()

    def renamed(self, names: dict[str, str], note: Text) -> "Spelling":
        table = str.maketrans(names)
        written = [
            move
            if move.action in (UNDO, RESTART)
            else move._replace(action=move.action[:2].translate(table) + move.action[2:])
            for move in self.written
        ]
        return Spelling(written, self.footer, (*self.notes, note))


def spellings_of(lines: list[Line], board: Board) -> list[Spelling]:
    """Every spelling that the text allows, the likeliest first."""
    placements = _cell_placements(lines, board)
    return [
        _with_cells(spelling, cells, board)
        for numbered in _numberings(moves_part(lines))
        for spelling in _homes(numbered)
        for cells in placements
    ]


def _numberings(lines: list[Line]) -> list[Spelling]:
    """Moves in words count the piles from 0 or from 1."""
    from_0, from_1 = move_lines(lines), move_lines(lines, first_pile=1)
    found = []
    if from_1 != from_0:
        with suppress(UnreadableText):
            found.append(Spelling(*read_written(from_1), (_FROM_ONE(),)))
    try:
        return [Spelling(*read_written(from_0)), *found]
    except UnreadableText:
        if not found:
            raise
        return found


def _homes(spelling: Spelling) -> Iterator[Spelling]:
    """An f that no card ever leaves, in a text without h, may be the foundations."""
    actions = [move.action for move in spelling.written]
    targets = {action[1] for action in actions}
    if "f" in targets and HOME not in targets and all(action[0] != "f" for action in actions):
        yield spelling.renamed({"f": HOME}, _F_FOR_HOME())
    yield spelling


def _cell_placements(lines: list[Line], board: Board) -> list[Sequence[Card | None]]:
    """Where the cards in the cells may lie for the author: as their text shows, or as dealt."""
    held = [card for card in board.cells if card]
    if not held:
        return [board.cells]
    with suppress(UnreadableText):
        shown = board_in(lines, board.variant).cells[: len(board.cells)]
        if sorted(filter(None, shown)) == sorted(held):
            return [shown]
    places = _PYSOL_CELLS.get(board.variant.key, ())
    if len(places) != len(held):
        return [board.cells]
    dealt = dict(zip(places, held, strict=True))
    return [board.cells, [dealt.get(at) for at in range(len(board.cells))]]


def _with_cells(spelling: Spelling, theirs: Sequence[Card | None], board: Board) -> Spelling:
    if tuple(theirs) == board.cells:
        return spelling
    free = (at for at, card in enumerate(board.cells) if card is None)
    ours = [board.cells.index(card) if card else next(free) for card in theirs]
    names = {CELL_NAMES[at]: CELL_NAMES[place] for at, place in enumerate(ours)}
    filled = ", ".join(CELL_NAMES[at] for at, card in enumerate(theirs) if card)
    return spelling.renamed(names, _DEALT_CELLS(cells=filled))
