from datetime import date


async def test_a_link_names_the_player_as_text_and_spoils_nothing(server, join):
    player = await join(server, name="Zoë O'Neil")
    game = await player.start(daily=True)
    number = (await server.arena.games.get(game["id"])).record.deal
    page = await server.get(f"/game/{game['id']}")
    day = date.fromisoformat(game["day"])
    assert f"Zoë O&#x27;Neil is playing the FreeCell daily of {day.day} {day:%B %Y}" in page.text
    assert str(number) not in page.text


async def test_pages_that_cannot_be_previewed_still_load(server):
    assert "Baker&#x27;s Game deal 617" in (await server.get("/deal/617?variant=bakers")).text
    for path, status in [("/deal/0", 200), ("/game/nothing", 200), ("/nothing", 404)]:
        page = await server.get(path)
        assert (page.status, "<html" in page.text) == (status, True)


async def test_a_bot_is_marked_in_every_preview(server, join):
    bot = await join(server, name="Deep", bot=True)
    game, race = await bot.start(deal=1), (await bot.ok("race.create"))["race"]
    for path in (f"/game/{game['id']}", f"/race/{race['id']}", "/player/Deep"):
        assert "Deep (bot)" in (await server.get(path)).text


async def test_a_links_own_address_keeps_its_query(server):
    page = await server.get("/deal/617?variant=bakers")
    assert f'property="og:url" content="{server.url}/deal/617?variant=bakers"' in page.text
