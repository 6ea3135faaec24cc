"""Is there a win?"""

import math
import threading
import time
from collections.abc import Sequence

from freecell_engine import Board
from freecell_solver._core import Searcher
from freecell_solver.results import MEBIBYTE, Budget, Solution
from freecell_solver.tuning import tuning_for

DEFAULT_BUDGET = Budget()
#: The most positions that are left to the memory which a thread keeps.
_SMALL_SEARCH = 15_000


class _PerThread(threading.local):
    """Nearly every search is small, so each thread keeps the memory for one."""

    def __init__(self) -> None:
        self.searcher = Searcher(4 * MEBIBYTE)


_small = _PerThread()


def solve(board: Board, budget: Budget = DEFAULT_BUDGET) -> Solution:
    """Find a win quickly, however long its line, or prove that there is none."""
    return find_win(board, budget, deadline_of(budget))


def deadline_of(budget: Budget) -> float:
    return math.inf if budget.seconds is None else time.monotonic() + budget.seconds


def find_win(
    board: Board, budget: Budget, deadline: float, avoid: Sequence[Board] = ()
) -> Solution:
    """Differently tuned searches take short turns, and then the last gets all that is left.

    A search that fails has usually lost its way, and a fresh one with other weights is likelier
    to win soon than it is.
    """
    searcher = _small.searcher
    searcher.load(board, avoid)
    tidy = board.ranking.variant.builds == "suit" and not avoid
    spent, needs_every_move = 0, False
    for weights, positions, complete in tuning_for(board).turns:
        if needs_every_move and not complete:
            continue
        positions = min(positions, budget.positions - spent)
        if positions > _SMALL_SEARCH and searcher is _small.searcher:
            searcher = Searcher(budget.memory)
            searcher.load(board, avoid)
        won = searcher.best_first(weights, positions, deadline, complete, tidy)
        spent += searcher.positions
        if won:
            return Solution("winnable", searcher.line(), spent)
        if searcher.exhausted and complete:
            return Solution("unwinnable", None, spent)
        if spent >= budget.positions or time.monotonic() > deadline:
            break
        needs_every_move |= searcher.exhausted
    return Solution("unknown", None, spent)
