"""What time does to a tournament. Each function returns the next state. No I/O.

live:     waiting -> between -> dealing -> playing -> scoring -> between ... -> closing -> finished
anytime:  waiting -> open -> closing -> finished
"""

from collections.abc import Collection
from datetime import datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from freecell_server.contests.races.rules import COUNTDOWN_MS
from freecell_server.contests.tournaments.tournament import Tournament, Weekly
from freecell_server.store.keys.tags import DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS, derived_id

#: Between two rounds.
STANDINGS_MS = 20 * SECOND_MS
#: The countdown when an entrant is on another page, and has to follow a notice.
LONG_COUNTDOWN_MS = 10 * SECOND_MS
LONGEST_PAUSE_MS = HOUR_MS
#: After an outage, entrants get up to this long to come back.
RETURN_MS = MINUTE_MS
_RETURN_CHECK_MS = SECOND_MS
#: Entrants are told of the start this long before it.
NEAR_MS = 5 * MINUTE_MS
#: A live tournament ends when no entrant has come to a round for this long.
DESERTED_AFTER_MS = 10 * MINUTE_MS
MOST_IDLE_WEEKS = 4

#: A round that is as late as this gets a new countdown.
_LATE_MS = 2 * SECOND_MS
#: How often a round's race is asked whether it is over.
_ROUND_CHECK_MS = 500


def wait(tournament: Tournament, connected: Collection[str], now_ms: int) -> Tournament:
    if tournament.starts_ms is None:
        is_forgotten = now_ms >= _forgotten_ms(tournament)
        return close(tournament.but(cancelled=True), now_ms) if is_forgotten else tournament
    if now_ms >= tournament.starts_ms:
        return begin(tournament, connected, now_ms)
    return tournament.but(is_near=now_ms >= tournament.starts_ms - NEAR_MS)


def begin(tournament: Tournament, connected: Collection[str], now_ms: int) -> Tournament:
    if tournament.format == "anytime":
        return tournament.but(phase="open")
    return count_down(tournament, connected, now_ms)


def count_down(tournament: Tournament, connected: Collection[str], now_ms: int) -> Tournament:
    next_ms = now_ms + (COUNTDOWN_MS if _all_are_here(tournament, connected) else LONG_COUNTDOWN_MS)
    return tournament.but(phase="between", next_ms=next_ms, is_countdown=True, pausing=False)


def wait_for_return(
    tournament: Tournament, connected: Collection[str], now_ms: int, back_ms: int
) -> Tournament:
    """After an outage that ended at `back_ms`, put the round off until its entrants are back."""
    if _awaits_return(tournament, now_ms) and _all_are_here(tournament, connected):
        return count_down(tournament, connected, now_ms)
    next_ms, returned_ms = tournament.next_ms or 0, back_ms + RETURN_MS
    if back_ms < tournament.created_ms or next_ms >= returned_ms:
        return tournament
    if tournament.pausing or _all_are_here(tournament, connected):
        return tournament
    return tournament.but(next_ms=returned_ms, is_countdown=True, deserted_ms=None)


def start_round(tournament: Tournament, connected: Collection[str], now_ms: int) -> Tournament:
    """Begin the next round, if it is time: decide who gets cards."""
    next_ms = tournament.next_ms or 0
    if now_ms < next_ms:
        return tournament
    if tournament.pausing or now_ms - next_ms >= _LATE_MS:
        return count_down(tournament, connected, now_ms)
    if not tournament.is_attended(connected):
        return _put_off(tournament, now_ms)
    dealt = tuple(
        one
        for one in tournament.entrants
        if one.is_rival or (one.player in connected and not one.withdrawn)
    )
    rounds = (*tournament.rounds, next_ms)
    return tournament.but(
        phase="dealing", rounds=rounds, dealt=dealt, next_ms=None, deserted_ms=None
    )


def run_round(tournament: Tournament) -> Tournament:
    """The round's games exist."""
    return tournament.but(phase="playing")


def watch_round(tournament: Tournament, now_ms: int, *, is_decided: bool) -> Tournament:
    early_ms = tournament.early_ends.get(len(tournament.rounds))
    is_over = is_decided or tournament.cancelled or (early_ms is not None and now_ms >= early_ms)
    return tournament.but(phase="scoring") if is_over else tournament


def after_round(tournament: Tournament, now_ms: int) -> Tournament:
    """All the round's results are in."""
    if tournament.cancelled or len(tournament.rounds) == tournament.deals:
        return close(tournament, now_ms)
    next_ms = now_ms + (LONGEST_PAUSE_MS if tournament.pausing else STANDINGS_MS)
    return tournament.but(phase="between", next_ms=next_ms, is_countdown=False)


