"""Automatic moves: exposed cards go home by themselves when no column can need them."""

from functools import lru_cache

from freecell_engine.board import Board
from freecell_engine.cards import Card
from freecell_engine.moves import Step, apply_move
from freecell_engine.notation import CELL_NAMES, COLUMN_NAMES, HOME
from freecell_engine.ranking import Ranking

#: For each foundation, the two of the opposite colour.
_OPPOSITE_COLOUR = ((1, 2), (0, 3), (0, 3), (1, 2))


def automatic_steps(board: Board) -> list[Step]:
    """The trips home that follow from a position, in order."""
    steps = []
    while source := _safe_source(board):
        steps.append(apply_move(board, source + HOME))
        board = steps[-1].board
    return steps


def after_automatic(board: Board) -> Board:
    """Where `automatic_steps` lead, without checking each or making the positions between."""
    if not _safe_source(board):
        return board
    ranking, heights = board.ranking, board.heights
    columns, cells = list(board.columns), list(board.cells)
    while True:
        safe, raised = _safe_cards(ranking, heights), list(heights)
        for index, column in enumerate(columns):
            if column and column[-1] in safe:
                columns[index] = column[:-1]
                raised[ranking.foundation[column[-1]]] += 1
        for card in safe.intersection(cells):
            cells[cells.index(card)] = None
            raised[ranking.foundation[card]] += 1
        if tuple(raised) == heights:
            return Board(ranking, tuple(columns), tuple(cells), heights)
        heights = tuple(raised)


def _safe_source(board: Board) -> str | None:
    ranking, columns, cells, heights = board
    safe = _safe_cards(ranking, heights)
    for column in columns:
        if column and column[-1] in safe:
            return COLUMN_NAMES[columns.index(column)]
    for card in cells:
        if card in safe:
            return CELL_NAMES[cells.index(card)]
    return None


@lru_cache(maxsize=4096)
def _safe_cards(ranking: Ranking, heights: tuple[int, ...]) -> frozenset[Card]:
    """The cards that go home as soon as they are exposed."""
    by_suit = ranking.variant.builds == "suit"
    return frozenset(
        card
        for cards, height, opposite in zip(
            ranking.home_order, heights, _OPPOSITE_COLOUR, strict=True
        )
        if (card := cards[height])
        and (by_suit or height <= 1 or all(heights[other] >= height for other in opposite))
    )
