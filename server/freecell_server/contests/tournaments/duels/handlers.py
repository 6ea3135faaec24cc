"""Requests and hooks."""

from functools import partial

from freecell_protocol import Message
from freecell_protocol import duels as protocol
from freecell_protocol.session import Ok
from freecell_server.access.friendships import is_blocked
from freecell_server.arena import Arena
from freecell_server.contests.tournaments import games, rules, storage
from freecell_server.contests.tournaments.duels import scores
from freecell_server.contests.tournaments.duels.listing import DuelsFeed, duels_of
from freecell_server.contests.tournaments.listing import open_tournaments
from freecell_server.contests.tournaments.tournament import Tournament, read_contest_id
from freecell_server.games.record import GameRecord
from freecell_server.players.player import Player
from freecell_server.store.keys import tournaments as keys
from freecell_server.transport.feeds import Subscriber
from freecell_server.transport.session import Session

_INTEREST = "duels"


def install(arena: Arena) -> None:
    arena.requests.on(protocol.GetDuels, lambda session, _: duels_of(arena, session.player))
    arena.requests.on(protocol.WatchDuels, partial(watch, arena))
    arena.requests.on(protocol.UnwatchDuels, unwatch)
    arena.requests.on(protocol.GetDuelScore, partial(score, arena))
    arena.hooks.opponents_wins.append(partial(opponents_win, arena))
    arena.hooks.watching_changed.append(partial(end_forbidden, arena))
    arena.hooks.ban_changed.append(lambda player: end_forbidden(arena, player.id))


async def watch(arena: Arena, session: Session, request: protocol.WatchDuels) -> Message:
    feed = arena.feeds.open(DuelsFeed, arena, session.player.id)
    return await feed.subscribe(Subscriber(feed, session, _INTEREST, None))


async def unwatch(session: Session, request: protocol.UnwatchDuels) -> Ok:
    session.drop(_INTEREST)
    return Ok()


async def score(
    arena: Arena, session: Session, request: protocol.GetDuelScore
) -> protocol.DuelScore:
    other = await arena.players.require(request.player)
    return await scores.score_of(arena, session.player.id, other.id)


async def opponents_win(arena: Arena, player: Player, record: GameRecord) -> str | None:
    if "tournament" not in record.terms.contests:
        return None
    duel_id, deal = read_contest_id(record.terms.contests["tournament"])
    stored = await storage.find_tournament(arena, duel_id)
    if stored is None or not stored.tournament.against:
        return None
    other = await arena.players.get(stored.tournament.opponent_of(player.ids))
    entry = (await games.sheet_of(arena, stored.tournament, other))[deal - 1] if other else None
    return entry.game if entry and entry.counts else None


async def end_forbidden(arena: Arena, player_id: str) -> None:
    """Call off the duels that a block or a ban stands in the way of."""

    def called_off(duel: Tournament) -> Tournament:
        return duel if duel.is_over else rules.cancel(duel, arena.clock.now())

    for duel in await open_tournaments(arena, storage.duels_of(player_id)):
        pair = [*(await arena.players.get_many(one.player for one in duel.entrants)).values()]
        if any(one.banned for one in pair) or (len(pair) == 2 and await is_blocked(arena, *pair)):
            await storage.change_tournament(arena, duel.id, called_off)
    await arena.store.publish(keys.duels_channel(player_id), b"")
