"""The solver has its own copy of the rules, so it is checked against a search on the engine."""

import math
import random
from collections import Counter
from contextlib import suppress
from itertools import islice

import pytest

from freecell_engine import VARIANTS, Game, IllegalMove, deal, legal_moves
from freecell_engine.notation import CELL_NAMES, COLUMN_NAMES
from freecell_solver import Budget, solve
from freecell_solver._core import Searcher
from freecell_solver.weights import Weights
from tests.support.naive_search import naive_search, unordered
from tests.support.positions import scattered


def late_positions(variant):
    """Seeded positions part-way along winning lines, after cards are put in cells carelessly."""
    chance = random.Random(variant)
    for _ in range(2000):
        board = deal(chance.randint(1, 1_000_000), variant)
        line = solve(board, Budget(positions=500)).moves or ()
        game = Game(board, line[: int(len(line) * chance.uniform(0.2, 0.7))])
        for cell in chance.sample(CELL_NAMES, len(CELL_NAMES)):
            with suppress(IllegalMove):
                game.play(chance.choice(COLUMN_NAMES) + cell)
        yield game.board


def complete_search(board):
    searcher = Searcher(2**20)
    searcher.load(board)
    searcher.best_first(Weights().packed(), searcher.capacity, math.inf)
    return searcher


@pytest.mark.parametrize("variant", VARIANTS)
def test_verdicts_and_the_size_of_proofs_agree(variant):
    compared = Counter()
    for board in late_positions(variant):
        solution = solve(board, Budget(positions=300))
        if solution.verdict == "unknown" or solution.positions < 10:
            continue
        if compared[solution.verdict] == 6 or not (answer := naive_search(board, most=600)):
            continue
        assert solution.verdict == ("winnable" if answer.winnable else "unwinnable")
        if answer.winnable:
            assert Game(board, solution.moves).won
        else:
            assert complete_search(board).positions == answer.positions
        compared[solution.verdict] += 1
        if compared.total() == 12:
            break
    assert compared == {"winnable": 6, "unwinnable": 6}


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_solver_has_every_move_that_the_engine_has_and_no_other(variant):
    """Long runs and empty columns, which the small positions above seldom have."""
    searcher = Searcher(2**20)
    for seed in range(50):
        board = Game(scattered(variant, seed)).board
        children = [Game(board, [move]).board for move in legal_moves(board)]
        if board.won or any(child.won for child in children):
            continue
        distinct = {unordered(each): each for each in children}
        for key in distinct.keys() - {unordered(board)}:
            searcher.load(board, avoid=[each for other, each in distinct.items() if other != key])
            searcher.best_first(Weights().packed(), 2, math.inf)
            assert searcher.positions == 2
        searcher.load(board, avoid=children)
        searcher.best_first(Weights().packed(), 10, math.inf)
        assert (searcher.exhausted, searcher.positions) == (True, 1)


@pytest.mark.parametrize("variant", [key for key in VARIANTS if VARIANTS[key].builds == "suit"])
def test_a_tidy_search_has_the_same_verdict_and_a_line_that_never_circles(variant):
    searcher, won = Searcher(2**20), Counter()
    for board in islice(late_positions(variant), 300):
        plain = complete_search(board)
        if not plain.exhausted and not Game(board, plain.line()).won:
            continue
        searcher.load(board)
        searcher.best_first(Weights().packed(), searcher.capacity, math.inf, tidy=True)
        assert searcher.exhausted == plain.exhausted
        if not plain.exhausted:
            game = Game(board, searcher.line())
            assert game.won
            assert len(set(map(unordered, game.history))) == game.moves
        won[not plain.exhausted] += 1
    assert min(won[True], won[False]) >= 10
