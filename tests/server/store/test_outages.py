import asyncio
import time
from contextvars import ContextVar

import psutil
import pytest
from structlog.testing import capture_logs

from freecell_server.store import Store, StoreUnavailable, link
from tests.support.outages import recovered
from tests.support.redis_servers import HOST, redis_server
from tests.support.waiting import eventually


async def test_it_refuses_while_redis_is_away_and_resumes_by_itself(single, connect, lua):
    store, script = await connect(single.url), lua("return redis.call('INCR', KEYS[1])")
    await store.run(script, ["n"])
    single.kill()
    for _ in range(3):
        with pytest.raises(StoreUnavailable):
            await store.run(script, ["n"])
    single.start()
    assert await recovered(lambda: store.run(script, ["n"])) == 2


async def test_a_command_whose_reply_is_lost_is_not_sent_again(single, connect):
    store = await connect(single.url)
    own_id = await store.call("CLIENT", "ID")
    store.call("CLIENT", "REPLY", "OFF")
    unanswered = store.call("INCR", "n")
    await eventually(lambda: single.client.get("n"))
    single.client.client_kill_filter(_id=own_id)
    with pytest.raises(StoreUnavailable):
        await unanswered
    assert await recovered(lambda: store.call("GET", "n")) == "1"


async def test_a_frozen_redis_is_noticed_even_on_an_idle_link(single, connect, monkeypatch):
    monkeypatch.setattr(link, "TICKS_BEFORE_PING", 1)
    store, heard = await connect(single.url), asyncio.Queue()
    subscription = store.subscribe("news", heard.put_nowait)
    await subscription.ready()
    await store.call("PING")
    single.freeze()
    with monkeypatch.context() as patch:
        patch.setattr(link, "TICK_SECONDS", 0.01)
        with pytest.raises(StoreUnavailable, match="does not answer"):
            await store.call("PING")
        await eventually(lambda: not subscription.active)
    refused = store.call("PING")
    await asyncio.sleep(0)
    assert isinstance(refused.exception(), StoreUnavailable)
    single.thaw()
    assert await heard.get() is None
    assert await recovered(lambda: store.call("PING"))


async def test_a_stall_of_this_process_is_not_blamed_on_redis(single, connect, monkeypatch):
    monkeypatch.setattr(link, "TICK_SECONDS", 0.03)
    store = await connect(single.url)
    await store.call("PING")
    single.freeze()
    reply = store.call("INCR", "n")
    await asyncio.sleep(0)
    time.sleep(1.5 * link.TICK_SECONDS * link.TICKS_BEFORE_GIVING_UP)  # noqa: ASYNC251
    monkeypatch.undo()
    asyncio.get_running_loop().call_later(0.01, single.thaw)
    assert await reply == 1


async def test_a_full_redis_is_unavailable_for_writes_only(single, connect, lua):
    store = await connect(single.url)
    single.client.config_set("maxmemory", 1)
    with capture_logs() as logs:
        with pytest.raises(StoreUnavailable, match="OOM"):
            await store.call("SET", "key", 1)
        with pytest.raises(StoreUnavailable, match="OOM"):
            await store.run(lua("return redis.call('SET', KEYS[1], 1)"), ["key"])
    (once,) = logs
    assert once["event"] == "redis_full"
    assert "maxmemory" in once["reason"]
    assert await store.call("GET", "key") is None
    single.client.config_set("maxmemory", 0)
    assert await store.call("SET", "key", 1) == "OK"


@pytest.mark.skipif(not psutil.LINUX, reason="limits another process's file size")
async def test_a_redis_that_cannot_write_its_file_is_logged(single, connect):
    store = await connect(single.url)
    psutil.Process(single.process.pid).rlimit(psutil.RLIMIT_FSIZE, (1, 1))
    with capture_logs() as logs:
        await store.call("SET", "key", 1)  # Redis answers the first before it knows
        with pytest.raises(StoreUnavailable, match="MISCONF"):
            await store.call("SET", "key", 2)
    assert [entry["event"] for entry in logs] == ["redis_full"]


async def test_a_replica_is_unavailable_until_it_is_promoted(single, connect):
    with redis_server(f"replicaof {HOST} {single.port}") as replica:
        store = await connect(replica.url)
        with pytest.raises(StoreUnavailable):
            await store.call("SET", "key", 1)
        await eventually(lambda: replica.client.info()["master_link_status"] == "up")
        replica.client.replicaof("NO", "ONE")
        assert await recovered(lambda: store.call("SET", "key", 1))


@pytest.fixture
async def own_tasks():
    """The unfinished tasks that stem from a test since `begin`, whatever else shares its loop."""
    loop, mark, started = asyncio.get_running_loop(), ContextVar("own", default=False), []
    factory = loop.get_task_factory()

    def create_task(loop, work, **options):
        task = asyncio.Task(work, loop=loop, **options)
        if mark.get():
            started.append(task)
        return task

    def unfinished():
        assert started
        return [task for task in started if not task.done()]

    unfinished.begin = lambda: mark.set(True)
    loop.set_task_factory(create_task)
    yield unfinished
    loop.set_task_factory(factory)


async def test_closing_fails_what_is_waiting_and_leaves_no_task(single, connect, own_tasks):
    own_tasks.begin()
    store = await connect(single.url)
    await store.subscribe("news", print).ready()
    single.freeze()
    waiting = store.call("PING")
    await store.close()
    with pytest.raises(StoreUnavailable):
        await waiting
    with pytest.raises(StoreUnavailable):
        await store.call("PING")
    with pytest.raises(StoreUnavailable):
        await store.subscribe("more", print).ready()
    assert not own_tasks()


async def test_closing_works_at_every_step_of_connecting(deployment, own_tasks):
    own_tasks.begin()
    for turns in range(40):
        store = await Store.connect(deployment.url)
        store.subscribe("news", print)
        store._router.suspect()
        for _ in range(turns):
            await asyncio.sleep(0)
        closing = asyncio.create_task(store.close())
        await asyncio.wait([closing], timeout=20)
        assert closing.done(), f"after {turns} turns of the loop"
    await eventually(lambda: not own_tasks(), "no task is left")
