"""What entrants and the host may do to a tournament. No I/O.

Each rule returns the next state, or raises a refusal. What time does is in `schedule.py`.
"""

from collections.abc import Collection

from freecell_protocol.errors import BadRequest, Conflict, Forbidden
from freecell_server.contests.rivals.choosing import free_rival
from freecell_server.contests.tournaments.schedule import (
    LONGEST_PAUSE_MS,
    begin,
    close,
    count_down,
    watch_round,
)
from freecell_server.contests.tournaments.tournament import Entrant, Tournament
from freecell_server.players.player import Player
from freecell_server.store.keys.tags import DAY_MS, MINUTE_MS, SECOND_MS
from freecell_words import Phrase

MOST_ENTRANTS = {"live": 100, "anytime": 1000}

#: A host who plays gives the others this much notice, and this long in all or half the limit.
NOTICE_MS = MINUTE_MS
FAIR_WAIT_MS = 5 * MINUTE_MS

_MOST_REMOVED = 200
_FURTHEST_MS = 31 * DAY_MS
#: Ten seconds, less what the request may have taken to arrive.
_SHORTEST_MS = 10 * SECOND_MS - 900

BAD_START = Phrase("tournament.bad_start", "The start must be between now and 31 days from now")
ENDS_TOO_SOON = Phrase(
    "tournament.ends_too_soon", "The end must be at least 10 seconds after the start, and after now"
)
ENDS_TOO_LATE = Phrase("tournament.ends_too_late", "The end must be within 31 days from now")
WEEK_TOO_LONG = Phrase(
    "tournament.week_too_long", "A weekly tournament can be open for a week at most"
)
REMOVED = Phrase("tournament.removed", "The host has removed you from this tournament")
BOTS_ONLY_LIVE = Phrase("tournament.bots_only_live", "Bots can be added only to a live tournament")
EMPTY = Phrase("tournament.empty", "Nobody has joined yet. Join it yourself, or share its link")
ROUND_NOT_BEGUN = Phrase("tournament.round_not_begun", "That round has not begun")
FULL = Phrase("tournament.full", "This tournament is full: it has {limit} entrants")
LAST_ROUND = Phrase("tournament.last_round", "The last round has begun")
WAS_CANCELLED = Phrase("tournament.was_cancelled", "This tournament was cancelled")
HAS_FINISHED = Phrase("tournament.has_finished", "This tournament has finished")
CANNOT_PAUSE = Phrase(
    "tournament.cannot_pause", "Only a live tournament that has begun can be paused"
)
FOR_TWO = Phrase("tournament.for_two", "A duel is for its two players alone")


def check_times(tournament: Tournament, now_ms: int) -> None:
    starts_ms = now_ms if tournament.starts_ms is None else tournament.starts_ms
    ends_ms = tournament.ends_ms
    if not -MINUTE_MS <= starts_ms - now_ms <= _FURTHEST_MS:
        raise BadRequest(BAD_START())
    if ends_ms is None:
        return
    if ends_ms - max(starts_ms, now_ms) < _SHORTEST_MS:
        raise BadRequest(ENDS_TOO_SOON())
    if ends_ms - now_ms > _FURTHEST_MS:
        raise BadRequest(ENDS_TOO_LATE())
    if tournament.weekly and ends_ms - starts_ms > 7 * DAY_MS:
        raise BadRequest(WEEK_TOO_LONG())


def join(tournament: Tournament, player: Player) -> Tournament:
    if tournament.entrant(player.ids):
        return tournament
    if tournament.against and set(tournament.duellists).isdisjoint(player.ids):
        raise Forbidden(FOR_TWO())
    if not set(tournament.removed).isdisjoint(player.ids):
        raise Forbidden(REMOVED())
    return _admit(_without(tournament, player.ids), Entrant(player=player.id))


def add_rival(
    tournament: Tournament, strength: int | None, pace_ms: int | None = None, key: str | None = None
) -> Tournament:
    if key and any(one.key == key for one in tournament.entrants):
        return tournament
    if tournament.format != "live":
        raise Forbidden(BOTS_ONLY_LIVE())
    rival_id = free_rival([one.player for one in tournament.entrants], strength)
    return _admit(tournament, Entrant(player=rival_id, pace_ms=pace_ms, key=key))


def leave(tournament: Tournament, player_ids: Collection[str], *, has_played: bool) -> Tournament:
    """One who has played stays in the standings, since the others' points rest on their times."""
    if not tournament.entrant(player_ids):
        return tournament
    _require_unfinished(tournament)
    if not has_played and not any(one.player in player_ids for one in tournament.dealt):
        return _without(tournament, player_ids)
    return tournament.with_entrants(
        one.but(withdrawn=True) if one.player in player_ids else one for one in tournament.entrants
    )


def remove(tournament: Tournament, player_ids: Collection[str]) -> Tournament:
    _require_unfinished(tournament)
    if tournament.against:
        raise Forbidden(FOR_TWO())
    clients = (one for one in tournament.entrants if one.player in player_ids and not one.is_rival)
    removed = (*tournament.removed, *(one.player for one in clients))[-_MOST_REMOVED:]
    return _without(tournament, player_ids).but(removed=removed)