def stay_open(tournament: Tournament, now_ms: int) -> Tournament:
    return close(tournament, now_ms) if now_ms >= (tournament.ends_ms or 0) else tournament


def close(tournament: Tournament, now_ms: int) -> Tournament:
    ends_ms = min(tournament.ends_ms or now_ms, now_ms)
    return tournament.but(phase="closing", ends_ms=ends_ms, next_ms=None, pausing=False)


def finish(tournament: Tournament, following: Tournament | None) -> Tournament:
    return tournament.but(phase="finished", dealt=(), next=following.id if following else None)


def next_week(tournament: Tournament, now_ms: int, *, was_played: bool) -> Tournament | None:
    """The next in a weekly series, skipping weeks missed in an outage. An idle series ends."""
    weekly = tournament.weekly
    if weekly is None or (not was_played and weekly.idle_weeks + 1 >= MOST_IDLE_WEEKS):
        return None
    week = next(n for n in count(weekly.week + 1) if max(times_of(weekly, n)) > now_ms)
    starts_ms, ends_ms = times_of(weekly, week)
    weekly = weekly.but(
        week=week,
        series=weekly.series or tournament.id,
        idle_weeks=0 if was_played else weekly.idle_weeks + 1,
    )
    kept = {"name", "format", "host", "deals", "variant", "grade", "cells", "club", "removed"}
    return Tournament(
        **tournament.model_dump(include=kept | {"limit_ms", "open_boards"}),
        id=derived_id(tournament.id, "next week"),
        created_ms=now_ms,
        starts_ms=starts_ms,
        ends_ms=ends_ms if weekly.ends_ms else None,
        weekly=weekly,
    )


def local_start(weekly: Weekly, week: int) -> datetime:
    """In local time. A time that daylight saving skips means an hour later."""
    return _weeks_later(weekly.starts_ms, weekly.zone, week)


def times_of(weekly: Weekly, week: int) -> tuple[int, int]:
    """A week's start and end. One of under a day keeps its length when the clocks change."""
    starts_ms = round(local_start(weekly, week).timestamp() * 1000)
    ends_ms = weekly.ends_ms or weekly.starts_ms
    if ends_ms - weekly.starts_ms < DAY_MS:
        return starts_ms, starts_ms + ends_ms - weekly.starts_ms
    return starts_ms, round(_weeks_later(ends_ms, weekly.zone, week).timestamp() * 1000)


def next_check_ms(tournament: Tournament, now_ms: int) -> int | None:
    """When time alone may next change the tournament."""
    match tournament.phase:
        case "waiting" if tournament.starts_ms is None:
            return _forgotten_ms(tournament)
        case "waiting":
            return (tournament.starts_ms or 0) - (0 if tournament.is_near else NEAR_MS)
        case "open":
            return tournament.ends_ms
        case "between" if _awaits_return(tournament, now_ms):
            return now_ms + _RETURN_CHECK_MS
        case "between":
            return tournament.next_ms
        case "finished":
            return None
        case _:
            return now_ms + _ROUND_CHECK_MS


def _awaits_return(tournament: Tournament, now_ms: int) -> bool:
    """Only `wait_for_return` makes a countdown this long."""
    is_far = (tournament.next_ms or 0) - now_ms > LONG_COUNTDOWN_MS
    return is_far and tournament.is_countdown and not tournament.pausing


def _all_are_here(tournament: Tournament, connected: Collection[str]) -> bool:
    return all(one.player in connected for one in tournament.clients)


def _weeks_later(at_ms: int, zone: str, weeks: int) -> datetime:
    local = datetime.fromtimestamp(at_ms / 1000, ZoneInfo(zone))
    return local + timedelta(weeks=weeks) if weeks else local


def _forgotten_ms(tournament: Tournament) -> int:
    """When a tournament that its host never starts is cancelled."""
    return tournament.created_ms + (DAY_MS if tournament.public else 7 * DAY_MS)


def _put_off(tournament: Tournament, now_ms: int) -> Tournament:
    deserted_ms = tournament.deserted_ms or now_ms
    if now_ms - deserted_ms >= DESERTED_AFTER_MS:
        return close(tournament.but(cancelled=not tournament.rounds), now_ms)
    next_ms = now_ms + LONG_COUNTDOWN_MS
    return tournament.but(next_ms=next_ms, is_countdown=True, deserted_ms=deserted_ms)
