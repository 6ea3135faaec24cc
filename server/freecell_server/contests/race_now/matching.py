"""Who is near a player's pace. No I/O."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from math import log

from freecell_server.contests.race_now.recent_wins import RecentWin
from freecell_server.contests.rivals.manners import FASTEST_MS, MANNERS, SLOWEST_MS

OPPONENTS = 3

#: How many times faster or slower a recording may be.
_NEAR = 1.75
_NEAR_FOR_FRIENDS = 2.5


def rivals_near(pace_ms: int | None, count: int) -> list[int]:
    """Their strengths, the weakest first."""
    nearest = sorted(MANNERS, key=lambda one: _distance(pace_ms, 1000 * MANNERS[one].seconds))
    return sorted(nearest[:count])


def by_deal(
    pace_ms: int | None, friends: Collection[RecentWin], others: Iterable[RecentWin]
) -> dict[int, list[RecentWin]]:
    """The wins near a pace, by deal. The best deal comes first, and in each the best win."""

    def win_order(win: RecentWin) -> tuple[bool, float]:
        return win not in friends, _distance(pace_ms, win.elapsed_ms)

    deals = defaultdict(list)
    for win in sorted({*friends, *others}, key=win_order):
        is_stranger, distance = win_order(win)
        is_near = pace_ms is None or distance <= log(_NEAR if is_stranger else _NEAR_FOR_FRIENDS)
        if win.is_recording and is_near:
            deals[win.deal].append(win)

    def deal_order(deal: int) -> tuple[int, int]:
        chosen = deals[deal][:OPPONENTS]
        return -sum(win in friends for win in chosen), -len(chosen)

    return {deal: deals[deal] for deal in sorted(deals, key=deal_order)}


def _distance(pace_ms: int | None, elapsed_ms: int) -> float:
    """A player without a win has the weakest rival's pace, and none is above the strongest's."""
    own, other = (max(ms, FASTEST_MS) for ms in (pace_ms or SLOWEST_MS, elapsed_ms))
    return abs(log(own / other))
