"""A player's duels, once or as they change."""

import asyncio

from freecell_protocol.duels import Duel, Duels
from freecell_server.access.friendships import is_blocked
from freecell_server.arena import Arena
from freecell_server.contests.tournaments import storage
from freecell_server.contests.tournaments.duels import rules, scores
from freecell_server.contests.tournaments.listing import MOST_OPEN
from freecell_server.contests.tournaments.reading import read_standings
from freecell_server.players.player import Player, info_of
from freecell_server.store.keys import tournaments as keys
from freecell_server.transport.feeds import Feed, Subscriber

_MOST_PAST = 10
_ORDER = {"yours": 0, "theirs": 1}


class DuelsFeed(Feed[Subscriber[None], None]):
    def __init__(self, arena: Arena, player_id: str) -> None:
        super().__init__(arena.feeds, keys.duels_channel(player_id))
        self._arena = arena

    async def read(self) -> None:
        """All subscribers are one player with one view, so `show` does the reading."""

    async def show(self, reading: None, subscriber: Subscriber[None]) -> Duels:
        return await duels_of(self._arena, subscriber.session.player)


async def duels_of(arena: Arena, player: Player) -> Duels:
    owner = storage.duels_of(player.id)
    ids = await storage.open_ids(arena, owner, MOST_OPEN)
    ids += await storage.past_ids(arena, owner, _MOST_PAST)
    found = await asyncio.gather(*(_line(arena, player, id_) for id_ in dict.fromkeys(ids)))
    return Duels(duels=sorted(filter(None, found), key=lambda one: _ORDER.get(one.state, 2)))


async def _line(arena: Arena, player: Player, duel_id: str) -> Duel | None:
    stored = await storage.find_tournament(arena, duel_id)
    rows = (await read_standings(arena, stored)).rows if stored else []
    if stored is None or stored.tournament.cancelled or len(rows) < 2:
        return None
    duel, (own, other) = stored.tournament, sorted(rows, key=lambda row: row.player.id != player.id)
    if await is_blocked(arena, player, other.player):
        return None
    if duel.phase == "finished":
        states = {player.id: "won", other.player.id: "lost", rules.DRAW: "drawn", None: "held"}
        state = states[rules.winner_of(duel, rows)]
    else:
        state = "yours" if rules.has_to_play(duel, own) and not duel.is_over else "theirs"
    return Duel(
        id=duel.id,
        opponent=info_of(other.player),
        variant=duel.variant,
        deals=duel.deals,
        ends_ms=duel.ends_ms or 0,
        state=state,
        played=rules.played(own),
        opponent_played=rules.played(other),
        points=own.points,
        opponent_points=other.points,
        score=await scores.score_of(arena, player.id, other.player.id),
        rematch=duel.next,
    )
