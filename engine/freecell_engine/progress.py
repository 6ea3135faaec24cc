"""How far a game has come. Cards go home in a rush at the end, so counting those says little."""

from functools import lru_cache

from freecell_engine.automatic import after_automatic
from freecell_engine.board import Board

#: For a card above no lower card, above a lower one, and above a lower one of its suit.
#: `bench/solved.py` shows how closely they follow the share of a win's moves that are made.
_WEIGHTS = {"alternating": (1, 2, 2), "suit": (0, 2, 3)}


def solved(start: Board, board: Board) -> int:
    """From 0 to 100, and 100 only for a win: the share of the start's disorder that is cleared.

    It is the same whether `start` is given before its automatic moves or after them.
    It makes no search, and says nothing of whether the game can still be won.
    """
    if board.won:
        return 100
    at_start = disorder(after_automatic(start))
    cleared = at_start - disorder(board)
    return min(100 * cleared // at_start, 99) if cleared > 0 else 0


@lru_cache(maxsize=256)  # a start is weighed at each move, and a daily's for every player
def disorder(board: Board) -> int:
    """Weigh the cards that are not built on the one beneath, by what they lie above."""
    height, goes_on = board.ranking.height, board.ranking.goes_on
    harmless, above_lower, above_own_suit = _WEIGHTS[board.variant.builds]
    total = 0
    for column in board.columns:
        for row, card in enumerate(column[1:], 1):
            if column[row - 1] not in goes_on[card]:
                suits = [other[1] for other in column[:row] if height[other] < height[card]]
                total += above_own_suit if card[1] in suits else above_lower if suits else harmless
    return total
