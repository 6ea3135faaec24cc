"""A race's state machine: each rule returns the next state, or raises a refusal. No I/O.

waiting -> countdown -> dealing -> running -> scoring -> finished
"""

from collections.abc import Collection, Mapping

from freecell_protocol.errors import Conflict, Forbidden
from freecell_protocol.races import Audience
from freecell_server.contests.races.placing import final_places
from freecell_server.contests.races.race import OPEN_BOARDS, Attendance, Progress, Race, Racer
from freecell_server.contests.rivals.choosing import free_rival
from freecell_server.players.player import Player
from freecell_server.runtime.calendar import Calendar
from freecell_server.store.keys.tags import MINUTE_MS, SECOND_MS, derived_id
from freecell_words import Phrase

_NOT_HOST = Phrase("race.not_host", "Only the race's host can do that")
_REMOVED = Phrase("race.removed", "The host has removed you from this race")
_FOR_ONE = Phrase("race.for_one", "This race is for one person. You can watch it")
_NO_RIVALS = Phrase("race.no_rivals", "Rivals cannot be added to a daily or a rated race")
_ALONE = Phrase("race.alone", "A race needs at least two racers. Share its link, or add a rival")
_NOT_IN = Phrase("race.not_in", "You are not in this race")
_FULL = Phrase("race.full", "This race is full: it has {limit} racers")
_BEGUN = Phrase("race.begun", "This race has already begun")

MOST_RACERS = 100
COUNTDOWN_MS = 5 * SECOND_MS
#: A lobby expires when all its racers have been away this long.
ABANDONED_AFTER_MS = 30 * MINUTE_MS
#: A racer has left a rated race after this long with neither a connection nor a move.
AWAY_LIMIT_MS = 90 * SECOND_MS
#: A daily race's result does not wait for a racer who has been away this long.
DAILY_AWAY_MS = 5 * SECOND_MS

#: A start as late as this follows an outage. The countdown begins anew, so that all can come back.
_LATE_MS = 2 * SECOND_MS
_CHECK_MS = MINUTE_MS
_ABSENCE_CHECK_MS = 10 * SECOND_MS


def host_of(race: Race, attendance: Attendance) -> str:
    """The first connected racer, or else the first. Empty if only rivals are left."""
    clients = [racer.player for racer in race.clients] or [""]
    return next((one for one in clients if one in attendance.connected), clients[0])


def require_host(race: Race, attendance: Attendance, player: Player) -> None:
    """The asker counts as connected, even if the stored attendance has yet to say so."""
    here = attendance | Attendance(connected=frozenset(player.ids))
    if host_of(race, here) not in player.ids:
        raise Forbidden(_NOT_HOST())


def come_back(race: Race, player: Player) -> Race:
    """A racer is connected again, perhaps as the account that they were merged into."""
    racer = race.racer(player.ids)
    if racer is None or race.is_decided:
        return race
    race = race.with_change(racer, away_since_ms=None)
    return _take_over(race, player) if race.is_before_start and player.merged else race


def join(race: Race, player: Player) -> Race:
    if race.racer(player.ids):
        return come_back(race, player)
    if not set(race.removed).isdisjoint(player.ids):
        raise Forbidden(_REMOVED())
    if race.instant:
        raise Conflict(_FOR_ONE())
    return unchallenge(_take_over(_admit(race, Racer(player=player.id)), player), player.ids)


def start_if_all_back(race: Race, ready: Collection[str], now_ms: int) -> Race:
    """A rematch starts by itself once all the earlier race's players are there and ready."""
    all_are_back = race.awaited and all(race.racer([id_]) and id_ in ready for id_ in race.awaited)
    return start(race, now_ms) if all_are_back and len(race.racers) > 1 else race


def challenge(race: Race, player_id: str, until_ms: int) -> Race:
    latest = [*race.challenged.items(), (player_id, until_ms)][-MOST_RACERS:]
    return race.but(challenged=dict(latest))


def unchallenge(race: Race, player_ids: Collection[str]) -> Race:
    return race.but(
        challenged={id_: ms for id_, ms in race.challenged.items() if id_ not in player_ids}
    )


def show_cards(race: Race, audience: Audience) -> Race:
    _require_lobby(race)
    return race.but(open_boards=OPEN_BOARDS[audience])


def wait(race: Race, attendance: Attendance, calendar: Calendar, now_ms: int) -> Race:
    """What time and attendance do to a lobby."""
    race = unchallenge(race, [id_ for id_, ms in race.challenged.items() if ms <= now_ms])
    race = _on_day(note_absences(race, attendance, now_ms), calendar.day_at(now_ms))
    return start_if_all_back(race, attendance.ready, now_ms)


