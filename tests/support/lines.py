"""Winning and losing lines for tests."""

import random
from functools import cache

from freecell_engine import Game, deal, legal_moves, make_board
from freecell_solver import Budget, solve, solve_short

QUICK = Budget(positions=20_000)


def board_of(game):
    """The position in a game object as it comes over the wire."""
    return make_board(game["variant"], **game["board"], cell_count=game.get("cells"))


def winning_line(board):
    line = _short_line(board)
    assert line, "this position has no winning line"
    return list(line)


@cache
def _short_line(board):
    return solve_short(board, 0.02).moves


def planted_loss(variant, seed):
    """A start some moves into a win, moves that keep it winnable, and then one proved to lose."""
    chance = random.Random(f"{variant} {seed}")
    for number in chance.sample(range(1, 1_000_000), 50):
        line = solve(deal(number, variant), QUICK).moves or ()
        for at in range(9, len(line)):
            board = Game(deal(number, variant), line[:at]).board
            for move in legal_moves(board):
                if solve(Game(board, [move]).board, QUICK).verdict == "unwinnable":
                    return Game(deal(number, variant), line[:5]).board, [*line[5:at], move]
    raise AssertionError("No losing move was found to plant")
