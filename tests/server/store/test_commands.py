import asyncio

import pytest
from redis.exceptions import ResponseError

from freecell_server.store import Script, StoreUnavailable, commands

INCREMENT = "return redis.call('INCRBY', KEYS[1], ARGV[1])"


async def test_replies_are_plain_and_decoded_unless_bytes_are_asked_for(store, lua):
    assert await store.call("HSET", "hand", "card", "10♠", "count", 3, "share", 0.5) == 3
    text = store.call("HGETALL", "hand")
    raw = store.run_bytes(lua("return redis.call('HGET', KEYS[1], 'card')"), ["hand"])
    assert await text == ["card", "10♠", "count", "3", "share", "0.5"]
    assert await raw == "10♠".encode()
    assert await store.call("GET", "nothing") is None
    assert await store.call("PING") == "PONG"


async def test_commands_run_in_the_order_of_the_calls_not_of_the_awaits(store, lua):
    script = lua(INCREMENT)
    replies = [
        store.run(script, ["n"], [1]) if i % 2 else store.call("INCR", "n") for i in range(99)
    ]
    assert [await reply for reply in reversed(replies)] == list(range(99, 0, -1))


async def test_what_is_queued_together_goes_in_one_write(single, connect, lua):
    store, script = await connect(single.url), lua(INCREMENT)
    await store.call("PING")
    single.client.config_resetstat()
    await asyncio.gather(*(store.run(script, ["n"], [1]) for _ in range(100)))
    assert single.client.info()["total_reads_processed"] < 5
    calls = single.client.info("commandstats")
    assert (calls["cmdstat_eval"]["calls"], calls["cmdstat_evalsha"]["calls"]) == (1, 99)


async def test_a_flushed_script_is_loaded_again_and_runs_once(single, connect, lua):
    store, script = await connect(single.url), lua(INCREMENT)
    await store.run(script, ["n"], [1])
    single.client.script_flush()
    replies = [store.run(script, ["n"], [1]) for _ in range(20)]
    assert await asyncio.gather(*replies) == list(range(2, 22))


async def test_shared_lua_comes_before_the_script(store, tmp_path):
    (tmp_path / "main.lua").write_text("return twice(ARGV[1])")
    (tmp_path / "shared.lua").write_text("local function twice(x) return x .. x end")
    script = Script(tmp_path / "main.lua", tmp_path / "shared.lua")
    assert await store.run_bytes(script, ["key"], [b"\xff"]) == b"\xff\xff"


async def test_submit_answers_later_with_a_reply_or_an_exception(store, lua):
    script, replies = lua(INCREMENT), asyncio.Queue()
    store.submit(script, ["n"], [None], replies.put_nowait)
    store.submit(script, ["n"], [5], replies.put_nowait)
    store.submit(script, ["n"], ["five"], replies.put_nowait)
    assert replies.empty()
    assert isinstance(await replies.get(), TypeError)
    assert await replies.get() == 5
    assert isinstance(await replies.get(), ResponseError)


async def test_one_failure_leaves_the_other_replies_in_step(store, lua, logged_errors):
    logged_errors.expect("redis_reply_handler_failed")
    await store.call("SET", "{a}raw", b"\xff")
    wrong_type = store.call("LLEN", "{a}raw")
    not_text = store.call("MGET", "{a}raw", "{a}raw")
    not_unicode = store.call("SET", "{a}text", "\ud800")
    broken = store.run(lua("return ("), ["{a}n"])
    store.call("INCR", "{a}n").cancel()
    store.submit(lua(INCREMENT), ["{a}n"], [1], lambda reply: 1 / 0)
    assert await store.call("INCR", "{a}n") == 3
    with pytest.raises(ResponseError, match="WRONGTYPE"):
        await wrong_type
    with pytest.raises(UnicodeDecodeError):
        await not_text
    with pytest.raises(UnicodeEncodeError):
        await not_unicode
    with pytest.raises(ResponseError, match="compiling"):
        await broken


async def test_a_large_reply_arrives_whole(store, lua):
    value = bytes(range(256)) * 10_000
    await store.call("SET", "large", value)
    assert await store.run_bytes(lua("return redis.call('GET', KEYS[1])"), ["large"]) == value


async def test_scan_covers_every_node(store):
    keys = {f"fc:{number}" for number in range(2500)}
    await asyncio.gather(*(store.call("SET", key, 1) for key in [*keys, "other"]))
    assert {key async for key in store.scan("fc:*")} == keys


async def test_the_queue_is_bounded(single, connect, monkeypatch):
    monkeypatch.setattr(commands, "MAX_QUEUED", 10)
    store = await connect(single.url)
    replies = [store.call("INCR", "n") for _ in range(11)]
    with pytest.raises(StoreUnavailable, match="too far behind"):
        await replies[10]
    assert await replies[9] == 10
    assert await store.call("INCR", "n") == 11