def add_rival(race: Race, strength: int | None, pace_ms: int | None, key: str | None) -> Race:
    if key and any(racer.key == key for racer in race.racers):
        return race
    if race.source == "daily" or race.rated:
        raise Forbidden(_NO_RIVALS())
    rival_id = free_rival([racer.player for racer in race.racers], strength)
    return _admit(race, Racer(player=rival_id, pace_ms=pace_ms, key=key))


def remove(race: Race, player_ids: Collection[str]) -> Race:
    _require_lobby(race)
    clients = [racer.player for racer in race.clients if racer.player in player_ids]
    awaited = tuple(one for one in race.awaited if one not in player_ids)
    removed = (*race.removed, *clients)[-MOST_RACERS:]
    return _without(race, player_ids).but(removed=removed, awaited=awaited)


def drop(race: Race, player_ids: Collection[str], progress: Mapping[str, Progress]) -> Race:
    """Take racers out. If places are given already, the others move up."""
    race = _without(race, player_ids)
    return _placed(race, progress) if race.is_decided else race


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
    if race.is_before_start and not race.rated:
        return _without(race, player_ids)
    return race.with_change(racer, left_ms=now_ms)


def start(race: Race, now_ms: int) -> Race:
    if race.phase != "waiting":
        return race
    if len(race.racers) < 2:
        raise Conflict(_ALONE())
    return race.but(phase="countdown", starts_ms=now_ms + COUNTDOWN_MS, awaited=(), challenged={})


def end_countdown(race: Race, attendance: Attendance, calendar: Calendar, now_ms: int) -> Race:
    """If it is time: decide who gets cards, and from when until when."""
    starts_ms = race.starts_ms
    if starts_ms is None or now_ms < starts_ms:
        return race
    if now_ms - starts_ms >= _LATE_MS:
        return race.but(starts_ms=now_ms + COUNTDOWN_MS)
    left = {racer.player for racer in race.racers if racer.left_ms is not None}
    ready = attendance.ready - left
    if not race.racer(ready) and not race.rated:
        return race.but(phase="waiting", starts_ms=None)
    if not race.racer(ready) and not left:  # all missed the start alike, so nobody is placed
        return race.but(phase="finished", finished_ms=now_ms)
    day = calendar.day_at(starts_ms) if race.source == "daily" else None
    if race.day and day and day != race.day:  # nobody's attempt at a new day is spent unasked
        return _on_day(race, day).but(phase="waiting", starts_ms=None)
    ends_ms = calendar.closes_ms(day) if day else starts_ms + race.limit_ms
    return race.but(phase="dealing", ends_ms=ends_ms, day=day).with_racers(
        racer.but(game=derived_id(racer.player, f"race:{race.id}:{starts_ms}"), away_since_ms=None)
        if not racer.recording and (racer.is_played_back or racer.player in ready)
        else racer
        for racer in race.racers
    )


def run(race: Race, refused: Collection[str]) -> Race:
    """The games exist, except those of the `refused`, who have seen the daily meanwhile."""
    return race.but(phase="running").with_racers(
        racer.but(game=None, seen_daily=True) if racer.player in refused else racer
        for racer in race.racers
    )


def decide(race: Race, progress: Mapping[str, Progress], now_ms: int, back_ms: int) -> Race:
    """Give the places, if all games are over or, in a daily, those of all who are there."""
    if unsettled(race, progress):
        due_ms = _daily_result_ms(race, progress, back_ms)
        if due_ms is None or now_ms < due_ms:
            return race
    return _placed(race, progress).but(phase="scoring", finished_ms=now_ms)


def finish(race: Race) -> Race:
    return race.but(phase="finished")


def require_racer(race: Race, player: Player) -> Racer:
    if racer := race.racer(player.ids):
        return racer
    raise Forbidden(_NOT_IN())


def rematch(race: Race, rematch_id: str, deal: int) -> Race:
    """The next race, still empty but for the rivals: unrated, and on a fresh secret deal."""
    rivals = (one for one in race.racers if one.is_played_back and not one.recording)
    # The daily's cards were open because of its spoiler lock, and a rated race's closed by rule.
    was_chosen = not race.rated and not (race.source == "daily" and race.open_boards)
    return Race(
        id=rematch_id,
        variant=race.variant,
        cells=race.cells,
        grade=race.grade,
        deal=deal,
        limit_ms=race.limit_ms,
        open_boards=race.open_boards if was_chosen else None,
        racers=tuple(Racer(player=one.player, pace_ms=one.pace_ms) for one in rivals),
        awaited=tuple(racer.player for racer in race.clients),
        removed=race.removed,
    )


