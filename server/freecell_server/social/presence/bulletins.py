"""Messages that a connection gets again whenever they would read differently.

A bulletin is loaded anew after a hint on its player's channel, and when it has grown old. The
whereabouts of all the players in all of a process's bulletins are read together, once a second.
"""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Collection

from freecell_protocol import Message
from freecell_server.arena import Arena
from freecell_server.social.presence.register import Whereabouts, whereabouts_of
from freecell_server.store.keys import friends as keys
from freecell_server.transport.session import Interest, Session

TEND_SECONDS = 1
#: Renames come with no hint, and a hint may be lost.
RELOAD_MS = 30_000


class Subject(ABC):
    """What a bulletin is about."""

    #: The players whose whereabouts matter.
    player_ids: Collection[str] = ()
    #: How long what was loaded is believed. None: until a hint comes.
    lifetime_ms: int | None = RELOAD_MS

    def __init__(self, arena: Arena, session: Session) -> None:
        self.arena = arena
        self.session = session

    @abstractmethod
    async def load(self) -> None: ...

    @abstractmethod
    async def describe(self, whereabouts: Whereabouts) -> Message: ...

    def hear(self, news: bytes) -> None:  # noqa: B027
        """The channel has carried more than a hint."""


class Bulletins:
    def __init__(self, arena: Arena) -> None:
        self.arena = arena
        #: Those that may change without a hint.
        self.tended: set[Bulletin] = set()

    async def open(self, key: str, subject: Subject, about: str) -> Message:
        """Return the first message, and follow the subject. `about` is whose hints count."""
        bulletin = Bulletin(self, subject, about)
        try:
            await bulletin.subscription.ready()
            message = await bulletin.read()
        except BaseException:
            bulletin.close()
            raise
        subject.session.follow(key, bulletin)
        bulletin.rest()
        return message

    async def tend(self) -> None:
        tended = list(self.tended)
        player_ids = {id_ for bulletin in tended for id_ in bulletin.subject.player_ids}
        everyone = await whereabouts_of(self.arena.store, player_ids)
        for count, bulletin in enumerate(tended, start=1):
            bulletin.tend(everyone)
            if count % 100 == 0:
                await asyncio.sleep(0)


class Bulletin(Interest):
    def __init__(self, bulletins: Bulletins, subject: Subject, about: str) -> None:
        self.subject = subject
        self.subscription = bulletins.arena.store.subscribe(keys.channel(about), self._hear)
        self._bulletins = bulletins
        self._is_open = self._is_busy = self._is_stale = True
        self._loaded_ms = 0
        self._whereabouts: Whereabouts = {}
        self._sent: Message | None = None

    async def read(self) -> Message:
        arena = self.subject.arena
        if self._is_stale:
            self._is_stale, self._loaded_ms = False, arena.clock.now()
            await self.subject.load()
        self._whereabouts = await whereabouts_of(arena.store, self.subject.player_ids)
        self._sent = await self.subject.describe(self._whereabouts)
        return self._sent

    def rest(self) -> None:
        """Hints that come from now on wait for the next tending, which merges a flurry of them."""
        self._is_busy = False
        if self._is_open and (self._is_stale or self.subject.lifetime_ms):
            self._bulletins.tended.add(self)
        else:
            self._bulletins.tended.discard(self)

    def tend(self, everyone: Whereabouts) -> None:
        lifetime_ms = self.subject.lifetime_ms
        if lifetime_ms and self.subject.arena.clock.now() - self._loaded_ms > lifetime_ms:
            self._is_stale = True
        whereabouts = {id_: everyone[id_] for id_ in self.subject.player_ids if id_ in everyone}
        if self._is_stale or whereabouts != self._whereabouts:
            self._update_soon()

    def catch_up(self) -> None:
        if self._is_stale:
            self._update_soon()

    def close(self) -> None:
        self._is_open = False
        self._bulletins.tended.discard(self)
        self.subscription.close()

    def _hear(self, news: bytes | None) -> None:
        if news:
            self.subject.hear(news)
        else:
            self._is_stale = True
            self._update_soon()

    def _update_soon(self) -> None:
        if self._is_open and not self._is_busy and not self.subject.session.connection.congested:
            self._is_busy = True
            self.subject.arena.tasks.spawn(self._update())

    async def _update(self) -> None:
        before = self._sent
        try:
            message = await self.read()
            if message != before and self._is_open:
                self.subject.session.send(message)
        except Exception:
            self._is_stale = True
            raise
        finally:
            self.rest()
