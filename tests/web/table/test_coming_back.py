"""What the player did is still there after a lost connection, a closed tab, Back or a reload."""

from playwright.async_api import expect

from freecell_engine import Game, deal
from tests.support.browser import spare_pixels, type_ahead
from tests.support.lines import board_of
from tests.support.table import (
    expect_board,
    expect_status,
    game_id,
    line_for,
    press,
    status_line,
    table,
)


async def go_offline(page, link):
    link.cut()
    await expect(page.locator("body")).to_have_attribute("data-connection", "offline")


async def click_logo(page):
    await page.get_by_role("banner").locator("a[href='/']").first.click()
    await expect(page.locator(".home-hero")).to_be_visible()


async def expect_game(page, game):
    await expect(table(page)).to_have_attribute("data-game", game)


async def test_what_was_played_offline_goes_out_from_the_home_page(sit, player, link):
    page = await sit("/deal/2?variant=seahaven", url=link.url)
    tabs = {"won": page}
    for name, path in [("begun", "/deal/617"), ("overtaken", "/deal/618")]:
        tabs[name] = await page.context.new_page()
        await spare_pixels(tabs[name])
        await tabs[name].goto(path)
    games = {name: await game_id(tab) for name, tab in tabs.items()}
    await go_offline(page, link)
    await type_ahead(page, "".join(line_for(2, "seahaven")))
    await expect(status_line(page)).to_contain_text("Your win will be sent")
    await tabs["begun"].keyboard.type("1a2b")
    await tabs["overtaken"].keyboard.type("1a")
    home = await page.context.new_page()
    await spare_pixels(home)
    for tab in tabs.values():
        await tab.close()
    await player.play({"id": games["overtaken"], "seq": 0}, ["resign"])

    link.mend()
    await home.goto("/")
    await expect(home.get_by_text("Deal 2: Your win has been sent.")).to_be_visible()
    await expect(home.get_by_text("Deal 618: This game had been given up")).to_be_visible()
    await expect(home.locator(".open-game")).to_have_text(
        ["Deal 617FreeCell · 2 moves · 5% solved"]
    )
    assert (await player.ok("resume", game=games["won"]))["game"]["status"] == "won"
    assert "unsent" not in await home.evaluate("Object.keys(localStorage).join()")


async def test_offline_the_table_comes_back_and_giving_up_is_told(sit, player, link):
    page = await sit("/deal/617", url=link.url)
    game = await game_id(page)
    await go_offline(page, link)
    await press(page, "Hint")
    await expect(status_line(page)).to_contain_text("out of reach")
    link.mend()
    await expect(page.locator("body")).to_have_attribute("data-connection", "online")
    await expect(status_line(page)).not_to_contain_text("out of reach")

    await go_offline(page, link)
    for played in ([], ["1a"]):
        await type_ahead(page, "".join(played))
        await click_logo(page)
        await page.go_back()
        await expect_board(page, Game(deal(617), played).board)
    await press(page, "New game")
    await press(page, "Give up this game")
    await press(page, "Give up")
    await expect(status_line(page)).to_contain_text("You gave up. That will be sent")
    link.mend()
    await expect_status(page, "resigned")
    log = await player.ok("log", game=game)
    assert [entry["action"] for entry in log["actions"]] == ["1a", "resign"]


async def test_back_and_reload_keep_a_result(sit, player):
    page = await sit("/deal/2?variant=seahaven")
    game, result = await game_id(page), page.get_by_role("region", name="Result")
    await type_ahead(page, "".join(line_for(2, "seahaven")))
    await expect_status(page, "won")
    await click_logo(page)
    for come_back in (page.go_back, page.reload):
        await come_back()
        await expect(result).to_contain_text("You won")
        await expect_game(page, game)
    assert (await player.ok("games.open"))["games"] == []

    await result.get_by_role("link", name="Play again").click()
    await expect_status(page, "playing")
    assert await game_id(page) != game


async def test_a_reload_stays_in_a_hinted_or_an_unranked_daily(site, player, visitors):
    options = {"stored": {"token": player.token}, "reduced_motion": "reduce"}
    page = await visitors.open(f"{site.url}/daily", **options)
    await press(page, "Start")
    hinted = await game_id(page)
    await player.ok("hint", game=hinted, unrank=True)
    await page.reload()
    await expect_game(page, hinted)

    await click_logo(page)
    await page.get_by_role("link", name="Daily", exact=True).click()
    offer = page.get_by_role("link", name="Continue")
    await expect(offer).to_have_attribute("href", f"/game/{hinted}")
    await player.play({"id": hinted, "seq": 0}, ["resign"])
    await press(page, "Play again, unranked")
    practice = (await player.ok("resume", game=await game_id(page)))["game"]
    await page.keyboard.type("1a")
    await page.reload()
    await expect_game(page, practice["id"])
    await expect_board(page, Game(board_of(practice), ["1a"]).board)


async def test_back_finds_the_table_even_if_the_next_page_could_not_be_fetched(sit, link):
    page = await sit("/deal/617", url=link.url)
    await page.route("**/static/**", lambda route: route.abort())
    await go_offline(page, link)
    await page.keyboard.type("1a")
    await page.get_by_role("banner").locator("a[href='/']").first.click()
    await expect(page.get_by_text("Check your connection")).to_be_visible()
    await page.go_back()
    await expect_board(page, Game(deal(617), ["1a"]).board)
