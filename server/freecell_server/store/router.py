"""Knows which node holds a key, and follows failovers and resharding."""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import structlog
from redis.crc import key_slot
from redis.exceptions import NoPermissionError, RedisError

from freecell_server.store.commands import CommandLink
from freecell_server.store.errors import ACL_ADVICE, StoreUnavailable
from freecell_server.store.keys.shared import SHARED, barrier
from freecell_server.store.keys.tags import TAGS
from freecell_server.store.kvrocks import KvrocksLink
from freecell_server.store.location import Address, Location
from freecell_server.store.replies import info_fields
from freecell_server.store.topology import Shard, Topology, ask_once

log = structlog.get_logger()

OLDEST_REDIS = 7
OLDEST_KVROCKS = (2, 14)
REFRESH_SECONDS = {"single": 10.0, "sentinel": 1.0, "cluster": 5.0}
REFRESH_PAUSE_SECONDS = 0.1


class Router:
    def __init__(self, location: Location, topology: Topology, shards: list[Shard]) -> None:
        self.location = location
        self.on_change: Callable[[], None] = lambda: None
        self.on_replicas: Callable[[], object] = lambda: None
        self.lacks_replica = False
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
            shards, info = await _first_contact(topology)
            _require_supported(location, info)
        except StoreUnavailable:
            await topology.close()
            raise
        if location.kind == "single" and info.get("cluster_enabled") == "1":
            return await cls.connect(replace(location, kind="cluster"))
        router = cls(replace(location, kvrocks="kvrocks_version" in info), topology, shards)
        for link in router.primaries:  # we may have come in the middle of a failover
            link.replicas.needed = topology.alive_replicas.get(link.address, 0)
        await router.count_replicas()
        return router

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

    async def count_replicas(self) -> None:
        for link in self.primaries:
            with suppress(RedisError):
                info = await ask_once(self.location, link.address, "INFO", "replication")
                alive = self._topology.alive_replicas.get(link.address)
                link.replicas.reconsider(info.decode(), alive, self.location.kind == "sentinel")
        if self.lacks_replica != any(link.replicas.missing for link in self.primaries):
            self.lacks_replica = not self.lacks_replica
            self.on_replicas()

    def link_to(self, address: Address) -> CommandLink:
        if address not in self._links:
            kind = KvrocksLink if self.location.kvrocks else CommandLink
            self._links[address] = kind(self.location, address, self.suspect, self.link_to)
        return self._links[address]

    def _adopt(self, shards: list[Shard]) -> None:
        self._shards = shards
        self._slots: list[CommandLink] = []
        for first, last, primary in shards:
            self._slots += [self.link_to(primary)] * (last - first + 1)
        self.primaries = list(dict.fromkeys(self._links[shard.primary] for shard in shards))
        for name in map(barrier, (SHARED, *TAGS)):
            self.link_for(name).barrier = name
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
                await self.count_replicas()
            await asyncio.sleep(REFRESH_PAUSE_SECONDS)


async def _first_contact(topology: Topology) -> tuple[list[Shard], dict[str, str]]:
    location = topology.location
    try:
        shards = await topology.discover()
        text = (await ask_once(location, shards[0].primary, "INFO")).decode()
    except NoPermissionError as error:
        raise StoreUnavailable(f"Redis at {location} says: {error}. {ACL_ADVICE}") from None
    except RedisError as error:
        reason = str(error).partition(" : ")[0]  # Sentinel's goes on to list its clients
        raise StoreUnavailable(f"Cannot reach Redis at {location}: {reason}") from None
    return shards, info_fields(text)


def _require_supported(location: Location, info: dict[str, str]) -> None:
    if version := info.get("kvrocks_version"):
        if location.kind != "single" or info.get("cluster_enabled") == "1":
            raise StoreUnavailable(f"Kvrocks at {location} must be one node, outside any cluster")
        if tuple(map(int, re.findall(r"\d+", version))) < OLDEST_KVROCKS:
            raise StoreUnavailable(
                f"Kvrocks at {location} is version {version}; "
                f"{'.'.join(map(str, OLDEST_KVROCKS))} or later is needed"
            )
    elif int(info["redis_version"].split(".")[0]) < OLDEST_REDIS:
        raise StoreUnavailable(
            f"Redis at {location} is version {info['redis_version']}; "
            f"{OLDEST_REDIS}.0 or later is needed"
        )
    elif "sentinel_masters" in info:
        raise StoreUnavailable(f"{location} is a Sentinel: use redis+sentinel://HOST/NAME")
