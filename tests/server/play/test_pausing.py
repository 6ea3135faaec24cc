from freecell_sdk import connect
from tests.support.results import column, line_of

HOUR = 3_600_000


async def test_a_pause_is_left_out_of_the_time_and_costs_the_ranking(servers, clock, join):
    server, other = await servers(), await servers()
    ann, bob = await join(server), await join(other)
    game = await ann.start(deal=1)
    await bob.ok("watch", game=game["id"])
    clock.advance(5000)
    paused = await ann.ok("pause", game=game["id"], seq=1)
    assert (await bob.event("played"))["paused"]
    clock.advance(HOUR // 2)

    seen = (await bob.ok("watch", game=game["id"]))["game"]
    assert (seen["paused"], seen["ranked"]) == (True, False)
    assert seen["elapsed_ms"] == paused["elapsed_ms"]
    assert (await ann.ok("pause", game=game["id"], seq=1))["elapsed_ms"] == paused["elapsed_ms"]
    for kind, fields in [("move", {"move": "3a"}), ("undo", {}), ("pause", {})]:
        assert await ann.refused(kind, game=game["id"], seq=2, **fields) == "conflict"
    assert await ann.refused("hint", game=game["id"]) == "conflict"

    going = await ann.ok("unpause", game=game["id"], seq=2)
    assert (going["paused"], going["elapsed_ms"]) == (False, paused["elapsed_ms"])
    assert await ann.refused("unpause", game=game["id"], seq=3) == "conflict"
    game["seq"] = 2
    won = await ann.play(game, line_of(1))
    assert (won["status"], won["moves"]) == ("won", len(line_of(1)))
    assert 5000 <= won["elapsed_ms"] < HOUR // 4

    await server.settled(game["id"])
    assert (await ann.ok("log", game=game["id"]))["actions"][-1]["elapsed_ms"] == won["elapsed_ms"]
    assert await column(ann, "deal", deal=1) == []
    (statistics,) = (await ann.ok("profile"))["statistics"]
    assert (statistics["won"], statistics["best_time"]) == (1, None)
    (month,) = (await ann.ok("profile.trends"))["months"]
    assert (month["won"], month["elapsed_ms"]) == (1, None)
    assert "pause" not in (await ann.ok("export", game=game["id"]))["solution"]


async def test_a_contest_cannot_be_paused(server, join):
    ann = await join(server)
    for game in (await ann.start(daily=True), await ann.start(gauntlet=True)):
        assert await ann.refused("pause", game=game["id"], seq=1) == "forbidden"
        assert (await ann.ok("resume", game=game["id"]))["game"]["ranked"]


async def test_the_sdk_pauses_and_takes_up_a_paused_game(server, clock):
    async with connect(server.url) as client:
        game = await client.start(deal=1)
        game.play("3a")
        game.pause()
        assert not (await game.stored()).ranked
        game.close()
        clock.advance(HOUR)
        game = await client.resume(game.id)
        assert game.paused
        assert game.elapsed_ms < HOUR
        game.unpause()
        game.undo()
        assert (await game.stored()).seq == 4
