import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from freecell_engine import VARIANTS, Game, InvalidBoard, deal, read_board
from freecell_solver import Budget, Solution, solve
from tests.support.positions import position, scattered
from tests.support.vectors import FEWER_CELLS, POSITIONS, VERDICTS

HARD = (1941, 10692, 31465, 57148, 98714, 94717719)


def check(board, solution, winnable):
    assert solution.verdict == ("winnable" if winnable else "unwinnable")
    if winnable:
        game = Game(board)
        assert tuple(game.play(move) for move in solution.moves) == solution.moves
        assert game.won
    else:
        assert solution.moves is None


@pytest.mark.parametrize("variant", sorted({vector["variant"] for vector in VERDICTS}))
def test_the_reference_verdicts_on_deals(variant):
    for vector in VERDICTS:
        if vector["variant"] == variant:
            board = deal(vector["deal"], variant)
            check(board, solve(board), vector["winnable"])


@pytest.mark.parametrize("cells", range(4))
def test_the_reference_verdicts_with_fewer_cells(cells):
    vectors = [vector for vector in FEWER_CELLS if vector["cells"] == cells]
    assert len(vectors) >= 10
    for vector in vectors:
        board = deal(vector["deal"], cells=cells)
        check(board, solve(board, Budget(memory=2**30)), vector["winnable"])


def test_the_reference_verdicts_on_positions():
    for vector in POSITIONS:
        board = read_board(vector["board"])
        check(board, solve(board), vector["winnable"])


def test_classic_and_hard_deals_are_won():
    for number in (*range(1, 32_001, 100), *HARD):
        check(deal(number), solve(deal(number)), winnable=True)


@pytest.mark.parametrize("number", [276, 278])
def test_deals_that_compound_moves_miss_are_won(number):
    check(deal(number, "bakers"), solve(deal(number, "bakers")), winnable=True)


@pytest.mark.parametrize("variant", VARIANTS)
def test_lines_from_deals_and_late_positions_win_as_written(variant):
    boards = [deal(n, variant) for n in range(1, 31)] + [scattered(variant, n) for n in range(60)]
    solved = [(board, solve(board)) for board in boards]
    won = [(board, solution) for board, solution in solved if solution.verdict != "unwinnable"]
    assert len(won) > 40
    for board, solution in won:
        check(board, solution, winnable=True)


def test_a_lost_deal_is_searched_whatever_the_order_of_its_columns():
    board = deal(11982)
    solution = solve(board._replace(columns=board.columns[::-1]))
    assert solution.verdict == "unwinnable"
    assert solution.positions > 60_000


def test_a_position_that_wins_by_itself_needs_no_move():
    assert solve(position("KS QH", "KH", home="KC KD JH QS")) == Solution("winnable", (), 1)


def test_a_column_may_hold_the_whole_deck():
    board = position(empty=7)
    board = board._replace(columns=(*board.columns[:7], board.columns[7][::-1]))
    assert len(board.columns[7]) == 52
    check(board, solve(board), winnable=True)


@pytest.mark.parametrize("positions", [1, 2, 100, 5000, 30_000])
def test_the_budget_of_positions_is_kept(positions):
    assert solve(deal(11982), Budget(positions=positions)) == Solution("unknown", None, positions)


@pytest.mark.parametrize("budget", [Budget(seconds=0), Budget(memory=2**20)])
def test_running_out_of_time_or_memory_proves_nothing(budget):
    solution = solve(deal(11982), budget)
    assert (solution.verdict, solution.moves) == ("unknown", None)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_search_stays_within_its_memory():
    script = """
import pathlib, re
from freecell_engine import deal
from freecell_solver import Budget, solve_short

def peak():
    return int(re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1])

before = peak()
solve_short(deal(1), 100, Budget(memory=16 * 2**20))
print(peak() - before)
"""
    kibibytes = int(subprocess.check_output([sys.executable, "-c", script]))
    assert 4 * 1024 < kibibytes < 17 * 1024


@pytest.mark.parametrize(
    "wrong", [{"positions": 0}, {"seconds": -1}, {"seconds": float("nan")}, {"memory": 1000}]
)
def test_a_senseless_budget_is_refused(wrong):
    with pytest.raises(ValueError, match="budget"):
        Budget(**wrong)


@pytest.mark.parametrize(
    "change",
    [
        {"columns": deal(1).columns[1:]},
        {"columns": ((), *deal(1).columns[1:])},
        {"columns": (("KS",) * 300, *deal(1).columns[1:])},
        {"columns": (("XX",), *deal(1).columns[1:])},
        {"cells": (None,) * 9},
        {"heights": (1, 0, 0, 0)},
        {"heights": (0, 0, 0)},
        {"heights": (-1, 0, 0, 0)},
    ],
)
def test_a_board_that_was_put_together_wrongly_is_refused(change):
    with pytest.raises(InvalidBoard):
        solve(deal(1)._replace(**change))


def test_threads_get_the_same_answers():
    boards = [deal(number, variant) for number in range(1, 30) for variant in VARIANTS]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solve, boards)) == [solve(board) for board in boards]


def test_other_threads_run_during_a_search():
    """With forced switches off, `start` returns early only if the search lets go of the GIL."""
    board, answers = deal(11982), []
    thread = threading.Thread(target=lambda: answers.extend(solve(board) for _ in range(5)))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        thread.start()
        answered = len(answers)
        thread.join()
    finally:
        sys.setswitchinterval(interval)
    assert answered < len(answers) == 5
