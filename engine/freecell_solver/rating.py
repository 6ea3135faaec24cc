"""How hard is a deal?"""

import math
import random
from bisect import bisect_right
from functools import cache
from statistics import fmean

from freecell_engine import Board
from freecell_solver._core import Searcher
from freecell_solver.results import MEBIBYTE, Rating
from freecell_solver.shortening import solve_short
from freecell_solver.tuning import tuning_for
from freecell_solver.weights import Weights

GRADES = range(1, 6)

_PLAYERS = 48
#: How many positions a player tries before giving up.
_PATIENCE = 5000


def rate(board: Board) -> Rating:
    """A position's par and grade. The same position always gets the same rating."""
    solution = solve_short(board)
    if solution.moves is None:
        return Rating(solution.verdict, None, None)
    return Rating("winnable", len(solution.moves), grade(board), solution.shortest)


def grade(board: Board) -> int:
    return 1 + bisect_right(tuning_for(board).grades, trial_and_error(board))


def trial_and_error(board: Board) -> float:
    """How many positions a simulated player typically tries before winning: a geometric mean."""
    searcher = Searcher(4 * MEBIBYTE)
    searcher.load(board)
    tried = []
    for player in _players():
        searcher.best_first(player, _PATIENCE, math.inf)
        tried.append(math.log(searcher.positions))
    return math.exp(fmean(tried))


@cache
def _players() -> list[bytes]:
    """Each follows the same rules of thumb, and cares more or less about each of them."""
    chance = random.Random(0)
    rules = Weights()[: Weights._fields.index("stuck")]  # the rest are beyond a casual player
    return [
        Weights(*(round(weight * (0.25 + 1.5 * chance.random())) for weight in rules)).packed()
        for _ in range(_PLAYERS)
    ]
