"""A race's state machine: each rule returns the next state, or raises a refusal. No I/O.

waiting -> countdown -> dealing -> running -> scoring -> finished
"""

from collections.abc import Collection, Mapping

from freecell_protocol.errors import Conflict, Forbidden, Limit
from freecell_server.contests.races.placing import final_places
from freecell_server.contests.races.race import Attendance, Progress, Race, Racer
from freecell_server.players.player import Player
from freecell_server.runtime.calendar import Calendar
from freecell_server.store.keys.tags import MINUTE_MS, SECOND_MS, derived_id

MOST_RACERS = 100
MOST_BOTS = 7
COUNTDOWN_MS = 5 * SECOND_MS
#: A lobby expires when all its racers have been away this long.
ABANDONED_AFTER_MS = 30 * MINUTE_MS
#: A racer has left a rated race after this long with neither a connection nor a move.
AWAY_LIMIT_MS = 90 * SECOND_MS

#: A go as late as this follows an outage. The countdown begins anew, so that all can come back.
_LATE_MS = 2 * SECOND_MS
_CHECK_MS = MINUTE_MS
_RATED_CHECK_MS = 10 * SECOND_MS


def host_of(race: Race, attendance: Attendance) -> Racer:
    clients = race.clients
    return next((one for one in clients if one.player in attendance.connected), clients[0])


def require_host(race: Race, attendance: Attendance, player: Player) -> None:
    """One who asks is connected, whatever the attendance says."""
    here = attendance | Attendance(connected=frozenset(player.ids))
    if host_of(race, here).player not in player.ids:
        raise Forbidden("Only the race's host can do that")


def come_back(race: Race, player: Player) -> Race:
    """A racer is connected again, perhaps as the account that they were merged into."""
    racer = race.racer(player.ids)
    if racer is None or race.is_decided:
        return race
    race = race.with_change(racer, away_since_ms=None)
    return _take_over(race, player) if race.is_before_go and player.merged else race


def join(race: Race, player: Player, now_ms: int) -> Race:
    if race.racer(player.ids):
        return come_back(race, player)
    if not set(race.removed).isdisjoint(player.ids):
        raise Forbidden("The host has removed you from this race")
    race = _admit(race, Racer(player=player.id))
    race = _take_over(race, player)
    all_are_back = race.awaited and all(race.racer([awaited]) for awaited in race.awaited)
    return start(race, now_ms) if all_are_back and len(race.racers) > 1 else race


def add_bot(race: Race, bot: Racer) -> Race:
    if bot.key and any(racer.key == bot.key for racer in race.racers):
        return race
    if race.source == "daily" or race.rated:
        raise Forbidden("Bots cannot be added to a daily or a rated race")
    if len(race.racers) - len(race.clients) >= MOST_BOTS:
        raise Limit(f"At most {MOST_BOTS} bots can be added to a race")
    return _admit(race, bot)


def remove(race: Race, player_ids: Collection[str]) -> Race:
    _require_lobby(race)
    clients = [racer.player for racer in race.clients if racer.player in player_ids]
    awaited = tuple(one for one in race.awaited if one not in player_ids)
    removed = (*race.removed, *clients)[-MOST_RACERS:]
    return _without(race, player_ids).but(removed=removed, awaited=awaited)


def readmit(race: Race, player_ids: Collection[str]) -> Race:
    return race.but(removed=tuple(one for one in race.removed if one not in player_ids))


def leave(race: Race, player_ids: Collection[str], now_ms: int) -> Race:
    """Leaving frees a racer's place, unless the race is rated or their cards are being dealt.

    Then it is noted: the racer gets no game, or has it resigned. Once they have their game, there
    is nothing to change here, and they leave by resigning it.
    """
    racer = race.racer(player_ids)
    if racer is None or race.is_dealt or racer.left_ms is not None:
        return race
    if race.is_before_go and not race.rated:
        return _without(race, player_ids)
    return race.with_change(racer, left_ms=now_ms)


def start(race: Race, now_ms: int) -> Race:
    if race.phase != "waiting":
        return race
    if len(race.racers) < 2:
        raise Conflict("A race needs at least two racers. Share its link, or add a bot")
    return race.but(phase="countdown", starts_ms=now_ms + COUNTDOWN_MS, awaited=())


def go(race: Race, attendance: Attendance, calendar: Calendar, now_ms: int) -> Race:
    """End the countdown, if it is time: decide who gets cards, and from when until when."""
    starts_ms = race.starts_ms
    if starts_ms is None or now_ms < starts_ms:
        return race
    if now_ms - starts_ms >= _LATE_MS:
        return race.but(starts_ms=now_ms + COUNTDOWN_MS)
    left = {racer.player for racer in race.racers if racer.left_ms is not None}
    ready = attendance.ready - left
    if not race.racer(ready) and not race.rated:
        return race.but(phase="waiting", starts_ms=None)
    if not race.racer(ready) and not left:  # all missed the go alike, so nobody is placed
        return race.but(phase="finished", finished_ms=now_ms)
    day = calendar.day_at(starts_ms) if race.source == "daily" else None
    ends_ms = calendar.closes_ms(day) if day else starts_ms + race.limit_ms
    return race.but(phase="dealing", ends_ms=ends_ms, day=day).with_racers(
        racer.but(game=derived_id(racer.player, f"race:{race.id}:{starts_ms}"), away_since_ms=None)
        if racer.pace_ms or racer.player in ready
        else racer
        for racer in race.racers
    )


