import json
import subprocess
import sys

from freecell_server.games.result import Standing
from freecell_server.migrations.format_3 import use as use_migration
from freecell_server.owner import health
from freecell_server.owner.use import count_puzzle
from freecell_server.runtime.problems import (
    BACKUP_FAILED,
    end_problem,
    note_problem,
    noted_problems,
)
from freecell_server.store.backup import Archive
from freecell_server.store.keys.owner import use
from freecell_server.store.keys.tags import DAY_MS
from tests.support.players import PASSWORD, win_deal
from tests.support.results import finish, guest
from tests.support.servers import forked_server
from tests.support.waiting import eventually

PROBLEM = BACKUP_FAILED(folder="backups", cause="The disk is full")


async def test_use_counts_people_once_a_day_and_names_nobody(server, join, own, clock, redis):
    owner, ann, bob, bot = (
        await own(server),
        await join(server),
        await join(server),
        await join(server, bot=True),
    )

    async def play(*wires):
        for wire in wires:
            await wire.start(deal=1)

    async def counts_are(*expected):
        names = ("players", "newcomers", "came_back", "games", "puzzles")

        async def agree():
            days = (await owner.ok("admin.use", days=len(expected)))["days"]
            return tuple(tuple(day[name] for name in names) for day in days) == expected

        await eventually(agree)

    await play(bot, ann, ann, bob)
    await counts_are((2, 2, 0, 3, 0))
    assert all(count.isdigit() for count in redis.client.hvals(use(server.arena.today())))
    clock.advance(DAY_MS)
    await play(ann)
    await counts_are((1, 0, 0, 1, 0), (2, 2, 1, 3, 0))
    clock.advance(DAY_MS)
    for started in server.arena.hooks.puzzle_started:
        await started(ann.id)
    await counts_are((1, 0, 0, 0, 1), (1, 0, 0, 1, 0), (2, 2, 1, 3, 0))


async def test_an_upgrade_counts_the_games_played_before_it(server, join, own, clock):
    owner, ann, bob = await own(server), await guest(server), await guest(server)
    for player in (ann, ann, bob, await guest(server, bot=True)):
        await finish(server, player)
    clock.advance(DAY_MS)
    await finish(server, ann)

    async def counts():
        days = (await owner.ok("admin.use", days=2))["days"]
        return [
            [day[name] for name in ("players", "newcomers", "came_back", "games")] for day in days
        ]

    for _ in range(2):
        await use_migration.finish(server.arena)
    assert await counts() == [[1, 0, 0, 1], [2, 2, 1, 3]]
    await count_puzzle(server.arena, ann)
    await count_puzzle(server.arena, bob)
    assert await counts() == [[2, 0, 0, 1], [2, 2, 2, 3]]


async def test_each_problem_reaches_the_inbox_and_leaves_it(servers, own, monkeypatch, tmp_path):
    server = await servers(data_dir=tmp_path)
    owner, store = await own(server), server.arena.store

    async def hold(result):
        return Standing(state="held")

    async def problems_are(*kinds):
        async def agree():
            items = (await owner.ok("inbox"))["items"]
            return len([one for one in items if one["kind"] == "problem"]) == len(kinds)

        await eventually(agree)
        assert tuple(one["kind"] for one in (await owner.ok("admin.health"))["problems"]) == kinds

    server.arena.hooks.judges.append(hold)
    game = await win_deal(server, owner)
    await problems_are("waiting")
    await owner.ok("moderation.clear", game=game)  # an owner has nobody else to ask
    await problems_are()
    await note_problem(store, "backup", PROBLEM)
    await problems_are("backup")
    monkeypatch.setattr(health, "LEAST_DISK_BYTES", 2**60)
    await end_problem(store, "backup")
    await server.get("/api/site", {"X-Forwarded-For": "203.0.113.1"})
    await problems_are("disk", "proxy")


async def test_a_start_ends_the_problems_that_its_settings_mend(server, redis):
    store = server.arena.store
    for kind in ("backup", "certificate", "proxy", "posts"):
        await note_problem(store, kind, PROBLEM)
    flags = ("--backup-hours", 0, "--trusted-proxies", "127.0.0.1")
    async with forked_server("--redis-url", redis.url, *flags):
        assert list(await noted_problems(store, server.arena.clock.now())) == ["posts"]


async def test_the_last_backup_is_never_another_stores(servers, own, tmp_path):
    server = await servers(backup_dir=tmp_path)
    owner = await own(server)
    (tmp_path / "freecell-20200101-000000-another.backup").touch()
    assert (await owner.ok("admin.health"))["last_backup_ms"] is None
    (tmp_path / f"freecell-20200101-000000-{server.arena.store_id}.backup").touch()
    assert (await owner.ok("admin.health"))["last_backup_ms"] > 0


async def test_a_backup_takes_the_password_again(server, own, tmp_path):
    owner = await own(server)

    async def download(password):
        body = json.dumps({"password": password}).encode()
        return await server.get(
            "/admin/backup", {"Authorization": f"Bearer {owner.token}"}, "POST", body
        )

    assert (await download("a guess")).json["reason"] == "password.wrong"
    (file := tmp_path / "downloaded").write_bytes((await download(PASSWORD)).body)
    assert any(owner.id.encode() in record.key for record in Archive(file))


def test_a_worker_has_the_words_for_all_that_any_process_notes():
    script = """
import importlib, pkgutil, freecell_server.hosting.worker
from freecell_words import PHRASES
known = set(PHRASES)
for module in pkgutil.walk_packages(freecell_server.__path__, "freecell_server."):
    importlib.import_module(module.name)
print(sorted(PHRASES.keys() - known))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"
