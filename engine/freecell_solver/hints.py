"""What next?

A hint's line never enters a position that the game has been through. Once its first move is
made, the rest is such a line again, so following hints cannot circle, whichever process answers.
The rest is also remembered: on the hardest deals each fresh search finds another long line, and
their first moves would wander.
"""

import math
import time
from collections.abc import Sequence

from freecell_engine import Board, Game, after_automatic
from freecell_solver._core import Searcher
from freecell_solver.plans import Plans
from freecell_solver.reasons import reason_for
from freecell_solver.results import MEBIBYTE, Hint, Solution
from freecell_solver.shortening import shorten
from freecell_solver.solving import DEFAULT_BUDGET, find_win
from freecell_solver.tuning import tuning_for

_EFFORT = 0.1
#: The searches stop this far into the time, which leaves some to give their memory back.
_SEARCH_SHARE = 0.85
#: The most positions to stay out of. No game that makes progress comes near it.
_MOST_AVOIDED = 1000

_plans = Plans(most=1000)


def hint(history: Sequence[Board], seconds: float = 0.3) -> Hint:
    """Advise on the last position of `history`, which is `(*game.history, game.board)`."""
    if not history:
        raise ValueError("The history must end with the position to advise on")
    if not seconds >= 0:
        raise ValueError("A hint's seconds must be zero or more")
    deadline = time.monotonic() + _SEARCH_SHARE * seconds
    board, earlier = after_automatic(history[-1]), history[:-1]
    avoid = _could_recur(board, earlier)

    if plan := _plans.find(board, avoid):
        found = Solution("winnable", plan, 0)
    else:
        found = find_win(board, DEFAULT_BUDGET, deadline, avoid)
    if found.verdict == "unwinnable" and avoid:
        found, avoid = _way_back(board, avoid, deadline)
    if found.verdict == "unwinnable":
        return Hint("unwinnable", None, _undos_to_a_win(earlier, deadline))
    if found.verdict == "unknown":
        return Hint("unknown", _sensible_move(board, avoid), None)
    line = shorten(board, found, _EFFORT, DEFAULT_BUDGET, deadline, avoid).moves
    if not line:
        return Hint("winnable", None, None)
    following = Game(board, line[:1]).board
    _plans.keep(following, _could_recur(following, (*earlier, board)), line[1:])
    return Hint("winnable", line[0], None, reason_for(board, line))


def _could_recur(board: Board, earlier: Sequence[Board]) -> list[Board]:
    """Cards never leave home, so only positions with the same foundations can come again."""
    return [other for other in earlier[-_MOST_AVOIDED:] if other.heights == board.heights]


def _way_back(board: Board, avoid: list[Board], deadline: float) -> tuple[Solution, list[Board]]:
    """Out of a blind alley, a win must pass through earlier positions, if there is one at all.

    Find one that stays out of as many of the latest as it can, and return those with it. The next
    hint can stay out of the same ones and this one too, so the way back does not circle either.
    """
    found = find_win(board, DEFAULT_BUDGET, deadline)
    low, high = 1, len(avoid)
    while found.moves and low < high:
        middle = (low + high) // 2
        attempt = find_win(board, DEFAULT_BUDGET, _halfway_to(deadline), avoid[middle:])
        if attempt.moves:
            found, high = attempt, middle
        else:
            low = middle + 1
    return found, avoid[high:] if found.moves else avoid


def _undos_to_a_win(earlier: Sequence[Board], deadline: float) -> int | None:
    """Bisect: every position before a winnable one is winnable too."""
    low, high = 0, len(earlier)
    while low < high:
        middle = (low + high) // 2
        if find_win(earlier[middle], DEFAULT_BUDGET, _halfway_to(deadline)).verdict == "winnable":
            low = middle + 1
        else:
            high = middle
    return len(earlier) - low + 1 if low else None


def _sensible_move(board: Board, avoid: Sequence[Board]) -> str | None:
    """The move to the best-looking position, a new one if there is any."""
    searcher = Searcher(MEBIBYTE)
    weights = tuning_for(board).turns[0].weights
    for avoided in (avoid, ()):
        searcher.load(board, avoided)
        searcher.best_first(weights, 2, math.inf)
        if line := searcher.line():
            return line[0]
    return None


def _halfway_to(deadline: float) -> float:
    return (time.monotonic() + deadline) / 2
