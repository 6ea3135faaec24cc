"""Drawing a deal that can be won."""

import math
import secrets
import time

from freecell_engine import Board, deal
from freecell_solver import rating
from freecell_solver.results import Budget
from freecell_solver.solving import solve

#: Random deals stay among the numbers that players know, and secret ones above them.
LAST_RANDOM_DEAL = 1_000_000

#: A deal that needs more is passed over, like one that is lost.
_BUDGET = Budget(positions=200_000)


def winnable_grade(board: Board) -> int | None:
    """The grade that `rate` gives, without the cost of par. None unless a win is soon found."""
    return rating.grade(board) if solve(board, _BUDGET).moves else None


def draw_winnable(
    variant: str,
    first: int = 1,
    last: int = LAST_RANDOM_DEAL,
    cells: int | None = None,
    grade: int | None = None,
) -> int:
    number = draw_within(math.inf, variant, first, last, cells, grade)
    assert number
    return number


def draw_within(
    seconds: float, variant: str, first: int, last: int, cells: int | None, grade: int | None
) -> int | None:
    """None if no such deal has turned up in about that time."""
    if grade is not None and grade not in rating.GRADES:
        raise ValueError("A grade is from 1 to 5")
    deadline = time.monotonic() + seconds
    while True:
        number = first + secrets.randbelow(last - first + 1)
        board = deal(number, variant, cells)
        if winnable_grade(board) == grade if grade else solve(board, _BUDGET).moves:
            return number
        if time.monotonic() > deadline:
            return None
