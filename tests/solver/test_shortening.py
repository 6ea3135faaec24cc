from statistics import fmean

import pytest

from freecell_engine import VARIANTS, Game, deal
from freecell_solver import Budget, solve, solve_short


@pytest.mark.parametrize("variant", VARIANTS)
def test_short_lines_win_and_are_shorter(variant):
    boards = [deal(number, variant) for number in range(1, 10)]
    pairs = [(solve_short(board, 0.02).moves, solve(board).moves) for board in boards]
    for board, (short, quick) in zip(boards, pairs, strict=True):
        assert Game(board, short).won
        assert len(short) <= len(quick)
    assert sum(len(short) for short, _ in pairs) < sum(len(quick) for _, quick in pairs)


def test_even_a_small_effort_averages_35_moves_on_the_first_hundred_deals():
    assert fmean(len(solve_short(deal(number), 0.02).moves) for number in range(1, 101)) <= 35


def test_the_answer_depends_on_position_and_effort_alone():
    first = solve_short(deal(617), 0.05)
    solve_short(deal(5, "penguin"), 0.05)
    assert solve_short(deal(617), 0.05) == first
    assert solve_short(deal(617), 0.05, Budget(seconds=100)) == first


def test_work_grows_in_step_with_effort():
    little, much = (solve_short(deal(2), effort).positions for effort in (0.02, 0.2))
    assert 5 < much / little < 15


@pytest.mark.parametrize("effort", [0, 0.001])
def test_the_first_win_stands_where_the_beams_fail(effort):
    assert Game(deal(1941), solve_short(deal(1941), effort).moves).won


def test_a_spent_budget_gives_the_best_line_so_far():
    solution = solve_short(deal(1), budget=Budget(positions=3000))
    assert solution.positions == 3000
    assert Game(deal(1), solution.moves).won


def test_lost_and_unknown_have_no_line():
    assert solve_short(deal(10, "bakers")) == solve(deal(10, "bakers"))
    assert solve_short(deal(1), budget=Budget(positions=5)).verdict == "unknown"


@pytest.mark.parametrize("effort", [-1, float("inf"), float("nan")])
def test_a_senseless_effort_is_refused(effort):
    with pytest.raises(ValueError, match="Effort"):
        solve_short(deal(1), effort)
