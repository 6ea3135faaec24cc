from freecell_server.games.result import Standing
from freecell_server.results.settlement import result_of, set_standing, settle
from freecell_server.store.keys import games as keys


async def test_a_result_is_judged_once_and_projected_as_it_stands(server, join):
    judged, projected = [], []

    async def judge(result):
        judged.append(result.record.id)
        return Standing(state="held", reason="Too quick")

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
    await set_standing(server.arena, result.record, Standing())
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
