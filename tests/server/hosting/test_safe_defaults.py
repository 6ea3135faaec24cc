"""What could lose data, or keep what was deleted, with no option given."""

import asyncio

import pytest
from structlog.testing import capture_logs

from freecell_server.hosting.store_checks import can_back_up, check_store
from freecell_server.hosting.stores import connected
from freecell_server.settings import Settings, StartupError
from freecell_server.store.backup import Archive, back_up, restore
from freecell_server.store.keys.tags import DAY_MS, HOUR_MS
from tests.support.command import freecell, refusal
from tests.support.players import PASSWORD, jobs_done
from tests.support.redis_servers import kvrocks_server, redis_server
from tests.support.servers import local_server


async def test_a_store_keeps_its_id_through_a_backup_and_another_has_its_own(
    server, join, tmp_path
):
    client = await join(server)
    own_id = (await client.ok("ping"))["store"]
    await back_up(server.arena.store, tmp_path / "backup")
    with redis_server() as other:
        async with local_server(other.url) as empty:
            assert (await (await join(empty)).ok("ping"))["store"] != own_id
        async with connected(other.url) as store:
            await restore(store, Archive(tmp_path / "backup"), tmp_path)
        async with local_server(other.url) as restored:
            assert (await (await join(restored, token=client.token)).ok("ping"))["store"] == own_id


async def test_restore_and_an_offline_backup_wait_until_no_server_runs(redis, join, tmp_path):
    file, url = tmp_path / "backup", ("--redis-url", redis.url)
    async with local_server(redis.url) as server:
        await back_up(server.arena.store, file)
        later = await join(server)
        for command in (("restore", file, "--replace"), ("backup", tmp_path / "new", "--offline")):
            assert "A server is using" in await asyncio.to_thread(refusal, *command, *url)
        assert list(tmp_path.iterdir()) == [file]
        await join(server, token=later.token)

    said = freecell("restore", file, "--replace", *url).stdout
    (saved,) = Settings().backup_folder.iterdir()
    assert str(saved) in said
    assert not redis.client.keys(f"*{later.id}*")
    assert any(later.id.encode() in record.key for record in Archive(saved))


@pytest.mark.parametrize(
    ("config", "complaint"),
    [
        (["maxmemory-policy allkeys-lru"], None),
        (["maxmemory 1gb", "maxmemory-policy volatile-lru"], "evicts keys"),
        (["appendonly no", "save 60 1"], "no append-only file"),
    ],
)
async def test_a_redis_that_would_lose_data_is_refused_unless_that_is_allowed(config, complaint):
    with redis_server(*config) as redis:
        async with connected(redis.url) as store:
            if complaint:
                with pytest.raises(StartupError, match=f"{complaint}.*--may-lose-data"):
                    await check_store(store, Settings())
                assert redis.client.keys() == []
            await check_store(store, Settings(may_lose_data=bool(complaint)))


async def test_a_hosted_redis_that_will_not_say_is_believed(redis, monkeypatch):
    async def secretive(address, *words):
        return "redis_version:7.2.0\r\n"

    async with connected(redis.url) as store:
        monkeypatch.setattr(store, "ask_node", secretive)
        with capture_logs() as logs:
            await check_store(store, Settings())
    assert logs == []


def test_serve_refuses_in_one_line():
    with redis_server("appendonly no") as redis:
        assert "--may-lose-data" in refusal("serve", "--port", 0, "--redis-url", redis.url)


@pytest.mark.parametrize(
    ("start", "advice"),
    [
        (kvrocks_server, "bgsave-cron"),
        (lambda: redis_server("user default on nopass ~* &* +@all -client|pause"), "own backups"),
    ],
)
async def test_where_no_backup_can_be_made_the_start_says_what_to_do(start, advice):
    with start() as server, capture_logs() as logs:
        async with connected(server.url) as store:
            assert not await can_back_up(store)
    assert advice in logs[0]["advice"]


async def test_a_deleted_player_leaves_the_append_only_file_within_a_day(server, redis, join):
    def on_disk():
        return b"".join(file.read_bytes() for file in redis.folder.glob("appendonlydir/*"))

    redis.client.config_set("rdbcompression", "no")
    client = await join(server)
    await client.ok("account.claim", name="Marguerite", password=PASSWORD)
    await client.ok("account.delete", password=PASSWORD)
    await jobs_done(server)
    assert b"Marguerite" in on_disk()
    assert b"argon2" in on_disk()
    for step_ms in (HOUR_MS, DAY_MS - HOUR_MS):
        server.clock.advance(step_ms)
        await jobs_done(server)
    assert b"Marguerite" not in on_disk()
    assert b"argon2" not in on_disk()
