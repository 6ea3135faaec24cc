"""Drawing deals that can be won."""

import secrets
from functools import partial

from freecell_engine import MAX_DEAL, deal
from freecell_server.solving.lanes import Solver
from freecell_solver import Budget, solve

#: Random deals stay among the numbers that players know, and secret ones above them.
LAST_RANDOM_DEAL = 1_000_000

#: A deal that needs more is passed over, like one that is lost.
_BUDGET = Budget(positions=200_000)


async def random_deal(solver: Solver, variant: str) -> int:
    return await solver.dealing.run(partial(draw_winnable, variant, 1, LAST_RANDOM_DEAL))


async def secret_deal(solver: Solver, variant: str) -> int:
    return await solver.dealing.run(partial(draw_winnable, variant, LAST_RANDOM_DEAL + 1, MAX_DEAL))


def draw_winnable(variant: str, first: int, last: int) -> int:
    while True:
        number = first + secrets.randbelow(last - first + 1)
        if solve(deal(number, variant), _BUDGET).moves:
            return number
