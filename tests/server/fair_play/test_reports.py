from freecell_server.fair_play import cases, rulings, storage
from tests.support.players import jobs_done
from tests.support.results import finish, guest


async def reported(server, kind="results"):
    found, _ = await cases.open_cases(server.arena, kind, 10)
    return [(case.subject[1], dict(case.reports)) for case in found]


async def test_each_player_counts_once_and_cannot_reopen_a_ruling(server, join):
    game = (await finish(server, await guest(server))).id
    ann, bob, cat = [await join(server) for _ in range(3)]
    for wire in (ann, ann, bob):
        await wire.ok("report", game=game, reason="solver")
    assert await reported(server) == [(game, {"solver": 2})]

    await rulings.rule_on_game(server.arena, game, "counted")
    await ann.ok("report", game=game)
    assert await reported(server) == []
    await cat.ok("report", game=game, reason="copied")
    assert await reported(server) == [(game, {"solver": 1, "other": 1, "copied": 1})]


async def test_only_someone_elses_finished_game_can_be_reported(server, join):
    ann, bob = await join(server), await join(server)
    running, own = await bob.start(deal=1), await finish(server, ann.id)
    codes = [await ann.refused("report", game=game) for game in (running["id"], own.id, "0" * 12)]
    assert codes == ["forbidden", "forbidden", "not_found"]
    assert await reported(server) == []


async def test_a_case_goes_with_its_account(server, join):
    ann, bob = await join(server), await join(server)
    game = (await finish(server, bob.id)).id
    await ann.ok("report", game=game)
    await ann.ok("report.player", player=bob.id)
    await bob.ok("account.delete")
    await jobs_done(server)
    store = server.arena.store
    assert [await storage.queue_length(store, kind) for kind in ("results", "players")] == [0, 0]
    assert [await storage.reports_of(store, subject) for subject in (game, bob.id)] == [{}, {}]


async def test_a_report_of_a_guest_follows_them_into_their_account(server, join):
    ann, bob, guest = await join(server), await join(server, name="Bob"), await join(server)
    await bob.ok("account.claim", password="a long password")
    codes = [await ann.refused("report.player", player=one) for one in (ann.id, "0" * 12, "{")]
    assert codes == ["forbidden", "not_found", "not_found"]
    await ann.ok("report.player", player=guest.id, reason="name")
    await guest.ok("account.sign_in", name="Bob", password="a long password")
    await jobs_done(server)
    assert await reported(server, "players") == [(bob.id, {"name": 1})]


async def test_a_banned_player_reports_nobody(server, join):
    ann, bob = await join(server), await join(server)
    await rulings.ban(server.arena, ann.id, "")
    await ann.event("account", lambda event: event["banned"])
    assert await ann.refused("report.player", player=bob.id) == "forbidden"
