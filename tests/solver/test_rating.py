from collections import Counter

import pytest

from freecell_engine import VARIANTS, deal
from freecell_solver import Rating, rate, solve, solve_short
from freecell_solver.dealing import draw_winnable, winnable_grade
from freecell_solver.rating import grade


def test_par_is_the_length_of_the_short_line():
    board = deal(3, "bakers")
    par = solve_short(board)
    assert rate(board) == Rating("winnable", len(par.moves), grade(board), par.shortest)


def test_a_lost_deal_has_neither_par_nor_grade():
    assert rate(deal(10, "bakers")) == Rating("unwinnable", None, None)


@pytest.mark.parametrize("number", [1941, 10692, 31465, 57148, 98714, 94717719])
def test_deals_that_players_call_hard_get_the_top_grade(number):
    assert grade(deal(number)) == 5


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_game_uses_all_five_grades(variant):
    boards = [deal(number, variant) for number in range(1, 41)]
    grades = Counter(grade(board) for board in boards if solve(board).moves)
    assert sorted(grades) == [1, 2, 3, 4, 5]
    assert max(grades.values()) < grades.total() / 2


def test_a_grade_is_told_without_par_and_only_for_a_deal_that_can_be_won():
    assert winnable_grade(deal(2, cells=2)) == rate(deal(2, cells=2)).grade
    assert winnable_grade(deal(1, cells=2)) is None


def test_a_deal_is_drawn_with_the_cells_and_grade_that_were_asked_for():
    wanted = grade(deal(2, cells=3))
    assert winnable_grade(deal(draw_winnable("freecell", 1, 9, 3, wanted), cells=3)) == wanted
    with pytest.raises(ValueError, match="grade"):
        draw_winnable("freecell", grade=6)


def test_grades_compare_deals_with_the_same_number_of_cells():
    grades = Counter(winnable_grade(deal(number, cells=3)) for number in range(1, 21))
    assert sorted(grades) == [1, 2, 3, 4, 5]
