import pytest

from freecell_server.results.points import contest_points


@pytest.mark.parametrize(
    ("own_ms", "best_ms", "points"),
    [
        (60_000, 60_000, 100),
        (60_001, 60_000, 99),
        (120_000, 60_000, 75),
        (10**9, 1, 50),
        (0, 0, 100),
    ],
)
def test_a_win_scores_fifty_and_its_share_of_fifty_more(own_ms, best_ms, points):
    assert contest_points(own_ms, best_ms) == points
