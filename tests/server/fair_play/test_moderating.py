import pytest
from structlog.testing import capture_logs

from freecell_protocol.catalogue import REQUESTS
from freecell_sdk import connect
from freecell_server.fair_play import rulings
from freecell_server.games.result import Standing
from freecell_server.runtime import metrics
from tests.support.players import jobs_done
from tests.support.results import column, finish
from tests.support.wire import Wire

DEAL = 2_000_001
PASSWORD = "a long password"


@pytest.fixture
async def server(judged_server):
    return await judged_server(DEAL)


@pytest.fixture
def moderator(server, join):
    async def appoint(name):
        wire = await join(server, name=name)
        await wire.ok("account.claim", password=PASSWORD)
        await rulings.appoint(server.arena, wire.id)
        return wire

    return appoint


async def held_win(server, wire, **start):
    game = await wire.start(**start)
    await wire.win(game)
    await server.settled(game["id"])
    return game


async def test_nobody_but_a_moderator_in_good_standing_reaches_any_of_it(server, join, moderator):
    cheat = await join(server)
    game = await held_win(server, cheat, deal=1)
    values = {"game": game["id"], "player": cheat.id, "name": "Renamed", "club": game["id"]}
    requests = {
        kind: {name: values[name] for name, one in model.model_fields.items() if one.is_required()}
        for kind, model in REQUESTS.items()
        if kind.startswith("moderation.")
    }
    assert len(requests) >= 13

    async def codes(wire):
        return {await wire.refused(kind, **fields) for kind, fields in requests.items()}

    member, former, banned = await join(server), await moderator("Fay"), await moderator("Ben")
    await member.ok("account.claim", password=PASSWORD)
    await former.ok("moderation.watch")
    await rulings.stand_down(server.arena, "Fay")
    await rulings.ban(server.arena, "Ben", "")
    for wire in (cheat, member, await join(server, bot=True), former, banned):
        assert await codes(wire) == {"forbidden"}
    stranger = await Wire.open(server.url)
    assert await codes(stranger) == {"unauthorized"}
    await stranger.close()

    present = await moderator("Meg")
    await present.ok("moderation.watch")
    await member.ok("report.player", player=cheat.id)
    await present.event("moderation.waiting")
    await former.ok("ping")
    assert [one for one in former.events if one["type"] == "moderation.waiting"] == []
    assert (await cheat.ok("result", game=game["id"]))["standing"] == "held"


async def test_a_moderator_works_through_the_queue_with_the_sdk(server, join, moderator):
    meg, cheat, other = await moderator("Meg"), await join(server, name="Cy"), await join(server)
    async with connect(server.url, meg.token) as client:
        assert (await client.account()).moderator
        lengths = await client.watch_moderation_queue()
        game = (await held_win(server, cheat, deal=1))["id"]
        await other.ok("report.player", player=cheat.id, reason="name")
        async for length in lengths:
            if (length.results, length.players) == (1, 1):
                break
        assert metrics.MODERATION_QUEUE.collect()[0].samples[0].value == 2

        (case,) = (await client.moderation_queue()).cases
        assert (case.name, case.result.game, case.result.evidence["rule"]) == ("Cy", game, "pace")
        assert len((await client.case_replay(game)).log.actions) == case.result.moves
        assert not (await client.clear_result(game)).waiting
        assert await column(other, "deal", "name", deal=1) == ["Cy"]
        await client.remove_result(game, "A program")
        assert (await cheat.ok("result", game=game))["reason"] == "A program"
        await client.clear_result(game)

        assert (await client.moderation_queue("players")).cases[0].reports == {"name": 1}
        assert (await client.ban(cheat.id, "Rude")).ban_reason == "Rude"
        assert await column(other, "deal", deal=1) == []
        await client.unban(cheat.id)
        await client.rename_player(cheat.id, "Di")
        assert await meg.refused("moderation.rename", player=cheat.id, name="Admin") == "conflict"
        assert not (await client.player_case("Di")).waiting
        await client.dismiss_reports(cheat.id)

        log = await client.moderation_log(limit=3, offset=5)
        done = [(one.action, one.name, one.by_name) for one in log.rulings]
        assert done == [
            ("remove", "Di", "Meg"),
            ("clear", "Di", "Meg"),
            ("add-moderator", "Meg", None),
        ]
        assert (await client.moderation_log(offset=log.total)).rulings == []


