"""Legal actions to send."""

from itertools import cycle, islice

from freecell_engine import deal
from freecell_solver import solve


def endless_game(number, count):
    """Real moves, with their automatic ones: a winning line but for its end, over and over."""
    line = solve(deal(number)).moves
    return list(islice(cycle([*line[:-1], "restart"]), count))
