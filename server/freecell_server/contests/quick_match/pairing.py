"""Whom a seeker would be matched with. No I/O."""

from collections.abc import Mapping

_FIRST_REACH = 150
_REACH_PER_SECOND = 25


def nearest_opponent(rating: int, waited_ms: int, others: Mapping[str, int]) -> str | None:
    """Of the others, given with their ratings, the nearest within a reach that grows by waiting."""
    reach = _FIRST_REACH + _REACH_PER_SECOND * waited_ms / 1000
    gaps = {player: abs(other - rating) for player, other in others.items()}
    return min((one for one in gaps if gaps[one] <= reach), key=gaps.__getitem__, default=None)