def run(race: Race, refused: Collection[str]) -> Race:
    """The games exist, except those of the `refused`, who have seen the daily meanwhile."""
    return race.but(phase="running").with_racers(
        racer.but(game=None) if racer.player in refused else racer for racer in race.racers
    )


def decide(race: Race, progress: Mapping[str, Progress], now_ms: int) -> Race:
    """Give the places, if all games are over."""
    if unsettled(race, progress):
        return race
    places = final_places(race, progress)
    return race.but(phase="scoring", finished_ms=now_ms).with_racers(
        racer.but(place=places.get(racer.player)) for racer in race.racers
    )


def finish(race: Race) -> Race:
    return race.but(phase="finished")


def require_racer(race: Race, player: Player) -> Racer:
    if racer := race.racer(player.ids):
        return racer
    raise Forbidden("You are not in this race")


def rematch(race: Race, rematch_id: str, deal: int) -> Race:
    """The next race, still empty but for the bots: unrated, and on a fresh secret deal."""
    bots = (Racer(player=one.player, pace_ms=one.pace_ms) for one in race.racers if one.pace_ms)
    return Race(
        id=rematch_id,
        variant=race.variant,
        cells=race.cells,
        grade=race.grade,
        deal=deal,
        limit_ms=race.limit_ms,
        open_boards=race.open_boards and race.source != "daily",
        racers=tuple(bots),
        awaited=tuple(racer.player for racer in race.clients),
        removed=race.removed,
    )


def note_absences(race: Race, attendance: Attendance, now_ms: int) -> Race:
    """Count absences from when they are noticed, so that an outage is held against nobody."""
    return race.with_racers(
        racer.but(away_since_ms=None)
        if racer.pace_ms or racer.player in attendance.connected
        else racer.but(away_since_ms=racer.away_since_ms or now_ms)
        for racer in race.racers
    )


def is_abandoned(race: Race, now_ms: int) -> bool:
    return race.phase == "waiting" and all(
        now_ms - (racer.away_since_ms or now_ms) >= ABANDONED_AFTER_MS for racer in race.clients
    )


def unsettled(race: Race, progress: Mapping[str, Progress]) -> list[Racer]:
    return [
        racer
        for racer in race.racers
        if racer.game and not progress.get(racer.player, Progress()).settled
    ]


def last_seen_ms(race: Race, racer: Racer, progress: Mapping[str, Progress], now_ms: int) -> int:
    """When a racer last had a connection or made a move."""
    moved_ms = (race.starts_ms or 0) + progress.get(racer.player, Progress()).elapsed_ms
    return max(racer.away_since_ms or now_ms, moved_ms)


def time_out(race: Race, progress: Mapping[str, Progress], now_ms: int) -> Race:
    """A rated racer who has been away too long has left, as of when they were last seen."""
    for racer in unsettled(race, progress) if race.rated else []:
        seen_ms = last_seen_ms(race, racer, progress, now_ms)
        if racer.left_ms is None and now_ms - seen_ms >= AWAY_LIMIT_MS:
            race = race.with_change(racer, left_ms=seen_ms, timed_out=True)
    return race


def next_check_ms(race: Race, now_ms: int) -> int | None:
    """When time alone may next change the race."""
    if race.phase == "finished":
        return None
    if race.phase == "countdown":
        return race.starts_ms
    return now_ms + (_RATED_CHECK_MS if race.rated else _CHECK_MS)


def _take_over(race: Race, player: Player) -> Race:
    """A merged guest's place becomes their account's, whose attempt at a daily it will spend."""
    first = race.racer(player.ids)
    awaited = tuple(player.id if one in player.ids else one for one in race.awaited)
    return race.but(awaited=awaited).with_racers(
        racer.but(player=player.id) if racer is first else racer
        for racer in race.racers
        if racer is first or racer.player not in player.ids
    )


def _without(race: Race, player_ids: Collection[str]) -> Race:
    return race.with_racers(racer for racer in race.racers if racer.player not in player_ids)


def _admit(race: Race, racer: Racer) -> Race:
    _require_lobby(race)
    if len(race.racers) >= MOST_RACERS:
        raise Conflict(f"This race is full: it has {MOST_RACERS} racers")
    return race.with_racers((*race.racers, racer))


def _require_lobby(race: Race) -> None:
    if race.phase != "waiting":
        raise Conflict("This race has already begun")
