from statistics import fmean

import pytest

from freecell_engine import VARIANTS, Game, deal, solved
from freecell_solver import solve
from tests.support.positions import position


@pytest.mark.parametrize("variant", VARIANTS)
def test_solved_runs_from_0_to_100_close_to_the_share_of_moves_made(variant):
    distances = []
    for start in (deal(number, variant) for number in range(1, 10)):
        game = Game(start, solve(start).moves)
        course = [solved(start, board) for board in game.history]
        assert (solved(start, start), solved(start, game.board)) == (0, 100)
        assert 0 <= min(course) <= max(course) < 100
        distances += [abs(now - 100 * made / game.moves) for made, now in enumerate(course)]
    assert fmean(distances) < 10


def test_a_position_worse_than_the_start_is_0_and_one_in_order_is_not_yet_100():
    ordered = position("KS QH", "KH", home="KC KD JH QS")
    assert solved(ordered, deal(1)) == solved(ordered, ordered) == 0
    assert solved(deal(1), ordered) == 99
