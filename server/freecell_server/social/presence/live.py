"""The list of games that are being played now."""

import asyncio
from itertools import compress
from typing import NamedTuple

from freecell_protocol.errors import Forbidden, NotFound
from freecell_protocol.friends import MOST_LIVE_GAMES, GetLive, Live, LiveEntry
from freecell_server.access.friendships import blocked_ids
from freecell_server.access.privacy import may_watch
from freecell_server.access.viewing import describe_for
from freecell_server.arena import Arena
from freecell_server.contests.races.describing import players_of
from freecell_server.contests.races.storage import find_race
from freecell_server.players.player import Player
from freecell_server.social.presence.storage import lively_players, watchers_of, whereabouts_of
from freecell_server.transport.http import HttpRequest
from freecell_server.transport.session import Session

_KEPT_MS = 2000
_MOST_TRIED = 2 * MOST_LIVE_GAMES


class _Listed(NamedTuple):
    owner: Player
    entry: LiveEntry
    #: Those whom a racer of the game's race has blocked. The entry would lead them to that race.
    shut_out: frozenset[str]


class LiveList:
    """A process makes the list at most once in two seconds, however many ask."""

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._entries: list[_Listed] = []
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
        ids = viewer.ids if viewer else ()
        others = [
            one for one in self._entries if one.owner.id not in ids and one.shut_out.isdisjoint(ids)
        ][:limit]
        allowed = await asyncio.gather(*(may_watch(arena, viewer, one.owner) for one in others))
        return Live(games=[one.entry for one in compress(others, allowed)])

    async def _make(self) -> None:
        store = self._arena.store
        whereabouts = await whereabouts_of(store, await lively_players(store))
        game_ids = sorted(filter(None, whereabouts.values()))
        watchers = await watchers_of(store, game_ids)
        game_ids.sort(key=lambda id_: -watchers[id_])
        shut_out: dict[str, frozenset[str]] = {}  # by race
        # One at a time, so that moves do not wait while they are all described.
        found = [await self._entry(id_, watchers[id_], shut_out) for id_ in game_ids[:_MOST_TRIED]]
        self._entries = sorted(filter(None, found), key=lambda one: _rank(one.entry))
        self._made_ms = self._arena.clock.now()

    async def _entry(
        self, game_id: str, watchers: int, shut_out: dict[str, frozenset[str]]
    ) -> _Listed | None:
        try:
            game = await describe_for(self._arena, None, await self._arena.games.get(game_id))
        except (Forbidden, NotFound):
            return None
        owner = await self._arena.players.get(game.player)
        if owner is None or owner.banned or game.status != "playing":
            return None
        if game.race and game.race not in shut_out:
            shut_out[game.race] = await self._blocked_in(game.race)
        entry = LiveEntry(game=game.model_copy(update={"board": None}), watchers=watchers)
        return _Listed(owner, entry, shut_out[game.race] if game.race else frozenset())

    async def _blocked_in(self, race_id: str) -> frozenset[str]:
        stored = await find_race(self._arena, race_id)
        racers = await players_of(self._arena, stored.race) if stored else {}
        blocked = await asyncio.gather(
            *(blocked_ids(self._arena, one.id) for one in racers.values())
        )
        return frozenset[str]().union(*blocked)


def _rank(entry: LiveEntry) -> tuple[int, bool, bool, int]:
    game = entry.game
    return -entry.watchers, game.bot, game.moves == 0, -game.started_ms
