import asyncio

import pytest

from freecell_server.store import StoreUnavailable
from tests.support.waiting import eventually


def channels_at(deployment):
    nodes = getattr(deployment, "nodes", [deployment])
    return {name for node in nodes for name in node.client.pubsub_shardchannels()}


async def test_messages_arrive_in_order_from_commands_and_scripts(store, lua):
    heard = asyncio.Queue()
    subscription = store.subscribe("{7}game", heard.put_nowait)
    assert not subscription.active
    await subscription.ready()
    assert subscription.active
    store.publish("{7}game", b"\xff")
    store.run(lua("redis.call('SPUBLISH', KEYS[1], 'from Lua')"), ["{7}game"])
    assert [await heard.get(), await heard.get()] == [b"\xff", b"from Lua"]


async def test_a_channel_is_held_until_its_last_listener_closes(store, deployment):
    gone, stays = [], asyncio.Queue()
    first, second = store.subscribe("news", gone.append), store.subscribe("news", stays.put_nowait)
    await second.ready()
    first.close()
    first.close()
    await store.publish("news", "one")
    assert (await stays.get(), gone, first.active) == (b"one", [], False)
    second.close()
    assert await eventually(lambda: channels_at(deployment) == set())


async def test_a_listener_may_fail_or_close_another(store, logged_errors):
    logged_errors.expect("redis_listener_failed")
    closed_heard, heard = [], asyncio.Queue()
    store.subscribe("news", lambda payload: 1 / 0)
    store.subscribe("news", lambda payload: closed.close())
    closed = store.subscribe("news", closed_heard.append)
    await store.subscribe("news", heard.put_nowait).ready()
    await store.publish("news", "one")
    assert (await heard.get(), closed_heard) == (b"one", [])


async def test_churn_leaves_exactly_the_open_channels(store, deployment):
    names, gaps = [f"game{number}" for number in range(3000)], []
    await asyncio.gather(*(store.subscribe(name, gaps.append).ready() for name in names[:50]))
    for name in names:
        store.subscribe(name, gaps.append).close()
    await asyncio.gather(*(store.subscribe(name, gaps.append).ready() for name in names[::2]))
    assert await eventually(lambda: channels_at(deployment) == {*names[:50], *names[::2]})
    assert gaps == []


async def test_after_a_cut_each_listener_is_told_once_it_can_hear_again(single, connect):
    store, heard = await connect(single.url), asyncio.Queue()
    subscription = store.subscribe("news", lambda it: heard.put_nowait((it, subscription.active)))
    await subscription.ready()
    single.client.client_kill_filter(_type="pubsub")
    assert await heard.get() == (None, True)
    await store.publish("news", "again")
    assert await heard.get() == (b"again", True)


async def test_a_subscription_made_in_an_outage_starts_afterwards(single, connect):
    store, heard = await connect(single.url), asyncio.Queue()
    single.kill()
    subscription = store.subscribe("news", heard.put_nowait)
    with pytest.raises(StoreUnavailable):
        await subscription.ready()
    single.start()
    assert await heard.get() is None
    assert subscription.active
