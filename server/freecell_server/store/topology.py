"""Finds which Redis node is the primary for which hash slots."""

from typing import Any, NamedTuple

from redis.asyncio.sentinel import Sentinel
from redis.crc import REDIS_CLUSTER_HASH_SLOTS
from redis.exceptions import ClusterDownError, RedisError, ResponseError

from freecell_server.store.location import Address, Location


class Shard(NamedTuple):
    first_slot: int
    last_slot: int
    primary: Address


async def ask_once(location: Location, address: Address, *words: str) -> Any:
    """One command on a connection of its own."""
    connection = location.connection(address)
    try:
        await connection.connect()  # type: ignore[no-untyped-call]
        await connection.send_command(*words)
        return await connection.read_response()
    finally:
        await connection.disconnect(nowait=True)


class Topology:
    """One Redis. Its subclasses ask Sentinel or the Cluster, and raise RedisError if they fail."""

    def __init__(self, location: Location) -> None:
        self.location = location
        #: By primary, as last discovered: how many of its replicas a failover could pick.
        self.alive_replicas: dict[Address, int] = {}

    @staticmethod
    def of(location: Location) -> "Topology":
        kinds = {"single": Topology, "sentinel": _SentinelTopology, "cluster": _ClusterTopology}
        return kinds[location.kind](location)

    async def discover(self) -> list[Shard]:
        return [Shard(0, REDIS_CLUSTER_HASH_SLOTS - 1, await self._primary())]

    async def _primary(self) -> Address:
        return self.location.seeds[0]

    async def close(self) -> None:
        pass


class _SentinelTopology(Topology):
    def __init__(self, location: Location) -> None:
        super().__init__(location)
        self._sentinel = Sentinel(
            [(host, port or 0) for host, port in location.seeds],
            sentinel_kwargs={"ssl": location.tls, **location.sentinel_options},
        )

    async def _primary(self) -> Address:
        service = self.location.service
        primary = Address(*await self._sentinel.discover_master(service))
        asked = self._sentinel.sentinels[0]  # redis-py puts the one that answered first
        replicas = await asked.sentinel_slaves(service)
        alive = sum(not one["is_sdown"] for one in replicas)
        if alive < len(replicas):
            try:
                await asked.sentinel_ckquorum(service)
            except ResponseError:  # it is cut off from the others, who may promote what it misses
                alive = len(replicas)
        self.alive_replicas = {primary: alive}
        return primary

    async def close(self) -> None:
        await self._sentinel.aclose()


class _ClusterTopology(Topology):
    def __init__(self, location: Location) -> None:
        super().__init__(location)
        self._nodes = list(location.seeds)

    async def discover(self) -> list[Shard]:
        *others, last = self._nodes
        for node in others:
            try:
                return await self._ask(node)
            except RedisError:
                continue
        return await self._ask(last)

    async def _ask(self, node: Address) -> list[Shard]:
        def address(entry: list[Any]) -> Address:
            # A node that does not know its own name leaves it empty.
            return Address(entry[0].decode() if entry[0] else node.host, entry[1])

        ranges = await ask_once(self.location, node, "CLUSTER", "SLOTS")
        shards = sorted(Shard(first, last, address(nodes[0])) for first, last, *nodes in ranges)
        if sum(last - first + 1 for first, last, _ in shards) != REDIS_CLUSTER_HASH_SLOTS:
            raise ClusterDownError("not every hash slot has a node")
        # A replica is left out of this reply once most primaries agree that it has failed.
        self.alive_replicas = {address(nodes[0]): len(nodes) - 1 for _, _, *nodes in ranges}
        members = [address(entry) for _, _, *nodes in ranges for entry in nodes]
        self._nodes = list(dict.fromkeys([node, *members, *self.location.seeds]))
        return shards
