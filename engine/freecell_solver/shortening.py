"""What is par?"""

import math
import time
from collections.abc import Sequence
from itertools import cycle

from freecell_engine import Board, Game
from freecell_solver._core import Searcher
from freecell_solver.results import Budget, Solution
from freecell_solver.solving import DEFAULT_BUDGET, deadline_of, find_win
from freecell_solver.tuning import tuning_for

#: The width of the widest beam at effort 1.
_WIDTH = 6000
#: Each pass: how much of the best line it keeps, its share of that width, and whether it splits
#: runs. The narrow ones come first, since a beam is cheaper the shorter the line it must beat.
_PASSES = ((0, 0.015, False), (0, 0.12, True), (0, 1, False), (0.15, 0.35, True))


def solve_short(board: Board, effort: float = 1.0, budget: Budget = DEFAULT_BUDGET) -> Solution:
    """Find a short win. The work grows in step with `effort`; par is found with 1.

    If the budget runs out after a win is found, the shortest line so far is the answer.
    """
    if not 0 <= effort < math.inf:
        raise ValueError("Effort must be zero or more")
    deadline = deadline_of(budget)
    return shorten(board, find_win(board, budget, deadline), effort, budget, deadline)


def shorten(
    board: Board,
    found: Solution,
    effort: float,
    budget: Budget,
    deadline: float,
    avoid: Sequence[Board] = (),
) -> Solution:
    """Look for shorter ends to a line with beams, each from further along the best so far."""
    if not found.moves:
        return found
    best, spent = found.moves, found.positions
    searcher = Searcher(budget.memory)
    for (kept, share, splits), weights in zip(_PASSES, cycle(tuning_for(board).beams)):
        if spent >= budget.positions or time.monotonic() > deadline:
            break
        opening = best[: int(kept * len(best))]
        game = Game(board, opening)
        searcher.load(game.board, (*avoid, *game.history))
        longest = len(best) - len(opening) - 1
        width = min(math.ceil(effort * share * _WIDTH), searcher.capacity // (longest + 1))
        if searcher.beam(weights, width, longest, budget.positions - spent, deadline, splits):
            best = opening + searcher.line()
        spent += searcher.positions
    return Solution("winnable", best, spent)
