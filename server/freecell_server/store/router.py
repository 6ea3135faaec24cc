"""Knows which node holds a key, and follows failovers and resharding."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import structlog
from redis.crc import key_slot
from redis.exceptions import RedisError

from freecell_server.store.commands import CommandLink
from freecell_server.store.errors import StoreUnavailable
from freecell_server.store.location import Address, Location
from freecell_server.store.topology import Shard, Topology, ask_once

log = structlog.get_logger()

OLDEST_REDIS = 7
REFRESH_SECONDS = {"single": None, "sentinel": 1.0, "cluster": 5.0}
REFRESH_PAUSE_SECONDS = 0.1


class Router:
    def __init__(self, topology: Topology, shards: list[Shard]) -> None:
        self.location = topology.location
        self.on_change: Callable[[], None] = lambda: None
        self.primaries: list[CommandLink] = []
        self._topology = topology
        self._links: dict[Address, CommandLink] = {}
        self._suspected = asyncio.Event()
        self._closed = False  # redis-py can swallow a cancellation on Python 3.11
        self._adopt(shards)
        self._task = asyncio.create_task(self._follow())

    @classmethod
    async def connect(cls, location: Location) -> "Router":
        topology = Topology.of(location)
        try:
            shards = await topology.discover()
            text = (await ask_once(location, shards[0].primary, "INFO")).decode()
        except RedisError as error:
            await topology.close()
            reason = str(error).partition(" : ")[0]  # Sentinel's goes on to list its clients
            raise StoreUnavailable(f"Cannot reach Redis at {location}: {reason}") from None
        info = dict(line.split(":", 1) for line in text.splitlines() if ":" in line)
        if int(info["redis_version"].split(".")[0]) < OLDEST_REDIS:
            await topology.close()
            raise StoreUnavailable(
                f"Redis at {location} is version {info['redis_version']}; "
                f"{OLDEST_REDIS}.0 or later is needed"
            )
        if "sentinel_masters" in info:
            await topology.close()
            raise StoreUnavailable(f"{location} is a Sentinel: use redis+sentinel://HOST/NAME")
        if location.kind == "single" and info.get("cluster_enabled") == "1":
            return await cls.connect(replace(location, kind="cluster"))
        return cls(topology, shards)

    def link_for(self, key: Any) -> CommandLink:
        if len(self.primaries) == 1:
            return self.primaries[0]
        if key is None:
            return next((link for link in self.primaries if not link.failure), self.primaries[0])
        if not isinstance(key, bytes):
            key = str(key).encode(errors="replace")
        return self._slots[key_slot(key)]

    def suspect(self) -> None:
        """Something suggests that a primary has moved: look again soon."""
        self._suspected.set()

    async def close(self) -> None:
        self._closed = True
        self._task.cancel()
        closing = [link.close() for link in self._links.values()]
        await asyncio.gather(self._task, *closing, return_exceptions=True)
        await self._topology.close()

    def _link_to(self, address: Address) -> CommandLink:
        if address not in self._links:
            self._links[address] = CommandLink(self.location, address, self.suspect, self._link_to)
        return self._links[address]

    def _adopt(self, shards: list[Shard]) -> None:
        self._shards = shards
        self._slots: list[CommandLink] = []
        for first, last, primary in shards:
            self._slots += [self._link_to(primary)] * (last - first + 1)
        self.primaries = list(dict.fromkeys(self._links[shard.primary] for shard in shards))
        for link in set(self._links.values()).difference(self.primaries):
            self._links.pop(link.address).close()

    async def _follow(self) -> None:
        while not self._closed:
            with suppress(TimeoutError):
                async with asyncio.timeout(REFRESH_SECONDS[self.location.kind]):
                    await self._suspected.wait()
            self._suspected.clear()
            with suppress(RedisError):  # keep the last known map; the links log outages
                shards = await self._topology.discover()
                if shards != self._shards and not self._closed:
                    self._adopt(shards)
                    log.info("redis_moved", primaries=[str(p.address) for p in self.primaries])
                    self.on_change()
            await asyncio.sleep(REFRESH_PAUSE_SECONDS)
