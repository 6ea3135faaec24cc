"""Feeds that show who is online and what they play.

Presence changes with no message on any channel. So once a second a process reads the whereabouts
of the players in all its feeds together, and updates the feeds in which something differs.
"""

import asyncio
from abc import abstractmethod
from collections.abc import Collection
from typing import Any, TypeVar

from freecell_protocol import Message
from freecell_protocol.errors import Forbidden, NotFound
from freecell_protocol.friends import Playing
from freecell_server.access.viewing import view_of
from freecell_server.arena import Arena
from freecell_server.games.describing import describe_terms
from freecell_server.players.player import Player
from freecell_server.social.presence.loop import Loop
from freecell_server.social.presence.storage import Whereabouts, featured_players, whereabouts_of
from freecell_server.transport.feeds import Feed, Subscriber

POLL_SECONDS = 1
#: A rename comes with no message either.
RELOAD_MS = 30_000
_FEEDS_PER_TURN = 100

_Subscriber = TypeVar("_Subscriber", bound=Subscriber[Any])
_Reading = TypeVar("_Reading")


class PresenceFeed(Feed[_Subscriber, _Reading]):
    """It keeps what `load` reads until a message on its channel, and adds fresh whereabouts."""

    pause_seconds = 0.1
    #: The players whose whereabouts it shows.
    player_ids: Collection[str] = ()

    def __init__(self, arena: Arena, channel: str) -> None:
        super().__init__(arena.feeds, channel)
        self.arena = arena
        self._reload_ms = 0
        self._whereabouts: Whereabouts = {}
        arena.part(PresencePoll).add(self)

    @property
    def is_due_to_load(self) -> bool:
        return self.arena.clock.now() >= self._reload_ms

    @abstractmethod
    async def load(self) -> None:
        """Read what does not depend on presence, and set `player_ids`."""

    @abstractmethod
    async def describe(self, whereabouts: Whereabouts) -> _Reading: ...

    def hear(self, news: bytes | None) -> None:
        self._reload_ms = 0
        self.changed()

    async def subscribe(self, subscriber: _Subscriber) -> Message:
        self._reload_ms = 0  # a reply must show its sender's last change, heard of yet or not
        return await super().subscribe(subscriber)

    async def read(self) -> _Reading:
        if (now_ms := self.arena.clock.now()) >= self._reload_ms:
            self._reload_ms = now_ms + RELOAD_MS
            try:
                await self.load()
            except BaseException:
                self._reload_ms = 0
                raise
        self._whereabouts = await whereabouts_of(self.arena.store, self.player_ids)
        return await self.describe(self._whereabouts)

    def compare(self, everyone: Whereabouts) -> None:
        whereabouts = {id_: everyone[id_] for id_ in self.player_ids if id_ in everyone}
        if whereabouts != self._whereabouts or self.is_due_to_load:
            self.changed()

    def close(self) -> None:
        super().close()
        self.arena.part(PresencePoll).feeds.remove(self)


class PresencePoll:
    def __init__(self, arena: Arena) -> None:
        self.feeds: set[PresenceFeed[Any, Any]] = set()
        #: The latest `featured_players`.
        self.featured: set[str] = set()
        self._store = arena.store
        self._loop = Loop(arena.tasks, POLL_SECONDS, self._poll, lambda: bool(self.feeds))

    def add(self, feed: PresenceFeed[Any, Any]) -> None:
        self.feeds.add(feed)
        self._loop.wake()

    async def _poll(self) -> None:
        self.featured = await featured_players(self._store)
        feeds = list(self.feeds)
        player_ids = self.featured.union(*(feed.player_ids for feed in feeds))
        everyone = await whereabouts_of(self._store, player_ids)
        for count, feed in enumerate(feeds, start=1):
            feed.compare(everyone)
            if count % _FEEDS_PER_TURN == 0:
                await asyncio.sleep(0)


async def playing_for(arena: Arena, viewer: Player, game_id: str) -> Playing | None:
    """None if there is no such game, if it is over, or if the viewer may not watch it."""
    game = await arena.games.find(game_id)
    if game is None or game.over:
        return None
    try:
        view = await view_of(arena, viewer, game)
    except (Forbidden, NotFound):
        return None
    record = game.record
    return Playing(
        game=record.id,
        variant=record.variant,
        cells=record.cells,
        terms=describe_terms(record),
        origin=record.origin,
        deal=record.deal if view.number else None,
        day=record.day,
        race=record.race,
    )
