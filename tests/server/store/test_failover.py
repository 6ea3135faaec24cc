import asyncio

import pytest

from freecell_server.store import StoreUnavailable
from tests.support.outages import recovered
from tests.support.redis_servers import HOST, free_port, redis_cluster, redis_sentinel, redis_server
from tests.support.waiting import eventually


async def carries_on_through(failover, store, replica):
    heard = asyncio.Queue()
    await store.subscribe("news", heard.put_nowait).ready()
    await store.call("INCR", "n")
    await eventually(lambda: replica.client.dbsize())
    await asyncio.to_thread(failover)
    assert await recovered(lambda: store.call("INCR", "n")) == 2
    assert await heard.get() is None
    await store.publish("news", "again")
    return await heard.get()


async def test_a_sentinel_failover_is_followed(connect):
    with redis_sentinel(password="hunter2") as group:
        with pytest.raises(StoreUnavailable, match="is a Sentinel"):
            await connect(group.sentinels[0].url)
        store = await connect(group.url)
        assert await carries_on_through(group.fail_over, store, group.replica) == b"again"


async def test_a_cluster_failover_is_followed(connect):
    bus = free_port()
    joining = redis_server("cluster-enabled yes", f"cluster-port {bus}")
    with redis_cluster(1) as cluster, joining as replica:
        (primary,) = cluster.nodes
        name = primary.client.cluster("MYID")
        primary.client.cluster("MEET", HOST, replica.port, bus)
        await eventually(lambda: name in replica.client.execute_command("CLUSTER", "NODES"))
        replica.client.cluster("REPLICATE", name)
        await eventually(lambda: replica.client.info()["master_link_status"] == "up")
        primary.client.set("n", 0)  # a replica is listed once it has copied something
        await eventually(lambda: len(primary.client.execute_command("CLUSTER", "SLOTS")[0]) == 4)

        def fail_over():
            primary.kill()
            replica.client.cluster("FAILOVER", "TAKEOVER")

        store = await connect(cluster.url)
        assert await carries_on_through(fail_over, store, replica) == b"again"


async def test_a_slot_is_followed_while_and_after_it_migrates(cluster, connect, lua):
    store, heard = await connect(cluster.url), asyncio.Queue()
    increment = lua("return redis.call('INCR', KEYS[1])")
    await store.subscribe("{moving}", heard.put_nowait).ready()
    await store.run(increment, ["{moving}n"])
    source = cluster.node_for("{moving}")
    target = next(node for node in cluster.nodes if node is not source)
    slot = source.client.cluster("KEYSLOT", "{moving}")
    target_name = target.client.cluster("MYID")

    target.client.cluster("SETSLOT", slot, "IMPORTING", source.client.cluster("MYID"))
    source.client.cluster("SETSLOT", slot, "MIGRATING", target_name)
    source.client.migrate(HOST, target.port, ["{moving}n"], 0, 10_000, auth="hunter2")
    assert await store.run(increment, ["{moving}n"]) == 2
    with pytest.raises(StoreUnavailable, match="TRYAGAIN"):
        await store.call("MGET", "{moving}n", "{moving}absent")

    for node in dict.fromkeys([target, source, *cluster.nodes]):
        node.client.cluster("SETSLOT", slot, "NODE", target_name)
    assert await store.run(increment, ["{moving}n"]) == 3
    assert await heard.get() is None
    await store.publish("{moving}", "here")
    assert await heard.get() == b"here"
