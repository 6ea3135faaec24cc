"""Automatic moves: exposed cards go home by themselves when no column can need them."""

from operator import getitem

from freecell_engine.board import Board
from freecell_engine.cards import Card
from freecell_engine.moves import Step, apply_move
from freecell_engine.notation import CELL_NAMES, COLUMN_NAMES, HOME

_OPPOSITE_COLOUR = {"C": (1, 2), "D": (0, 3), "H": (0, 3), "S": (1, 2)}


def automatic_steps(board: Board) -> list[Step]:
    """The trips home that follow from a position, in order."""
    steps = []
    while source := _safe_source(board):
        steps.append(apply_move(board, source + HOME))
        board = steps[-1].board
    return steps


def after_automatic(board: Board) -> Board:
    while source := _safe_source(board):
        board = apply_move(board, source + HOME).board
    return board


def _safe_source(board: Board) -> str | None:
    ranking, columns, cells, heights = board
    next_home = set(map(getitem, ranking.home_order, heights))
    for column in columns:
        if column and column[-1] in next_home and _is_safe(board, column[-1]):
            return COLUMN_NAMES[columns.index(column)]
    for card in cells:
        if card and card in next_home and _is_safe(board, card):
            return CELL_NAMES[cells.index(card)]
    return None


def _is_safe(board: Board, card: Card) -> bool:
    height, (first, second) = board.ranking.height[card], _OPPOSITE_COLOUR[card[1]]
    if height <= 1 or board.ranking.variant.builds == "suit":
        return True
    return board.heights[first] >= height <= board.heights[second]
