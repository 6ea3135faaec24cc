import asyncio

import pytest
from redis import Redis
from structlog.testing import capture_logs

from freecell_server import app
from freecell_server.migrations import gate
from freecell_server.settings import Settings, StartupError
from freecell_server.store import StoreUnavailable
from freecell_server.store.format import FORMAT
from freecell_server.store.keys import shared
from freecell_server.store.keys.shared import META, MIGRATION_LEASE
from tests.support.command import refusal
from tests.support.waiting import eventually

#: Spelled out, because release 1.0 cannot change.
CHANNEL_OF_1_0 = "fc:{shared}:player-changed"


@pytest.fixture(autouse=True)
def _brisk(monkeypatch):
    for name in ("GRACE_SECONDS", "RENEW_SECONDS", "WAIT_SECONDS"):
        monkeypatch.setattr(gate, name, 0.01)
    monkeypatch.setattr(app, "FORMAT_CHECK_SECONDS", 0.01)


@pytest.fixture
async def old(single, connect):
    store = await connect(single.url)
    await store.call("HSET", META, "format", 1)
    return store


async def open_format(store, migration):
    await gate.open_format(store, migration, Settings().backup_folder)


class Migration:
    def __init__(self, held=False):
        self.runs, self.may_end = 0, asyncio.Event()
        if not held:
            self.may_end.set()

    async def __call__(self):
        self.runs += 1
        await self.may_end.wait()


async def listen_as_1_0(store):
    subscription = store.subscribe(CHANNEL_OF_1_0, lambda message: None)
    await subscription.ready()
    return subscription


async def test_a_store_of_a_newer_format_is_refused_untouched(redis, servers):
    redis.client.hset(META, "format", FORMAT + 1)
    with pytest.raises(StartupError, match="Upgrade"):
        await servers(day_zone="Europe/Paris")
    assert redis.client.keys() == [META]
    assert redis.client.hgetall(META) == {"format": str(FORMAT + 1)}


async def test_an_empty_store_needs_no_migration(store):
    await open_format(store, migration := Migration())
    assert (migration.runs, await store.call("HGETALL", META)) == (0, ["format", str(FORMAT)])


async def test_nothing_is_migrated_while_a_1_0_server_is_connected(store):
    await store.call("HSET", META, "format", 1)
    await listen_as_1_0(store)
    with pytest.raises(StartupError, match=r"older release is still using"):
        await open_format(store, migration := Migration())
    assert (migration.runs, await store.call("HGETALL", META)) == (0, ["format", "1"])


@pytest.mark.parametrize("command", [("serve", "--port", 0), ("admin", "log")])
async def test_commands_say_so_in_one_line(old, single, command):
    await listen_as_1_0(old)
    assert "stop them all" in await asyncio.to_thread(refusal, *command, "--redis-url", single.url)
    assert single.client.keys() == [META]


async def test_a_1_0_server_that_was_just_starting_keeps_its_store(old, single, monkeypatch):
    call = old.call

    async def slip_in_as_the_format_is_raised(*words):
        if "migrating_from" in words and words[0] == "HSET":
            await listen_as_1_0(old)
        return await call(*words)

    monkeypatch.setattr(old, "call", slip_in_as_the_format_is_raised)
    with pytest.raises(StartupError, match="older release"):
        await open_format(old, migration := Migration())
    assert (migration.runs, single.client.hgetall(META)) == (0, {"format": "1"})


async def test_a_1_0_server_that_comes_back_stops_the_migration(old, single):
    opening = asyncio.create_task(open_format(old, migration := Migration(held=True)))
    await eventually(lambda: migration.runs)
    await listen_as_1_0(old)
    with pytest.raises(StartupError, match="older release"):
        await opening
    assert single.client.hget(META, "migrating_from") == "1"


@pytest.mark.parametrize("words", [("PING",), ("INCR", "fc:{0}:anything")], ids=["idle", "busy"])
async def test_an_older_command_that_is_running_keeps_its_store(old, single, monkeypatch, words):
    monkeypatch.setattr(gate, "GRACE_SECONDS", 0.1)
    with Redis.from_url(single.url, protocol=2) as command:

        async def run():
            while command.execute_command(*words):  # noqa: ASYNC110
                await asyncio.sleep(0)

        running = asyncio.create_task(run())
        with pytest.raises(StartupError, match="command of an older release"):
            await open_format(old, migration := Migration())
        running.cancel()
    assert (migration.runs, single.client.hgetall(META)) == (0, {"format": "1"})


async def test_a_key_that_expires_is_no_sign_of_an_older_command(old, single, monkeypatch):
    monkeypatch.setattr(gate, "GRACE_SECONDS", 0.4)
    single.client.set("fc:{0}:brief", 1, px=200)
    await open_format(old, migration := Migration())
    assert migration.runs == 1


async def test_nothing_is_migrated_without_a_backup(old, single, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StartupError, match="FREECELL_BACKUP_DIR"):
        await gate.open_format(old, migration := Migration(), tmp_path / "file/backups")
    assert (migration.runs, single.client.hgetall(META)) == (0, {"format": "1"})


async def test_of_several_processes_one_migrates_and_the_others_wait(old, single, connect):
    migration, stores = Migration(held=True), [await connect(single.url) for _ in range(3)]
    with capture_logs() as logs:
        opening = [asyncio.create_task(open_format(store, migration)) for store in stores]
        await eventually(lambda: len(logs) == 4)
        assert single.client.hget(META, "format") != "1"  # which is all that 1.0 opens
        assert not any(task.done() for task in opening)
        migration.may_end.set()
        await asyncio.gather(*opening)
    assert migration.runs == 1
    assert sorted(entry["event"] for entry in logs) == [
        "backup_saved",
        *(f"migration_{word}" for word in ("awaited", "awaited", "finished", "started")),
    ]
    assert single.client.keys() == [META]


async def test_an_interrupted_migration_is_run_again(old, single):
    opening = asyncio.create_task(open_format(old, migration := Migration(held=True)))
    await eventually(lambda: migration.runs)
    opening.cancel()
    await asyncio.wait([opening])
    single.client.set(MIGRATION_LEASE, "a process that was killed", px=50)
    migration.may_end.set()
    await open_format(old, migration)
    await open_format(old, migration)
    assert (migration.runs, single.client.hgetall(META)) == (2, {"format": str(FORMAT)})


@pytest.mark.parametrize("found", [FORMAT + 1, 1], ids=["upgraded", "restored"])
async def test_a_server_stops_serving_when_the_format_changes(redis, server, join, found):
    client = await join(server)
    redis.client.hset(META, "format", found)
    await eventually(lambda: client.socket.close_code)
    assert (await server.get("/healthz")).status == 503
    redis.client.zadd(shared.jobs("0"), {"newer:0": 0})
    with pytest.raises(StoreUnavailable):
        await server.arena.jobs.sweep()
    assert redis.client.zscore(shared.jobs("0"), "newer:0") == 0
    await eventually(lambda: redis.client.pubsub_shardchannels() == [])
