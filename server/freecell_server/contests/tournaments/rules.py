"""What entrants and the host may do to a tournament. No I/O.

Each rule returns the next state, or raises a refusal. What time does is in `schedule.py`.
"""

from collections.abc import Collection

from freecell_protocol.errors import BadRequest, Conflict, Forbidden, Limit
from freecell_server.contests.tournaments.schedule import LONGEST_PAUSE_MS, begin, close, count_down
from freecell_server.contests.tournaments.tournament import Entrant, Tournament
from freecell_server.players.player import Player
from freecell_server.store.keys.tags import DAY_MS, MINUTE_MS, SECOND_MS

MOST_ENTRANTS = {"live": 100, "anytime": 1000}
MOST_BOTS = 15

_MOST_REMOVED = 200
_FURTHEST_MS = 31 * DAY_MS
#: Ten seconds, less what the request may have taken to arrive.
_SHORTEST_MS = 10 * SECOND_MS - 900


def check_times(tournament: Tournament, now_ms: int) -> None:
    starts_ms = now_ms if tournament.starts_ms is None else tournament.starts_ms
    ends_ms = tournament.ends_ms
    if not -MINUTE_MS <= starts_ms - now_ms <= _FURTHEST_MS:
        raise BadRequest("The start must be between now and 31 days from now")
    if ends_ms is None:
        return
    if ends_ms - max(starts_ms, now_ms) < _SHORTEST_MS:
        raise BadRequest("The end must be at least 10 seconds after the start, and after now")
    if ends_ms - now_ms > _FURTHEST_MS:
        raise BadRequest("The end must be within 31 days from now")
    if tournament.weekly and ends_ms - starts_ms > 7 * DAY_MS:
        raise BadRequest("A weekly tournament can be open for a week at most")


def join(tournament: Tournament, player: Player) -> Tournament:
    if tournament.entrant(player.ids):
        return tournament
    if not set(tournament.removed).isdisjoint(player.ids):
        raise Forbidden("The host has removed you from this tournament")
    return _admit(_without(tournament, player.ids), Entrant(player=player.id))


def add_bot(tournament: Tournament, bot: Entrant) -> Tournament:
    if bot.key and any(one.key == bot.key for one in tournament.entrants):
        return tournament
    if tournament.format != "live":
        raise Forbidden("Bots can be added only to a live tournament")
    if sum(1 for one in tournament.entrants if one.pace_ms) >= MOST_BOTS:
        raise Limit(f"At most {MOST_BOTS} bots can be added to a tournament")
    return _admit(tournament, bot)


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
    clients = (one for one in tournament.entrants if one.player in player_ids and not one.pace_ms)
    removed = (*tournament.removed, *(one.player for one in clients))[-_MOST_REMOVED:]
    return _without(tournament, player_ids).but(removed=removed)


def readmit(tournament: Tournament, player_ids: Collection[str]) -> Tournament:
    return tournament.but(removed=tuple(one for one in tournament.removed if one not in player_ids))


def start(tournament: Tournament, connected: Collection[str], now_ms: int) -> Tournament:
    _require_unfinished(tournament)
    if tournament.phase != "waiting":
        return tournament
    if tournament.format == "live" and not tournament.clients:
        raise Conflict("Nobody has joined yet. Join it yourself, or share its link")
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


def end_round(tournament: Tournament, number: int) -> Tournament:
    dealt = len(tournament.rounds) - (tournament.phase == "dealing")
    if number > dealt:
        raise Conflict("That round has not begun")
    is_played = number == dealt and tournament.phase == "playing"
    return tournament.but(phase="scoring") if is_played else tournament


def cancel(tournament: Tournament, now_ms: int) -> Tournament:
    """A round that is being dealt or played is ended first, so that no game outlives this."""
    if tournament.cancelled:
        return tournament
    _require_unfinished(tournament)
    tournament = tournament.but(cancelled=True, weekly=None)
    is_in_round = tournament.phase in ("dealing", "playing", "scoring")
    return tournament if is_in_round else close(tournament, now_ms)


def take_over(tournament: Tournament, guest: Player, account: Player) -> Tournament:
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
    changed = tournament.but(host=renamed(tournament.host), removed=removed)
    return changed.with_entrants(entrants.values())


def forget(tournament: Tournament, player_ids: Collection[str], now_ms: int) -> Tournament:
    """A deleted host's tournament loses its name, and is off if only they could start it."""
    tournament = readmit(_without(tournament, player_ids), player_ids)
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
        raise Conflict(f"This tournament is full: it has {most:,} entrants")
    if len(tournament.rounds) == tournament.deals and tournament.format == "live":
        raise Conflict("The last round has begun")
    return tournament.with_entrants((*tournament.entrants, entrant))


def _without(tournament: Tournament, player_ids: Collection[str]) -> Tournament:
    return tournament.with_entrants(
        one for one in tournament.entrants if one.player not in player_ids
    )


def _require_unfinished(tournament: Tournament) -> None:
    if tournament.is_over:
        what = "was cancelled" if tournament.cancelled else "has finished"
        raise Conflict(f"This tournament {what}")


def _require_running_live(tournament: Tournament) -> None:
    _require_unfinished(tournament)
    if tournament.format != "live" or tournament.phase == "waiting":
        raise Conflict("Only a live tournament that has begun can be paused")
