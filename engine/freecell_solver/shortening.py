"""What is par, and what is the fewest moves that win?"""

import math
import time
from collections.abc import Sequence
from itertools import cycle

from freecell_engine import Board, Game
from freecell_solver._core import Prover, Searcher
from freecell_solver.proving import deepen
from freecell_solver.results import Budget, Solution
from freecell_solver.solving import DEFAULT_BUDGET, deadline_of, find_win
from freecell_solver.tuning import tuning_for

#: The width of the widest beam at effort 1.
_WIDTH = 6000
#: Each pass: how much of the best line it keeps, its share of that width, and whether it splits
#: runs. The narrow ones come first, since a beam is cheaper the shorter the line it must beat.
_PASSES = ((0, 0.015, False), (0, 0.12, True), (0, 1, False), (0.15, 0.35, True))
#: How many positions par spends on a proof at effort 1.
_PROOF_POSITIONS = 40_000
#: A proof for one move more seldom takes less than this many times the positions.
_PROOF_GROWTH = 4
#: For the shortest win, proofs and beams take turns: how many positions the proof may try, and then
#: the beams' effort. Most proofs are over before a beam would be, and a long one is spared its last
#: and costliest round if a beam has found the line.
_TURNS = ((10_000, 0.03), (300_000, 1.0))


def solve_short(board: Board, effort: float = 1.0, budget: Budget = DEFAULT_BUDGET) -> Solution:
    """Find a short win. The work grows in step with `effort`; par is found with 1.

    If the budget runs out after a win is found, the shortest line so far is the answer.
    """
    if not 0 <= effort < math.inf:
        raise ValueError("Effort must be zero or more")
    deadline = deadline_of(budget)
    best = shorten(board, find_win(board, budget, deadline), effort, budget, deadline)
    if best.moves is None:
        return best
    prover = Prover(budget.memory)
    prover.load(board)
    positions = int(min(effort * _PROOF_POSITIONS, budget.positions - best.positions))
    return deepen(prover, best, prover.bound, positions, deadline, _PROOF_GROWTH)[0]


def solve_shortest(board: Board, budget: Budget = DEFAULT_BUDGET) -> Solution:
    """Find the shortest win and prove it. If the budget runs out, `shortest` is false."""
    deadline = deadline_of(budget)
    best = find_win(board, budget, deadline)
    if best.moves is None:
        return best
    prover = Prover(budget.memory)
    prover.load(board)
    least = prover.bound
    for positions, effort in _TURNS:
        allowed = min(positions, budget.positions - best.positions)
        best, least = deepen(prover, best, least, allowed, deadline)
        if best.shortest:
            return best
        best = shorten(board, best, effort, budget, deadline)
    return deepen(prover, best, least, budget.positions - best.positions, deadline)[0]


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
