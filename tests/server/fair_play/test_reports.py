from freecell_server.fair_play import docket, rulings
from tests.support.results import finish, guest


async def reported(server):
    cases, _ = await docket.open_cases(server.arena, 10)
    return [(case.result.record.id, dict(case.reports)) for case in cases]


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
    await bob.ok("account.delete")
    assert await reported(server) == []
