"""Drawing deals that can be won."""

from functools import partial

from freecell_engine import MAX_DEAL
from freecell_server.runtime.thread_pools import SolverPools
from freecell_solver.dealing import LAST_RANDOM_DEAL, draw_winnable


async def random_deal(solver: SolverPools, variant: str) -> int:
    return await solver.dealing.run(partial(draw_winnable, variant))


async def secret_deal(solver: SolverPools, variant: str) -> int:
    return await solver.dealing.run(partial(draw_winnable, variant, LAST_RANDOM_DEAL + 1, MAX_DEAL))
