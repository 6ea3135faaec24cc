"""The list of games that are being played now."""

import asyncio

from freecell_protocol.errors import Forbidden, NotFound
from freecell_protocol.friends import MOST_LIVE_GAMES, GetLive, Live, LiveEntry
from freecell_server.access.privacy import may_watch
from freecell_server.access.viewing import describe_for
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.social.presence.storage import lively_players, watchers_of, whereabouts_of
from freecell_server.transport.http import HttpRequest
from freecell_server.transport.session import Session

_KEPT_MS = 2000
_MOST_TRIED = 2 * MOST_LIVE_GAMES


class LiveList:
    """A process makes the list at most once in two seconds, however many ask."""

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._entries: list[tuple[Player, LiveEntry]] = []
        self._made_ms = 0

    async def get(self, session: Session, request: GetLive) -> Live:
        return await self._shown_to(session.player, request.limit)

    async def route(self, request: HttpRequest) -> Live:
        """Games that are being played now, the most watched first. Takes `limit`."""
        return await self._shown_to(None, request.read(GetLive).limit)

    async def _shown_to(self, viewer: Player | None, limit: int) -> Live:
        arena = self._arena
        if arena.clock.now() - self._made_ms > _KEPT_MS:
            await arena.once.run(self, self._make)
        others = [one for one in self._entries if not viewer or one[0].id != viewer.id][:limit]
        allowed = await asyncio.gather(*(may_watch(arena, viewer, owner) for owner, _ in others))
        return Live(games=[entry for (_, entry), may in zip(others, allowed, strict=True) if may])

    async def _make(self) -> None:
        store = self._arena.store
        whereabouts = await whereabouts_of(store, await lively_players(store))
        game_ids = sorted(filter(None, whereabouts.values()))
        watchers = await watchers_of(store, game_ids)
        game_ids.sort(key=lambda id_: -watchers[id_])
        # One at a time, since each is replayed, and moves should not wait for them all.
        found = [await self._entry(id_, watchers[id_]) for id_ in game_ids[:_MOST_TRIED]]
        self._entries = sorted(filter(None, found), key=lambda one: _rank(one[1]))
        self._made_ms = self._arena.clock.now()

    async def _entry(self, game_id: str, watchers: int) -> tuple[Player, LiveEntry] | None:
        try:
            game = await describe_for(self._arena, None, await self._arena.games.get(game_id))
        except (Forbidden, NotFound):
            return None
        owner = await self._arena.players.get(game.player)
        if owner is None or owner.banned or game.status != "playing":
            return None
        return owner, LiveEntry(game=game.model_copy(update={"board": None}), watchers=watchers)


def _rank(entry: LiveEntry) -> tuple[int, bool, bool, int]:
    game = entry.game
    return -entry.watchers, game.bot, game.moves == 0, -game.started_ms
