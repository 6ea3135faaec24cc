import asyncio
import itertools
import re
from contextlib import suppress

import psutil
import pytest
from redis.exceptions import ResponseError
from structlog.testing import capture_logs

from freecell_server.store import Store, StoreUnavailable
from freecell_server.store.backup import Archive, BackupError, back_up, restore
from freecell_server.store.durability import risks
from tests.support.examples import ROOT
from tests.support.outages import recovered
from tests.support.redis_servers import kvrocks_server
from tests.support.results import column, line_of
from tests.support.servers import local_server
from tests.support.waiting import eventually

#: Spends nearly all of its time between its two writes.
TWO_WRITES = """
redis.call('INCR', KEYS[1])
for _ = 1, 5000 do redis.call('GET', KEYS[1]) end
return redis.call('INCR', KEYS[2])
"""


async def test_the_manuals_settings_leave_no_risk(connect):
    manual = (ROOT / "docs/scaling.md").read_text()
    lines = re.search(r"```text\n(rocksdb.*?)\n```", manual, re.DOTALL)[1].splitlines()
    with kvrocks_server(*lines) as kvrocks:
        store = await connect(kvrocks.url)
        assert await risks(store) == []
        kvrocks.client.config_set("max-backup-keep-hours", 24)
        assert "deletes its own backup" in (await risks(store))[0].text


async def test_a_kill_leaves_no_script_half_done_and_loses_none_that_answered(
    kvrocks, connect, lua
):
    store, script, answered = await connect(kvrocks.url), lua(TWO_WRITES), [0]

    async def run_until_the_kill():
        with suppress(StoreUnavailable):
            while True:
                answered.append(await store.run(script, ["first", "second"]))

    for _ in range(4):
        before = answered[-1]
        runs = asyncio.gather(*(run_until_the_kill() for _ in range(3)))
        await eventually(lambda before=before: answered[-1] > before)
        await asyncio.to_thread(kvrocks.kill)
        await runs
        kvrocks.start()
        first, second = await recovered(lambda: store.call("MGET", "first", "second"))
        assert int(first) == int(second) >= answered[-1]


async def test_scripts_and_commands_keep_their_order_and_their_own_replies(kvrocks, connect, lua):
    store = await connect(kvrocks.url)
    append = lua("redis.call('APPEND', KEYS[1], ARGV[1]) return redis.call('GET', KEYS[1])")
    replies = await asyncio.gather(
        store.run(append, ["text"], ["a"]),
        store.run(lua("return redis.call('HGET', KEYS[1], 'a')"), ["text"]),
        store.run(append, ["text"], [None]),
        store.run_bytes(append, ["text"], ["b"]),
        store.call("APPEND", "text", "c"),
        store.run(lua("#!lua flags=no-writes\nreturn redis.call('GET', KEYS[1])"), ["text"]),
        return_exceptions=True,
    )
    assert list(map(type, replies[1:3])) == [ResponseError, TypeError]
    assert [replies[0], *replies[3:]] == ["a", b"ab", 3, "abc"]
    count = lua("return redis.call('INCR', KEYS[1])")
    assert await asyncio.gather(*(store.run(count, ["n"]) for _ in range(250))) == [*range(1, 251)]
    kvrocks.client.script_flush()
    assert await store.run(count, ["n"]) == 251


async def test_news_from_a_script_or_a_command_arrives(kvrocks, connect, lua):
    store, heard = await connect(kvrocks.url), asyncio.Queue()
    await store.subscribe("news", heard.put_nowait).ready()
    assert await store.subscribers("news") == 1
    await store.publish("news", "plain")
    if_heard = """
        if redis.call('PUBSUB', 'SHARDNUMSUB', 'news')[2] > 0 then
          redis.call('SPUBLISH', 'news', 'scripted')
        end"""
    await store.run(lua(if_heard), ["key"])
    assert [await heard.get(), await heard.get()] == [b"plain", b"scripted"]


@pytest.mark.skipif(not psutil.LINUX, reason="limits another process's file size")
async def test_a_script_that_the_disk_cannot_take_is_not_acknowledged(kvrocks, connect, lua):
    store, script = await connect(kvrocks.url), lua("return redis.call('INCR', KEYS[1])")
    assert await store.run(script, ["n"]) == 1
    psutil.Process(kvrocks.process.pid).rlimit(psutil.RLIMIT_FSIZE, (1, 1))
    with capture_logs() as logs, pytest.raises(StoreUnavailable):
        await store.run(script, ["n"])
    assert [entry["event"] for entry in logs] == ["redis_full"]


async def test_settings_that_lose_games_or_speed_are_warned_of(kvrocks, connect):
    assert len(await risks(await connect(kvrocks.url))) == 2
    with kvrocks_server("rocksdb.write_options.sync yes", "compact-cron 0 * * * *") as careful:
        assert await risks(await connect(careful.url)) == []


async def test_a_cluster_of_kvrocks_is_refused():
    refused = pytest.raises(StoreUnavailable, match="must be one node")
    with kvrocks_server("cluster-enabled yes") as node, refused:
        await Store.connect(node.url)


async def test_a_store_moves_there_and_back_with_play_in_between(
    single, kvrocks, connect, join, tmp_path
):
    token, won = None, []
    for here, there in itertools.pairwise([single, kvrocks, single, kvrocks]):
        async with local_server(here.url) as server:
            player = await join(server, **({"token": token} if token else {}))
            token, game = player.token, await player.start(deal=1)
            await player.play(game, line_of(1))
            await server.settled(game["id"])
            won.append(game["id"])
            listed = (await player.ok("profile.games"))["games"]
            assert sorted(one["game"]["id"] for one in listed) == sorted(won)
            assert await column(player, "deal", deal=1) == [player.id]
        await back_up(await connect(here.url), tmp_path / "backup", offline=True)
        await restore(await connect(there.url), Archive(tmp_path / "backup"), tmp_path)
    with pytest.raises(BackupError, match="stop the servers"):
        await back_up(await connect(kvrocks.url), tmp_path / "backup")
