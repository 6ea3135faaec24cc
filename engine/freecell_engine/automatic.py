"""Automatic moves: exposed cards go home by themselves when no column can need them."""

from functools import lru_cache

from freecell_engine.board import Board
from freecell_engine.cards import RANKS, SUITS, Card
from freecell_engine.moves import Step, apply_move
from freecell_engine.notation import CELL_NAMES, COLUMN_NAMES, HOME
from freecell_engine.ranking import Ranking

_OPPOSITE_COLOUR = {"C": (1, 2), "D": (0, 3), "H": (0, 3), "S": (1, 2)}


def automatic_steps(board: Board) -> list[Step]:
    """The trips home that follow from a position, in order."""
    steps = []
    while source := _safe_source(board):
        steps.append(apply_move(board, source + HOME))
        board = steps[-1].board
    return steps


def after_automatic(board: Board) -> Board:
    steps = automatic_steps(board)
    return steps[-1].board if steps else board


def _safe_source(board: Board) -> str | None:
    safe = _safe_cards(board.ranking, board.heights)
    for column in board.columns:
        if column and column[-1] in safe:
            return COLUMN_NAMES[board.columns.index(column)]
    for card in board.cells:
        if card in safe:
            return CELL_NAMES[board.cells.index(card)]
    return None


@lru_cache(maxsize=8192)
def _safe_cards(ranking: Ranking, heights: tuple[int, ...]) -> frozenset[Card]:
    def is_safe(suit: str, height: int) -> bool:
        if ranking.variant.builds == "suit" or height <= 1:
            return True
        return all(heights[other] >= height for other in _OPPOSITE_COLOUR[suit])

    return frozenset(
        ranking.ranks[height] + suit
        for suit, height in zip(SUITS, heights, strict=True)
        if height < len(RANKS) and is_safe(suit, height)
    )
