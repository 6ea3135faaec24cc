import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from functools import partial
from typing import Any

from redis.exceptions import ResponseError

from freecell_server.store.commands import CommandLink, Done
from freecell_server.store.errors import ACL_ADVICE, StoreUnavailable
from freecell_server.store.keys.shared import HEALTH
from freecell_server.store.location import Address, Location
from freecell_server.store.router import Router
from freecell_server.store.script import Script
from freecell_server.store.subscriptions import Listener, Subscription, Subscriptions

Value = str | bytes | int | float
Key = str | bytes


class Store:
    """One Redis, a Sentinel group, a Cluster or Kvrocks, behind one interface.

    A command is queued by the call, not by the await. All that are queued in one turn of the event
    loop go to their node in one write, in order. Replies are plain RESP2.
    """

    def __init__(self, router: Router) -> None:
        self._router = router
        self._subscriptions = Subscriptions(router)
        self._loop = asyncio.get_running_loop()

    @classmethod
    async def connect(cls, url: str) -> "Store":
        """Raises StoreUnavailable, with one line that holds no password."""
        try:
            location = Location.parse(url)
        except ValueError as error:
            raise StoreUnavailable(f"Cannot reach Redis: {error}") from None
        return cls(await Router.connect(location))

    @property
    def location(self) -> Location:
        return self._router.location

    @property
    def primaries(self) -> list[Address]:
        return [link.address for link in self._router.primaries]

    @property
    def lacks_replica(self) -> bool:
        """Whether play goes on although a primary's replicas are down."""
        return self._router.lacks_replica

    def when_replicas_change(self, listener: Callable[[], object]) -> None:
        self._router.on_replicas = listener

    async def close(self) -> None:
        await self._subscriptions.close()
        await self._router.close()

    def call(self, command: str, *args: Value) -> asyncio.Future[Any]:
        """Send a command to the node that holds its first argument."""
        return self._ask(self._link_for(args), (command, *args), None, True)

    def run(
        self, script: Script, keys: Sequence[Key], args: Sequence[Value] = ()
    ) -> asyncio.Future[Any]:
        return self._ask(self._link_for(keys), _evalsha(script, keys, args), script, True)

    def run_bytes(
        self, script: Script, keys: Sequence[Key], args: Sequence[Value] = ()
    ) -> asyncio.Future[Any]:
        return self._ask(self._link_for(keys), _evalsha(script, keys, args), script, False)

    def submit(
        self, script: Script, keys: Sequence[Key], args: Sequence[Value], done: Done
    ) -> None:
        """`run` without a future: `done` later gets the reply, or an exception instance."""
        self._router.link_for(keys[0]).send((_evalsha(script, keys, args), script, done, True, 0))

    def publish(self, channel: str, payload: Value) -> asyncio.Future[Any]:
        command = "PUBLISH" if self.location.kvrocks else "SPUBLISH"
        return self.call(command, channel, payload)

    def subscribe(self, channel: str, listener: Listener) -> Subscription:
        return self._subscriptions.subscribe(channel.encode(), listener)

    async def require_channels(self) -> None:
        """Raises StoreUnavailable if the ACL bars them, as it does for a new user by default."""
        try:
            await self.publish(HEALTH, "")
        except ResponseError as error:
            raise StoreUnavailable(
                f"Redis at {self.location} says: {error}. {ACL_ADVICE}"
            ) from None

    async def subscribers(self, channel: str) -> int:
        """How many processes listen to a channel."""
        words = ("PUBSUB", "NUMSUB" if self.location.kvrocks else "SHARDNUMSUB", channel)
        _, count = await self._ask(self._router.link_for(channel), words, None, True)
        return int(count)

    async def scan(self, pattern: str) -> AsyncIterator[str]:
        """The matching keys of every primary. As with SCAN, a key may come more than once."""
        for link in self._router.primaries:
            cursor = None
            while cursor != "0":
                words = ("SCAN", cursor or 0, "MATCH", pattern, "COUNT", 1000)
                cursor, keys = await self._ask(link, words, None, True)
                for key in keys:
                    yield key

    def ask_node(self, address: Address, *words: Value) -> asyncio.Future[Any]:
        """Send a command that names no key to one of the primaries."""
        return self._ask(self._router.link_to(address), words, None, True)

    def _link_for(self, args: Sequence[Value]) -> CommandLink:
        return self._router.link_for(args[0] if args else None)

    def _ask(
        self, link: CommandLink, words: tuple[Value, ...], script: Script | None, decode: bool
    ) -> asyncio.Future[Any]:
        future = self._loop.create_future()
        link.send((words, script, partial(_resolve, future), decode, 0))
        return future


def _evalsha(script: Script, keys: Sequence[Key], args: Sequence[Value]) -> tuple[Value, ...]:
    return (b"EVALSHA", script.sha, len(keys), *keys, *args)


def _resolve(future: asyncio.Future[Any], reply: Any) -> None:
    if future.cancelled():
        return
    if not isinstance(reply, Exception):
        future.set_result(reply)
        return
    future.set_exception(reply)
    if isinstance(reply, StoreUnavailable):
        future.exception()  # an outage is logged once, not for every reply that nobody awaits
