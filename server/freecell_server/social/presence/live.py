"""The games that are being played now, of those players whom the viewer may follow."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from typing import NamedTuple

from cachetools import LRUCache

from freecell_protocol import Message
from freecell_protocol.errors import Forbidden, NotFound
from freecell_protocol.friends import (
    MOST_LIVE_GAMES,
    AnyLive,
    GetLive,
    Live,
    LiveEntry,
    UnwatchAnyLive,
    WatchAnyLive,
)
from freecell_protocol.session import Ok
from freecell_server.access.clubs import clubmate_ids
from freecell_server.access.friendships import blocked_ids, friend_ids
from freecell_server.access.privacy import may_follow
from freecell_server.access.viewing import describe_for
from freecell_server.arena import Arena
from freecell_server.contests.races.describing import players_of
from freecell_server.contests.races.storage import find_race
from freecell_server.players.player import Player
from freecell_server.social.presence.feed import PresenceFeed, PresencePoll
from freecell_server.social.presence.storage import (
    Whereabouts,
    featured_players,
    watchers_of,
    whereabouts_of,
)
from freecell_server.store.keys import friends as keys
from freecell_server.transport.feeds import Subscriber
from freecell_server.transport.http import HttpRequest, reads
from freecell_server.transport.session import Session

_KEPT_MS = 2000
_MOST_KEPT = 1000
_MOST_TRIED = 2 * MOST_LIVE_GAMES
_MOST_CLUBMATES = 1000
_INTEREST = "live"


class _Listed(NamedTuple):
    owner: Player
    entry: LiveEntry
    #: Those whom a racer of the game's race has blocked. The entry would lead them to that race.
    shut_out: frozenset[str]


class LiveGames:
    """A process describes a game at most once in two seconds, however many ask."""

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        #: By game, with the time at which each was described.
        self._kept: LRUCache[str, tuple[int, _Listed | None]] = LRUCache(_MOST_KEPT)

    async def shown_to(
        self, viewer: Player | None, whereabouts: Whereabouts
    ) -> AsyncIterator[LiveEntry]:
        """The most watched first. One at a time, so that moves do not wait for them all."""
        ids = viewer.ids if viewer else ()
        games = sorted(game for id_, game in whereabouts.items() if game and id_ not in ids)
        watchers = await watchers_of(self._arena.store, games)
        for game_id in sorted(games, key=lambda id_: -watchers[id_])[:_MOST_TRIED]:
            listed = await self._listed(game_id, watchers[game_id])
            if not listed or not listed.shut_out.isdisjoint(ids):
                continue
            if await may_follow(self._arena, viewer, listed.owner):
                yield listed.entry

    async def _listed(self, game_id: str, watchers: int) -> _Listed | None:
        now_ms, kept = self._arena.clock.now(), self._kept.get(game_id)
        if kept is None or now_ms - kept[0] > _KEPT_MS:
            listed = await self._arena.once.run(
                (self, game_id), lambda: self._describe(game_id, watchers)
            )
            kept = self._kept[game_id] = now_ms, listed
        return kept[1]

    async def _describe(self, game_id: str, watchers: int) -> _Listed | None:
        arena = self._arena
        try:
            stored = await arena.games.get(game_id)
            # As for a visitor, past the owner's privacy, which is asked for each viewer.
            game = await describe_for(arena, None, stored, moderating=True)
        except (Forbidden, NotFound):
            return None
        owner = await arena.players.get(game.player)
        if owner is None or owner.banned or game.status != "playing":
            return None
        entry = LiveEntry(game=game.model_copy(update={"board": None}), watchers=watchers)
        shut_out = await shut_out_of(arena, game.race) if game.race else frozenset[str]()
        return _Listed(owner, entry, shut_out)


class AnyLiveFeed(PresenceFeed[Subscriber[None], AnyLive]):
    """While there is a game to watch, it looks at that game's player alone."""

    pause_seconds = 1.0
    player: Player

    def __init__(self, arena: Arena, player_id: str) -> None:
        super().__init__(arena, keys.channel(player_id))
        self._circle: set[str] = set()
        self._found: str | None = None
        self._games: set[str] = set()

    async def load(self) -> None:
        self._circle = await _circle_of(self.arena, self.player)

    async def describe(self, whereabouts: Whereabouts) -> AnyLive:
        whereabouts = await _candidates(self.arena, self._circle)
        entry = await anext(self.arena.part(LiveGames).shown_to(self.player, whereabouts), None)
        self._found = entry.game.player if entry else None
        self.player_ids = [self._found] if self._found else self._circle
        self._games = self._games_in(whereabouts)
        return AnyLive(playing=entry is not None)

    def compare(self, everyone: Whereabouts) -> None:
        if self._games_in(everyone) != self._games or self.is_due_to_load:
            self.changed()

    async def show(self, reading: AnyLive, subscriber: Subscriber[None]) -> AnyLive:
        return reading

    def _games_in(self, whereabouts: Whereabouts) -> set[str]:
        """A stranger who stops letting everyone watch is no longer featured."""
        featured = self.arena.part(PresencePoll).featured
        if self._found is None:
            ids = self._circle | featured
        else:
            ids = {self._found} if self._found in self._circle else featured & {self._found}
        return {game for id_ in ids if (game := whereabouts.get(id_))}


async def shut_out_of(arena: Arena, race_id: str) -> frozenset[str]:
    """Those whom one of a race's racers has blocked."""
    stored = await find_race(arena, race_id)
    racers = await players_of(arena, stored.race) if stored else {}
    blocked = await asyncio.gather(*(blocked_ids(arena, one.id) for one in racers.values()))
    return frozenset[str]().union(*blocked)


async def get_live(arena: Arena, session: Session, request: GetLive) -> Live:
    return await _live(arena, session.player, request.limit)


@reads(GetLive)
async def live_route(arena: Arena, request: HttpRequest) -> Live:
    """Games being played by those who let everyone watch, the most watched first. Takes `limit`."""
    return await _live(arena, None, request.read(GetLive).limit)


async def watch_any(arena: Arena, session: Session, request: WatchAnyLive) -> Message:
    feed = arena.feeds.open(AnyLiveFeed, arena, session.player.id)
    feed.player = session.player
    return await feed.subscribe(Subscriber(feed, session, _INTEREST, None))


async def unwatch_any(session: Session, request: UnwatchAnyLive) -> Ok:
    session.drop(_INTEREST)
    return Ok()


async def _live(arena: Arena, viewer: Player | None, limit: int) -> Live:
    whereabouts = await _candidates(arena, await _circle_of(arena, viewer) if viewer else ())
    entries = [one async for one in arena.part(LiveGames).shown_to(viewer, whereabouts)]
    return Live(games=sorted(entries, key=_rank)[:limit])


async def _circle_of(arena: Arena, player: Player) -> set[str]:
    friends = await friend_ids(arena, player.id)
    return {*friends, *await clubmate_ids(arena, player, _MOST_CLUBMATES)}


async def _candidates(arena: Arena, circle: Iterable[str]) -> Whereabouts:
    return await whereabouts_of(arena.store, {*circle, *await featured_players(arena.store)})


def _rank(entry: LiveEntry) -> tuple[int, bool, bool, int]:
    game = entry.game
    return -entry.watchers, game.bot, game.moves == 0, -game.started_ms