def note_absences(race: Race, attendance: Attendance, now_ms: int) -> Race:
    """An absence counts from when it is noticed."""
    return race.with_racers(
        racer.but(away_since_ms=None)
        if racer.is_played_back or racer.player in attendance.connected
        else racer.but(away_since_ms=racer.away_since_ms or now_ms)
        for racer in race.racers
    )


def is_abandoned(race: Race, now_ms: int, back_ms: int) -> bool:
    """`back_ms`, here and below, is when the last outage ended. No absence counts before it."""
    away_since = (max(racer.away_since_ms or now_ms, back_ms) for racer in race.clients)
    return race.phase == "waiting" and all(now_ms - ms >= ABANDONED_AFTER_MS for ms in away_since)


def are_people_done(race: Race, progress: Mapping[str, Progress]) -> bool:
    """False in a race of rivals alone, which runs at its true pace for those who watch."""
    people = [progress[racer.player] for racer in race.clients if racer.game]
    return bool(people) and all(one.status != "playing" for one in people)


def unsettled(race: Race, progress: Mapping[str, Progress]) -> list[Racer]:
    return [
        racer
        for racer in race.racers
        if racer.has_cards and not progress.get(racer.player, Progress()).settled
    ]


def last_seen_ms(race: Race, racer: Racer, progress: Mapping[str, Progress], now_ms: int) -> int:
    """When a racer last had a connection or made a move."""
    moved_ms = (race.starts_ms or 0) + progress.get(racer.player, Progress()).elapsed_ms
    return max(racer.away_since_ms or now_ms, moved_ms)


def time_out(race: Race, progress: Mapping[str, Progress], now_ms: int, back_ms: int) -> Race:
    """A rated racer who has been away too long has left, as of when they were last seen."""
    playing = unsettled(race, progress) if race.rated else []
    seen = [last_seen_ms(race, racer, progress, now_ms) for racer in playing]
    if len(playing) == len(race.racers) and max(seen) < back_ms:
        seen = [back_ms] * len(seen)  # the order in which an outage cut them off decides nothing
    for racer, seen_ms in zip(playing, seen, strict=True):
        if racer.left_ms is None and now_ms - max(seen_ms, back_ms) >= AWAY_LIMIT_MS:
            race = race.with_change(racer, left_ms=seen_ms, timed_out=True)
    return race


def next_check_ms(
    race: Race, progress: Mapping[str, Progress], calendar: Calendar, now_ms: int, back_ms: int
) -> int | None:
    """When time alone may next change the race."""
    if race.phase == "finished":
        return None
    if race.phase == "countdown":
        return race.starts_ms
    if race.phase == "waiting" and race.day:
        return min(now_ms + _CHECK_MS, calendar.ends_ms(race.day))
    is_watchful = race.rated or (race.can_end_by_absence and _have_some_finished(progress))
    check_ms = now_ms + (_ABSENCE_CHECK_MS if is_watchful else _CHECK_MS)
    return min(check_ms, _daily_result_ms(race, progress, back_ms) or check_ms)


def _daily_result_ms(race: Race, progress: Mapping[str, Progress], back_ms: int) -> int | None:
    """When a daily race stops waiting, if some have finished and all the rest are away."""
    playing = unsettled(race, progress)
    are_all_away = all(one.away_since_ms for one in playing)
    if not (race.source == "daily" and _have_some_finished(progress) and are_all_away):
        return None
    seen_ms = (last_seen_ms(race, one, progress, back_ms) for one in playing)
    return max([back_ms, *seen_ms]) + DAILY_AWAY_MS


def _have_some_finished(progress: Mapping[str, Progress]) -> bool:
    return any(one.settled for one in progress.values())


def _placed(race: Race, progress: Mapping[str, Progress]) -> Race:
    places = final_places(race, progress)
    return race.with_racers(racer.but(place=places.get(racer.player)) for racer in race.racers)


def _on_day(race: Race, day: str) -> Race:
    if race.source != "daily" or race.day == day:
        return race
    return race.but(day=day, new_day=race.day is not None)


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
        raise Conflict(_FULL(limit=MOST_RACERS))
    return race.with_racers((*race.racers, racer))


def _require_lobby(race: Race) -> None:
    if race.phase != "waiting":
        raise Conflict(_BEGUN())