async def test_a_moderator_rules_neither_on_their_own_nor_on_moderators(server, join, moderator):
    meg, max_ = await moderator("Meg"), await moderator("Max")
    game = (await held_win(server, meg, deal=1))["id"]
    await (await join(server)).ok("report", game=game, reason="solver")
    (case,) = (await meg.ok("moderation.queue"))["cases"]
    assert (case["own"], case["reports"], case["result"]["evidence"]) == (True, {}, {})
    assert await meg.refused("moderation.clear", game=game) == "forbidden"
    for kind in ("ban", "unban", "dismiss"):
        for player in (meg.id, max_.id):
            assert await meg.refused(f"moderation.{kind}", player=player) == "forbidden"
    assert (await max_.ok("moderation.clear", game=game))["result"]["standing"] == "counted"


async def test_clearing_a_guest_and_taking_them_in_gains_nothing(server, join, moderator):
    meg, guest = await moderator("Meg"), await join(server)
    game = (await held_win(server, guest, deal=1))["id"]
    for _ in range(2):
        await meg.ok("moderation.clear", game=game)
    await guest.ok("account.sign_in", name="Meg", password=PASSWORD)
    await jobs_done(server)
    assert await column(meg, "deal", deal=1) == []
    assert [one["own"] for one in (await meg.ok("moderation.queue"))["cases"]] == [True]
    await rulings.rule_on_game(server.arena, game, "counted")
    assert await column(meg, "deal", deal=1) == [meg.id]


async def test_a_daily_stays_secret_from_a_moderator_who_can_still_play_it(server, join, moderator):
    meg, cheat = await moderator("Meg"), await join(server)
    game = await held_win(server, cheat, daily=True)
    record = (await server.arena.games.get(game["id"])).record
    near_par = Standing(state="held", evidence={"rule": "par", "par": 40})
    await server.arena.archive.set_standing(record, near_par)

    async def is_hidden():
        queue = await meg.ok("moderation.queue")
        assert str(DEAL) not in str(queue)
        reply = await meg.ask("moderation.replay", game=game["id"])
        result = queue["cases"][0]["result"]
        assert result["replay"] == ("par" in result["evidence"]) == (reply["type"] != "error")
        return reply.get("code") == "forbidden"

    assert await is_hidden()
    own = await meg.start(daily=True)
    assert own["ranked"]
    assert await is_hidden()
    await meg.play(own, ["resign"])
    assert not await is_hidden()
    replay = await meg.ok("moderation.replay", game=game["id"])
    assert (replay["game"]["deal"], replay["game"]["board"] is None) == (None, False)


async def test_privacy_hides_from_a_moderator_all_but_games_in_doubt(server, join, moderator):
    meg, shy = await moderator("Meg"), await join(server)
    await shy.ok("privacy", privacy="nobody")
    held, innocent = await held_win(server, shy, deal=1), await finish(server, shy.id, deal=2)
    await meg.ok("moderation.replay", game=held["id"])
    assert await meg.refused("log", game=held["id"]) == "forbidden"
    assert await meg.refused("moderation.replay", game=innocent.id) == "forbidden"


async def test_with_no_moderator_each_held_win_is_logged_with_its_command(server, join, moderator):
    cheat = await join(server)
    with capture_logs() as logged:
        game = await held_win(server, cheat, deal=1)
        await moderator("Mona")
        await held_win(server, cheat, deal=2)
    (warning,) = [one for one in logged if one["event"] == "win_held"]
    assert f"freecell admin clear {game['id']}" in warning["advice"]
