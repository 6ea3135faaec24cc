"""Nothing is acknowledged that a failover could lose."""

import asyncio
from contextlib import AsyncExitStack

import pytest
from structlog.testing import capture_logs

from freecell_server.store import StoreUnavailable, replication
from freecell_server.store.keys.owner import PROBLEMS
from freecell_server.store.location import Address
from freecell_server.store.replication import Replicas
from tests.support.outages import recovered
from tests.support.redis_servers import redis_sentinel
from tests.support.servers import local_server
from tests.support.waiting import eventually

ONLINE = "slave0:ip=a,port=1,state=online,offset=1,lag=0\r\n"
SILENT = "slave0:ip=a,port=1,state=online,offset=1,lag=9\r\n"
COPYING = "slave1:ip=b,port=1,state=wait_bgsave,offset=0,lag=0\r\n"


async def test_a_planned_failover_loses_nothing_acknowledged(connect):
    with redis_sentinel() as group:
        store, acknowledged = await connect(group.url), []

        async def write():
            while True:
                number = str(len(acknowledged))
                await recovered(lambda number=number: store.call("SADD", "numbers", number))
                acknowledged.append(number)
                await asyncio.sleep(0.002)

        writer = asyncio.create_task(write())
        await asyncio.to_thread(group.hand_over)
        await eventually(lambda: store.primaries[0].port == group.primary.port)
        count = len(acknowledged)
        await eventually(lambda: len(acknowledged) > count)
        writer.cancel()
        assert group.primary.client.smembers("numbers") >= set(acknowledged)


async def test_play_goes_on_aloud_only_once_a_replica_is_known_to_be_down():
    async with AsyncExitStack() as stack:
        group = stack.enter_context(redis_sentinel())
        store = (await stack.enter_async_context(local_server(group.url))).arena.store
        group.sentinels[0].freeze()
        group.replica.kill()
        group.primary.client.set("another's", 1)
        with pytest.raises(StoreUnavailable, match="replica"):
            await store.call("GET", "another's")
        with capture_logs() as logs:
            group.sentinels[0].thaw()
            await recovered(lambda: store.call("SET", "key", 1))
        assert "redis_replica_missing" in [entry["event"] for entry in logs]
        await eventually(lambda: group.primary.client.hexists(PROBLEMS, "replica"))
        group.replica.start()
        await eventually(lambda: not group.primary.client.hexists(PROBLEMS, "replica"))
        await store.call("SET", "key", 2)
        assert group.replica.client.get("key") == "2"


@pytest.mark.parametrize(
    ("needed", "info", "alive", "then"),
    [
        (0, ONLINE, None, 1),
        (0, "", 1, 0),  # a former primary that has yet to follow the new one
        (1, "", 1, 1),  # it may have been promoted
        (2, ONLINE, 2, 2),
        (1, SILENT, 0, 0),
        (2, ONLINE + COPYING, 2, 1),
    ],
)
def test_which_replicas_are_waited_for(needed, info, alive, then):
    replicas = Replicas(Address("primary", 1))
    replicas.needed = needed
    replicas.reconsider(info, alive, False)
    assert replicas.needed == then


def test_without_a_sentinel_a_replica_is_waited_for_a_while(monkeypatch):
    replicas = Replicas(Address("primary", 1))
    for info in (ONLINE, ""):
        replicas.reconsider(info, None, False)
    assert (replicas.needed, replicas.missing) == (1, False)
    monkeypatch.setattr(replication, "PATIENCE_SECONDS", 0)
    replicas.reconsider("", None, False)
    assert (replicas.needed, replicas.missing) == (0, True)
