"""Drawing a deal that can be won."""

import secrets

from freecell_engine import deal
from freecell_solver.results import Budget
from freecell_solver.solving import solve

#: Random deals stay among the numbers that players know, and secret ones above them.
LAST_RANDOM_DEAL = 1_000_000

#: A deal that needs more is passed over, like one that is lost.
_BUDGET = Budget(positions=200_000)


def draw_winnable(
    variant: str, first: int = 1, last: int = LAST_RANDOM_DEAL, cells: int | None = None
) -> int:
    while True:
        number = first + secrets.randbelow(last - first + 1)
        if solve(deal(number, variant, cells), _BUDGET).moves:
            return number
