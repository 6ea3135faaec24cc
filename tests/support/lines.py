"""Winning lines for tests."""

from freecell_engine import make_board
from freecell_solver import solve_short


def board_of(game):
    """The position in a game object as it comes over the wire."""
    return make_board(game["variant"], **game["board"])


def winning_line(board):
    line = solve_short(board, 0.02).moves
    assert line, "this position has no winning line"
    return list(line)
