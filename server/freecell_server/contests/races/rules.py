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
DESERTED_AFTER_MS = 90 * SECOND_MS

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


def take_over(race: Race, player: Player) -> Race:
    """Before the go, a merged guest's place becomes their account's, whose attempt it spends."""
    first = race.racer(player.ids)
    if not race.is_before_go or not player.merged:
        return race
    awaited = tuple(player.id if one in player.ids else one for one in race.awaited)
    return race.but(awaited=awaited).with_racers(
        racer.but(player=player.id) if racer is first else racer
        for racer in race.racers
        if racer is first or racer.player not in player.ids
    )


def join(race: Race, player: Player, now_ms: int) -> Race:
    race = take_over(race, player)
    if known := race.racer(player.ids):
        back = known.but(away_since_ms=None)
        return race.with_racers(back if racer is known else racer for racer in race.racers)
    race = _admit(race, Racer(player=player.id))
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
    return leave(race, player_ids)


def leave(race: Race, player_ids: Collection[str]) -> Race:
    """Before the go, a racer's place is freed; but in a rated race it is kept, and will be last."""
    if race.rated or not race.is_before_go:
        return race
    return race.with_racers(racer for racer in race.racers if racer.player not in player_ids)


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
    if not race.racer(attendance.ready):
        if race.rated:
            return race.but(phase="finished", finished_ms=now_ms)
        return race.but(phase="waiting", starts_ms=None)
    day = calendar.day_at(starts_ms) if race.source == "daily" else None
    ends_ms = calendar.closes_ms(day) if day else starts_ms + race.limit_ms
    return race.but(phase="dealing", ends_ms=ends_ms, day=day).with_racers(
        racer.but(game=derived_id(racer.player, f"race:{race.id}:{starts_ms}"), away_since_ms=None)
        if racer.pace_ms or racer.player in attendance.ready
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
        deal=deal,
        limit_ms=race.limit_ms,
        open_boards=race.open_boards and race.source != "daily",
        racers=tuple(bots),
        awaited=tuple(racer.player for racer in race.clients),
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


def deserters(race: Race, progress: Mapping[str, Progress], now_ms: int) -> list[Racer]:
    def last_seen_ms(racer: Racer) -> int:
        moved_ms = (race.starts_ms or 0) + progress.get(racer.player, Progress()).elapsed_ms
        return max(racer.away_since_ms or now_ms, moved_ms)

    playing = unsettled(race, progress) if race.rated else []
    return [racer for racer in playing if now_ms - last_seen_ms(racer) >= DESERTED_AFTER_MS]


def next_check_ms(race: Race, now_ms: int) -> int | None:
    """When time alone may next change the race."""
    if race.phase == "finished":
        return None
    if race.phase == "countdown":
        return race.starts_ms
    return now_ms + (_RATED_CHECK_MS if race.rated else _CHECK_MS)


def _admit(race: Race, racer: Racer) -> Race:
    _require_lobby(race)
    if len(race.racers) >= MOST_RACERS:
        raise Conflict(f"This race is full: it has {MOST_RACERS} racers")
    return race.with_racers((*race.racers, racer))


def _require_lobby(race: Race) -> None:
    if race.phase != "waiting":
        raise Conflict("This race has already begun")
