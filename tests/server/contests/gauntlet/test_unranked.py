async def test_a_win_that_has_lost_its_ranking_does_not_lengthen_a_run(server, ann):
    game = await ann.start(gauntlet=True)
    await server.arena.games.unrank(game["id"])
    await ann.win(game)
    gauntlet = await ann.ok("gauntlet")
    assert (gauntlet["wins"], gauntlet["longest"]) == (0, 0)
