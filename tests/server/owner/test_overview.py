import json

from freecell_server.games.result import Standing
from freecell_server.owner import health
from freecell_server.runtime.problems import end_problem, note_problem
from freecell_server.store.backup import Archive
from freecell_server.store.keys.owner import use
from freecell_server.store.keys.tags import DAY_MS
from freecell_words import Text
from tests.support.players import PASSWORD, win_deal
from tests.support.waiting import eventually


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
    await note_problem(store, "backup", Text("backup.failed", {}))
    await problems_are("backup")
    monkeypatch.setattr(health, "LEAST_DISK_BYTES", 2**60)
    await end_problem(store, "backup")
    await server.get("/api/site", {"X-Forwarded-For": "203.0.113.1"})
    await problems_are("disk", "proxy")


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
