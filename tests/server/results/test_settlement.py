from freecell_server.fair_play.reasons import typed
from freecell_server.games.result import Standing
from freecell_server.results.settlement import result_of, settle
from freecell_server.store.keys import games as keys
from tests.support.players import jobs_done, win_deal
from tests.support.waiting import eventually


async def test_a_result_is_judged_once_and_projected_as_it_stands(server, join):
    judged, projected = [], []

    async def judge(result):
        judged.append(result.record.id)
        return Standing(state="held", reason=typed("Too quick"))

    async def project(result):
        projected.append((result.standing.state, result.counts))

    server.arena.hooks.judges.append(judge)
    server.arena.hooks.projections.append(project)
    player = await join(server)
    game = await player.start(deal=1)
    await player.win(game)
    await server.settled(game["id"])
    await settle(server.arena, game["id"])
    result = await result_of(server.arena, game["id"])
    await server.arena.archive.set_standing(result.record, Standing())
    await server.settled(game["id"])

    assert judged == [game["id"]]
    assert projected == [("held", False), ("held", False), ("counted", True)]


async def test_a_practice_game_without_a_move_is_not_kept(server, join, redis):
    player = await join(server)
    unplayed, played = await player.start(deal=1), await player.start(deal=1)
    await player.play(unplayed, ["resign"])
    await player.play(played, ["1a", "resign"])
    for game in (unplayed, played):
        await server.settled(game["id"])
    assert redis.client.zrange(keys.history(player.id), 0, -1) == [played["id"]]
    assert redis.client.ttl(keys.archive(unplayed["id"])) > 0
    assert redis.client.ttl(keys.archive(played["id"])) == -1


async def test_a_game_whose_end_is_lost_while_it_is_judged_is_not_archived(server, join, redis):
    player, judged = await join(server), []
    game = await player.start(deal=1)
    await player.play(game, ["1a"])
    names = keys.game(game["id"]), keys.log(game["id"])
    replica = list(map(redis.client.dump, names))

    async def fail_over(result):
        for name, value in zip(names, replica, strict=True):
            redis.client.restore(name, 0, value, replace=True)
        judged.append(result.record.id)

    server.arena.hooks.judges.append(fail_over)
    await player.play(game, ["resign"])
    await eventually(lambda: judged)
    await jobs_done(server)
    resumed = (await player.ok("resume", game=game["id"]))["game"]
    assert (resumed["status"], resumed["seq"]) == ("playing", 1)


async def test_a_game_that_is_over_can_no_longer_be_unranked(server, join):
    unranked = []

    async def late_hint(result):
        unranked.append(await server.arena.games.unrank(result.record.id))

    server.arena.hooks.judges.append(late_hint)
    game_id = await win_deal(server, await join(server))
    assert (unranked, (await server.arena.games.get(game_id)).ranked) == ([False], True)
