"""Sharded pub/sub: one Redis subscription for each channel, however many listen to it."""

import asyncio
from collections import deque
from collections.abc import Callable

import structlog

from freecell_server.store.errors import StoreUnavailable
from freecell_server.store.link import INCOMPLETE, Link, pack
from freecell_server.store.location import Address
from freecell_server.store.router import Router

log = structlog.get_logger()

Listener = Callable[[bytes | None], object]
"""Gets each message, and None after a gap in which messages may have been missed."""


class Subscription:
    __slots__ = ("_channel",)

    def __init__(self, channel: "_Channel", listener: Listener) -> None:
        self._channel = channel
        channel.listeners[self] = listener

    @property
    def active(self) -> bool:
        """Whether a message published now would arrive."""
        return self._channel.confirmed and self in self._channel.listeners

    async def ready(self) -> None:
        """Wait for Redis to confirm. After StoreUnavailable it goes on trying until closed."""
        channel = self._channel
        while self in channel.listeners and not channel.confirmed:
            if channel.link.failure:
                raise StoreUnavailable(channel.link.failure)
            waiter = asyncio.get_running_loop().create_future()
            channel.waiters.append(waiter)
            await waiter

    def close(self) -> None:
        channel = self._channel
        if channel.listeners.pop(self, None) is not None and not channel.listeners:
            channel.link.remove(channel)
            channel.wake()


class _Channel:
    __slots__ = ("confirmed", "had_gap", "link", "listeners", "name", "waiters")

    def __init__(self, name: bytes, link: "_SubscriberLink") -> None:
        self.name = name
        self.link = link
        self.listeners: dict[Subscription, Listener] = {}
        self.waiters: list[asyncio.Future[None]] = []
        self.confirmed = False
        self.had_gap = False

    def confirm(self) -> None:
        self.confirmed = True
        self.wake()
        if self.had_gap:
            self.had_gap = False
            self.deliver(None)

    def interrupt(self) -> None:
        self.confirmed, self.had_gap = False, True
        self.wake()

    def deliver(self, payload: bytes | None) -> None:
        for subscription, listener in tuple(self.listeners.items()):
            try:
                if subscription in self.listeners:  # an earlier listener may have closed it
                    listener(payload)
            except Exception:
                log.exception("redis_listener_failed")

    def wake(self) -> None:
        while self.waiters:
            if not (waiter := self.waiters.pop()).done():
                waiter.set_result(None)


class _SubscriberLink(Link):
    def __init__(self, router: Router, address: Address) -> None:
        super().__init__(router.location, address, router.suspect)
        self.channels: dict[bytes, _Channel] = {}
        # Kvrocks cannot publish to sharded channels. On its one node, plain ones do the same.
        sharded = b"" if router.location.kvrocks else b"s"
        self._subscribe, self._unsubscribe = sharded + b"subscribe", sharded + b"unsubscribe"
        self._message = sharded + b"message"
        self._asked: deque[tuple[bytes, _Channel | None]] = deque()

    def add(self, channel: _Channel) -> None:
        channel.link = self
        self.channels[channel.name] = channel
        if self.failure:
            channel.interrupt()
        self._ask(self._subscribe, channel)

    def remove(self, channel: _Channel) -> None:
        del self.channels[channel.name]
        self._ask(self._unsubscribe, channel)

    def _ask(self, verb: bytes, channel: _Channel | None) -> None:
        if self._transport is not None:
            self._asked.append((verb, channel))
            self._write(pack((verb, channel.name) if channel else (verb,)))

    def _read_replies(self) -> None:
        while self._transport and (reply := self._reader.gets(False)) is not INCOMPLETE:
            if isinstance(reply, Exception):
                self._drop(str(reply))
            elif reply[0] == self._message:
                if (channel := self.channels.get(reply[1])) and channel.confirmed:
                    channel.deliver(reply[2])
            else:
                self._answered(reply)

    def _answered(self, reply: list[bytes]) -> None:
        verb, channel = self._asked.popleft() if self._asked else (b"", None)
        if reply[0] == self._unsubscribe and not (
            channel and [verb, channel.name] == reply[:2]  # Redis sends one itself if a slot moves
        ):
            self._drop("a channel has moved to another node")
        elif channel and verb == self._subscribe and self.channels.get(channel.name) is channel:
            channel.confirm()

    def _awaits_reply(self) -> bool:
        return bool(self._asked)

    def _ping(self) -> None:
        self._ask(b"ping", None)

    def _opened(self) -> None:
        for channel in self.channels.values():
            self._ask(self._subscribe, channel)

    def _lost(self) -> None:
        self._asked.clear()
        for channel in self.channels.values():
            channel.interrupt()


class Subscriptions:
    def __init__(self, router: Router) -> None:
        self._router = router
        self._links: dict[Address, _SubscriberLink] = {}
        router.on_change = self._rehome

    def subscribe(self, name: bytes, listener: Listener) -> Subscription:
        link = self._link_for(name)
        if name not in link.channels:
            link.add(_Channel(name, link))
        return Subscription(link.channels[name], listener)

    async def close(self) -> None:
        closing = [link.close() for link in self._links.values()]
        await asyncio.gather(*closing, return_exceptions=True)

    def _link_for(self, name: bytes) -> _SubscriberLink:
        address = self._router.link_for(name).address
        if address not in self._links:
            self._links[address] = _SubscriberLink(self._router, address)
        return self._links[address]

    def _rehome(self) -> None:
        primaries = {link.address for link in self._router.primaries}
        for link in list(self._links.values()):
            for channel in list(link.channels.values()):
                if (home := self._link_for(channel.name)) is not link:
                    link.remove(channel)
                    channel.interrupt()
                    home.add(channel)
            if link.address not in primaries:
                self._links.pop(link.address).close()
