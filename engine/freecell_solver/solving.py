"""Is there a win?"""

import math
import threading
import time
from collections.abc import Sequence

from freecell_engine import Board

from freecell_solver._core import Searcher
from freecell_solver.results import MEBIBYTE, Budget, Solution
from freecell_solver.tuning import TUNING

DEFAULT_BUDGET = Budget()


class _PerThread(threading.local):
    """Nearly every search is small, so each thread keeps the memory for one."""

    def __init__(self) -> None:
        self.searcher = Searcher(MEBIBYTE)


_small = _PerThread()


def solve(board: Board, budget: Budget = DEFAULT_BUDGET) -> Solution:
    """Find a win quickly, however long its line, or prove that there is none."""
    return find_win(board, budget, deadline_of(budget))


def deadline_of(budget: Budget) -> float:
    return math.inf if budget.seconds is None else time.monotonic() + budget.seconds


def find_win(
    board: Board, budget: Budget, deadline: float, avoid: Sequence[Board] = ()
) -> Solution:
    """Differently tuned searches take short turns, and the last has all that is left."""
    turns = TUNING[board.variant.key].turns
    searcher = _small.searcher
    searcher.load(board, avoid)
    spent = 0
    for weights, positions in turns:
        if positions > searcher.capacity and searcher is _small.searcher:
            searcher = Searcher(budget.memory)
            searcher.load(board, avoid)
        won = searcher.best_first(weights, min(positions, budget.positions - spent), deadline)
        spent += searcher.positions
        if won:
            return Solution("winnable", searcher.line(), spent)
        if searcher.exhausted:
            return Solution("unwinnable", None, spent)
        if spent >= budget.positions or time.monotonic() > deadline:
            break
    return Solution("unknown", None, spent)