def without_outsiders(tournament: Tournament, player_ids: Collection[str]) -> Tournament:
    """Drop entrants who have left its club, unless it is already over."""
    return tournament if tournament.is_over else _without(tournament, player_ids)


def readmit(tournament: Tournament, player_ids: Collection[str]) -> Tournament:
    return tournament.but(removed=tuple(one for one in tournament.removed if one not in player_ids))


def start(tournament: Tournament, connected: Collection[str], now_ms: int) -> Tournament:
    _require_unfinished(tournament)
    if tournament.phase != "waiting":
        return tournament
    if tournament.format == "live" and not tournament.clients:
        raise Conflict(EMPTY())
    return begin(tournament.but(starts_ms=now_ms), connected, now_ms)


def pause(tournament: Tournament, now_ms: int) -> Tournament:
    _require_running_live(tournament)
    if tournament.pausing:
        return tournament
    is_between = tournament.phase == "between"
    return tournament.but(pausing=True, next_ms=now_ms + LONGEST_PAUSE_MS if is_between else None)


def resume(tournament: Tournament, connected: Collection[str], now_ms: int) -> Tournament:
    _require_running_live(tournament)
    if tournament.pausing and tournament.phase == "between":
        return count_down(tournament, connected, now_ms)
    return tournament.but(pausing=False)


def end_round(
    tournament: Tournament, number: int, now_ms: int, *, host_plays: bool, host_won_in_ms: int = 0
) -> Tournament:
    """A host who plays must leave the others a fair time, and at least twice their own."""
    dealt = len(tournament.rounds) - (tournament.phase == "dealing")
    if number > dealt:
        raise Conflict(ROUND_NOT_BEGUN())
    if number < dealt or tournament.phase != "playing":
        return tournament
    ends_ms = now_ms
    if host_plays:
        fair_ms = max(min(FAIR_WAIT_MS, tournament.limit_ms // 2), 2 * host_won_in_ms)
        ends_ms = max(now_ms + NOTICE_MS, tournament.rounds[-1] + fair_ms)
    if ends_ms >= tournament.round_ends_ms(number):
        return tournament
    ending = tournament.but(early_ends=tournament.early_ends | {number: ends_ms})
    return watch_round(ending, now_ms, is_decided=False)


def cancel(tournament: Tournament, now_ms: int) -> Tournament:
    """A round that is being dealt or played is ended first, so that no game outlives this."""
    if tournament.cancelled:
        return tournament
    _require_unfinished(tournament)
    tournament = tournament.but(cancelled=True, weekly=None)
    is_in_round = tournament.phase in ("dealing", "playing", "scoring")
    return tournament if is_in_round else close(tournament, now_ms)


def take_over(tournament: Tournament, guest: Player, account: Player, now_ms: int) -> Tournament:
    """A merged guest's part becomes their account's. If either was removed, the account is."""

    def renamed(player_id: str) -> str:
        return account.id if player_id in guest.ids else player_id

    removed = tuple(dict.fromkeys(map(renamed, tournament.removed)))
    entrants: dict[str, Entrant] = {}
    for one in tournament.entrants:
        player_id = renamed(one.player)
        earlier = entrants.get(player_id)
        if player_id not in removed and (earlier is None or earlier.withdrawn):
            entrants[player_id] = one.but(player=player_id)
    against = tournament.against and renamed(tournament.against)
    changed = tournament.but(host=renamed(tournament.host), removed=removed, against=against)
    if changed.host == against and not changed.is_over:
        changed = cancel(changed, now_ms)
    return changed.with_entrants(entrants.values())


def forget(tournament: Tournament, player_ids: Collection[str], now_ms: int) -> Tournament:
    """Remove a deleted player. One that they host loses its name, and is cancelled if only they
    could have started it."""
    tournament = readmit(_without(tournament, player_ids), player_ids)
    if tournament.against and not tournament.is_over:
        tournament = cancel(tournament, now_ms)
    if tournament.host not in player_ids:
        return tournament
    if tournament.phase == "waiting" and tournament.starts_ms is None:
        tournament = cancel(tournament, now_ms)
    return tournament.but(name=None)


def lose_club(tournament: Tournament, now_ms: int) -> Tournament:
    """Its club has closed. One that has begun goes on, for those who have its link."""
    if tournament.phase == "waiting":
        tournament = cancel(tournament, now_ms)
    return tournament.but(club=None, weekly=None)


def _admit(tournament: Tournament, entrant: Entrant) -> Tournament:
    _require_unfinished(tournament)
    most = MOST_ENTRANTS[tournament.format]
    if len(tournament.entrants) >= most:
        raise Conflict(FULL(limit=most))
    if len(tournament.rounds) == tournament.deals and tournament.format == "live":
        raise Conflict(LAST_ROUND())
    return tournament.with_entrants((*tournament.entrants, entrant))


def _without(tournament: Tournament, player_ids: Collection[str]) -> Tournament:
    return tournament.with_entrants(
        one for one in tournament.entrants if one.player not in player_ids
    )


def _require_unfinished(tournament: Tournament) -> None:
    if tournament.is_over:
        raise Conflict(WAS_CANCELLED() if tournament.cancelled else HAS_FINISHED())


def _require_running_live(tournament: Tournament) -> None:
    _require_unfinished(tournament)
    if tournament.format != "live" or tournament.phase == "waiting":
        raise Conflict(CANNOT_PAUSE())
