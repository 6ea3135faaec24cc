"""Older data opens whole however often, and however hard, its migration is stopped."""

import asyncio
import itertools
import subprocess

import pytest

from freecell_server.app import opened
from freecell_server.hosting.stores import connected
from freecell_server.migrations import gate
from freecell_server.settings import Settings
from freecell_server.store import Store, StoreUnavailable
from freecell_server.store.backup import Archive
from freecell_server.store.embedded import embedded_redis
from freecell_server.store.format import FORMAT
from freecell_server.store.keys.shared import META, MIGRATION_LEASE
from tests.release.test_stored_formats import FORMATS, assert_same_answers, load_fixture
from tests.support.command import environment
from tests.support.servers import FREECELL, local_server

pytestmark = pytest.mark.parametrize("number", [one for one in FORMATS if one < FORMAT])


@pytest.fixture(autouse=True)
def _brisk(monkeypatch):
    monkeypatch.setattr(gate, "GRACE_SECONDS", 0)


async def is_stopped_after(commands, url, clock):
    """No later command reaches Redis, as if the process had been killed."""
    async with connected(url) as store:
        await store.call("DEL", MIGRATION_LEASE)
        counter = itertools.count()

        def ask(*arguments):
            if next(counter) >= commands:
                raise StoreUnavailable("stopped")
            return Store._ask(store, *arguments)

        store._ask = ask
        try:
            async with opened(Settings(), store, clock):
                return False
        except StoreUnavailable:
            return True


async def test_a_backup_that_is_stopped_again_and_again(number, redis, clock, join):
    about, answers = await load_fixture(number, redis.url, clock)
    commands, stops = 20, 0
    while await is_stopped_after(commands, redis.url, clock):
        commands, stops = commands * 4 // 3, stops + 1
    assert stops > 5
    async with local_server(redis.url, clock) as server:
        await assert_same_answers(server, about["tokens"], answers, join)
        migrated_id = server.arena.store_id

    first = Archive(min(Settings().backup_folder.glob("before-migration-*")))
    meta = next(record.items for record in first if record.key == META.encode())
    assert meta[meta.index(b"format") + 1] == b"%d" % number
    redis.client.flushall()
    await load_fixture(number, redis.url, clock)
    async with local_server(redis.url, clock) as again:
        assert again.arena.store_id == migrated_id


async def test_a_data_folder_whose_server_is_killed(number, tmp_path, clock, join):
    with embedded_redis(tmp_path) as url:
        about, answers = await load_fixture(number, url, clock)

    def kill_part_way():
        command = [FREECELL, "serve", "--port", "0", "--data-dir", tmp_path]
        with subprocess.Popen(command, env=environment(), stderr=subprocess.PIPE) as server:
            said = b""
            while b"migration_step" not in said:
                line = server.stderr.readline()
                assert line, said
                said += line
            server.kill()

    await asyncio.to_thread(kill_part_way)
    with embedded_redis(tmp_path) as url:
        async with connected(url) as store:
            await store.call("DEL", MIGRATION_LEASE)  # it would lapse in ten seconds
        async with local_server(url, clock) as server:
            await assert_same_answers(server, about["tokens"], answers, join)
