"""The shortest win, against reference values and against a search that uses no bound."""

import math
import random
from itertools import islice

import pytest

from freecell_engine import VARIANTS, Game, deal, legal_moves, read_board
from freecell_solver import Budget, rate, solve, solve_short, solve_shortest
from freecell_solver._core import Prover
from tests.support.naive_search import fewest_moves
from tests.support.vectors import SHORTEST

GAMES = [*((variant, None) for variant in VARIANTS), *(("freecell", cells) for cells in (1, 2, 3))]


def small_positions(variant, cells, seed=0):
    """Near the end of a win, and then a few careless moves away from it."""
    chance = random.Random(f"{variant} {cells} {seed}")
    while True:
        start = deal(chance.randint(1, 1_000_000), variant, cells)
        if line := solve(start, Budget(positions=300)).moves:
            game = Game(start, line[: -chance.randint(2, 6)])
            for _ in range(chance.randint(0, 2)):
                if not game.won and (moves := legal_moves(game.board)):
                    game.play(chance.choice(moves))
            if not game.won:
                yield game.board


def test_the_reference_values():
    for vector in SHORTEST:
        board = read_board(vector["board"], vector["variant"])
        solution = solve_shortest(board)
        assert (len(solution.moves), solution.shortest) == (vector["shortest"], True)
        assert Game(board, solution.moves).won


def test_par_is_proved_and_mended_where_a_proof_is_cheap():
    vector = SHORTEST[-1]
    rating = rate(read_board(vector["board"], vector["variant"]))
    assert (rating.par, rating.shortest) == (vector["shortest"], True)


@pytest.mark.parametrize(("variant", "cells"), GAMES)
def test_it_agrees_with_a_breadth_first_search(variant, cells):
    measured = ((board, fewest_moves(board, most=300)) for board in small_positions(variant, cells))
    prover = Prover(2**20)
    for board, fewest in islice((pair for pair in measured if pair[1]), 4):
        prover.load(board)
        assert prover.bound <= fewest
        assert prover.wins_within(fewest - 1, 10**9, math.inf) is False
        assert prover.wins_within(fewest, 10**9, math.inf)
        assert Game(board, prover.line()).won


@pytest.mark.parametrize(("variant", "cells"), GAMES)
def test_no_win_is_ever_ruled_out(variant, cells):
    """Whatever line wins, the bound allows it, and the search finds one that is no longer."""
    prover = Prover(2**20)
    for number in range(1, 9):
        start = deal(number, variant, cells)
        line = solve_short(start, 0.005, Budget(positions=20_000)).moves or ()
        for left, board in enumerate(reversed(Game(start, line).history), 1):
            prover.load(board)
            assert prover.bound <= left
            assert prover.wins_within(left, prover.positions + 300, math.inf) is not False


@pytest.mark.parametrize("budget", [Budget(positions=3000), Budget(seconds=0.02)])
def test_a_line_that_is_only_the_best_found_is_not_called_the_shortest(budget):
    solution = solve_shortest(deal(1), budget)
    assert Game(deal(1), solution.moves).won
    assert not solution.shortest


def test_a_proof_needs_little_memory():
    board = Game(deal(2), solve_short(deal(2), 0.05).moves[:8]).board
    small, large = (solve_shortest(board, Budget(memory=memory)) for memory in (2**20, 2**26))
    assert small.shortest
    assert len(small.moves) == len(large.moves)


def test_a_lost_deal_has_no_shortest_win():
    solution = solve_shortest(deal(11982))
    assert (solution.verdict, solution.moves, solution.shortest) == ("unwinnable", None, False)
