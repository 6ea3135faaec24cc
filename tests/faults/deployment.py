"""Three servers on one Redis, a Cluster, a Sentinel group or Kvrocks, and the faults they meet."""

import asyncio
import signal
from contextlib import AsyncExitStack, asynccontextmanager

from freecell_server.hosting.stores import connected
from tests.faults.relay import relay_to
from tests.faults.seasons import begin_next_season
from tests.support.redis_servers import (
    HOST,
    free_port,
    kvrocks_server,
    redis_cluster,
    redis_sentinel,
    redis_server,
)
from tests.support.servers import FORKED, server_process
from tests.support.waiting import eventually

STORES = {
    "single": redis_server,
    "cluster": redis_cluster,
    "sentinel": redis_sentinel,
    "kvrocks": kvrocks_server,
}


class Deployment:
    def __init__(self, kind, store, store_relay, servers, relays):
        self.kind = kind
        self.store = store
        self.servers = servers
        self._store_relay = store_relay
        self._relays = relays
        self.urls = [f"http://127.0.0.1:{relay.port}" for relay in relays]

    @property
    def primaries(self):
        if self.kind == "sentinel":
            return [self.store.primary]
        return self.store.nodes if self.kind == "cluster" else [self.store]

    @property
    def faults(self):
        """Each takes a `random.Random`, does its harm, and mends it."""
        is_replicated = self.kind == "sentinel"
        harms_to_redis = [self.fail_over, self.hand_over] if is_replicated else [self.kill_redis]
        return [
            self.lose_replies,
            self.kill_server,
            self.cut_pubsub,
            *harms_to_redis,
            self.freeze_server,
            self.lose_redis_replies,
        ]

    async def kill_server(self, chance):
        server = chance.choice(self.servers)
        await server.kill()
        # A server refuses to start while a Cluster is still down from an earlier fault.
        await eventually(self._store_is_whole, "the Cluster is up")
        await server.start()

    def _store_is_whole(self):
        nodes = self.store.nodes if self.kind == "cluster" else []
        states = (node.client.execute_command("CLUSTER INFO")["cluster_state"] for node in nodes)
        return all(state == "ok" for state in states)

    async def freeze_server(self, chance):
        """For longer than a job's lease, so that it wakes in the middle of work done by another."""
        process = chance.choice(self.servers).process
        process.send_signal(signal.SIGSTOP)
        try:
            await asyncio.sleep(3.5)
        finally:
            process.send_signal(signal.SIGCONT)

    async def kill_redis(self, chance):
        await asyncio.to_thread(chance.choice(self.primaries).restart)

    async def fail_over(self, chance):
        """The replica is cut off first, so that the primary has writes that it lacks."""
        replica = self.store.replica
        replica.freeze()
        self.store.primary.client.client_kill_filter(_type="replica")
        await asyncio.sleep(0.3)
        self.store.primary.kill()
        replica.thaw()
        await asyncio.to_thread(self.store.fail_over)
        await asyncio.to_thread(self.store.replica.start)
        await self._rejoin()

    async def hand_over(self, chance):
        await asyncio.to_thread(self.store.hand_over)
        await self._rejoin()

    async def _rejoin(self):
        """The old primary takes writes for a while. Then it is told to follow, as Sentinel would
        tell it some seconds later, and the next fault waits until the servers count on it."""
        await asyncio.sleep(1.5)
        self.store.replica.client.replicaof(HOST, self.store.primary.port)
        await asyncio.to_thread(self.store.wait_until_whole)
        await asyncio.sleep(1.5)

    async def lose_replies(self, chance):
        await chance.choice(self._relays).lose_replies(0.3)

    async def lose_redis_replies(self, chance):
        if self._store_relay:
            await self._store_relay.lose_replies(0.3)
        else:  # servers find these nodes by themselves, so no relay fits in between
            chance.choice(self.primaries).client.client_kill_filter(_type="normal")

    async def cut_pubsub(self, chance):
        chance.choice(self.primaries).client.client_kill_filter(_type="pubsub")


@asynccontextmanager
async def deployed(kind, server_count):
    async with AsyncExitStack() as stack:
        store = stack.enter_context(STORES[kind]())
        if kind == "sentinel":  # or it would take ten seconds to see that a replica has rejoined
            store.sentinels[0].client.execute_command("SENTINEL", "DEBUG", "INFO-PERIOD", 500)
        async with connected(store.url) as connection:
            await begin_next_season(connection)
        url, store_relay = store.url, None
        if kind in ("single", "kvrocks"):
            store_relay = await stack.enter_async_context(relay_to(store.port))
            url = f"redis://127.0.0.1:{store_relay.port}"
        starting = [
            server_process("--redis-url", url, port=free_port(), program=FORKED)
            for _ in range(server_count)
        ]
        servers = await asyncio.gather(*map(stack.enter_async_context, starting))
        relays = [await stack.enter_async_context(relay_to(one.port)) for one in servers]
        yield Deployment(kind, store, store_relay, servers, relays)
