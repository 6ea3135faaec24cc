import json
import random
from itertools import islice

import pytest

from freecell_engine import VARIANTS, Game, apply_move, legal_moves, read_board
from freecell_protocol.games import Layout
from freecell_solver import solve, solve_shortest
from freecell_solver.puzzles import appraise, compose, is_idle, winning_line
from freecell_solver.puzzles.composing import BEGINNERS_RATING
from freecell_solver.reasons import reasons_along
from freecell_solver.review import review
from scripts.offline_puzzles import STOCK, right_moves
from tests.support.positions import position
from tests.support.vectors import SHORTEST


def some(variant, moves, count):
    return list(islice(compose(variant, moves, random.Random(moves)), count))


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_puzzle_takes_exactly_its_moves_and_few_first_moves_are_right(variant):
    for moves in (2, 5, 12):
        (puzzle,) = some(variant, moves, 1)
        best = solve_shortest(puzzle.board)
        assert (len(best.moves), best.shortest) == (moves, True)
        assert Game(puzzle.board).board == puzzle.board
        assert Game(puzzle.board, puzzle.line).won
        assert len(puzzle.line) == moves
        assert 1 <= puzzle.right_first_moves <= 3
        assert puzzle.traps or puzzle.rating < BEGINNERS_RATING
        kinds = [reason.kind for reason in reasons_along(puzzle.board, puzzle.line)]
        assert kinds.index("wins") == moves - 1


def test_a_move_is_right_if_any_win_remains():
    (puzzle,) = some("freecell", 6, 1)
    for move in legal_moves(puzzle.board):
        after = Game(puzzle.board, [move]).board
        best, line = solve_shortest(after).moves, winning_line(after, 5)
        assert (line is not None) == (best is not None and len(best) <= 5)
        assert line is None or Game(after, line).won


def test_longer_puzzles_are_rated_higher():
    means = [sum(puzzle.rating for puzzle in some("seahaven", n, 4)) for n in (2, 4, 8, 12)]
    assert means == sorted(means)


def test_idle_moves():
    board = position("9S 8H", "KD 5C", cells="QS", empty=1)
    idle = {
        move: is_idle(board, apply_move(board, move)) for move in ("ab", "13v2", "13", "a3", "2b")
    }
    assert idle == {"ab": True, "13v2": True, "13": False, "a3": False, "2b": False}


def test_a_review_offers_the_point_from_which_the_finish_wasted_most():
    vector = next(each for each in SHORTEST if each["shortest"] == 10)
    board = read_board(vector["board"], vector["variant"])
    line = vector["moves"]
    wasted = review(board, [*line[:3], line[3], "undo", *line[3:]])
    assert (wasted.par, wasted.shortest) == (10, True)
    assert (wasted.finish.seq, wasted.finish.taken, wasted.finish.moves) == (3, 8, 7)
    assert all(assessment.shortest for assessment in wasted.assessments)
    assert review(board, line).finish is None
    assert review(board, solve(board).moves[:-1]).finish is None


def test_the_offline_stock_lists_exactly_the_right_moves():
    for variant, puzzles in json.loads(STOCK.read_text()).items():
        for stocked in puzzles[:4]:
            board = Layout(**stocked["board"]).to_board(variant)
            assert len(solve_shortest(board).moves) == len(stocked["line"])
            assert right_moves(appraise(board, len(stocked["line"]))) == stocked["right"]
