"""Playing with the server stopped."""

import re
from urllib.parse import urlsplit

from playwright.async_api import expect

from freecell_engine import Game, deal
from freecell_solver.rating import grade
from tests.support.accessibility import accessibility_faults
from tests.support.browser import PHONE, follow, settled
from tests.support.lines import winning_line
from tests.support.servers import local_server
from tests.support.table import expect_board, expect_status, game_id, line_for, play, press, table
from tests.support.waiting import eventually

#: A deal with a short line.
SHORT = 25904


async def visit(visitors, url):
    """A visitor whose browser has kept the site."""
    visitors.tolerate_outage()
    visitors.tolerate("fetching the script")
    page = await visitors.open(url, size=PHONE, service_workers="allow", reduced_motion="reduce")
    await eventually(lambda: page.evaluate("!!navigator.serviceWorker.controller"), "it is kept")
    return page


async def test_with_the_server_stopped_games_are_dealt_won_and_reopened(redis, visitors):
    async with local_server(redis.url) as server:
        page = await visit(visitors, f"{server.url}/daily")
        await settled(page)
        name = await page.locator(".account-link").text_content()
        await page.get_by_role("button", name="Start", exact=True).click()
        daily = await game_id(page)
        start = (await server.arena.games.get(daily)).record.start()
        first = winning_line(Game(start).board)[:3]
        await play(page, start, first[:1])
        await follow(page, "/gauntlet")
        await press(page, "Start a run")
        gauntlet = await game_id(page)

    await page.context.set_offline(True)
    await page.goto("/daily")
    await expect_board(page, Game(start, first[:1]).board)
    await play(page, Game(start, first[:1]).board, first[1:])
    await follow(page, "/gauntlet")
    await expect(table(page)).to_have_attribute("data-game", gauntlet)
    await follow(page, "/leaderboard")
    await expect(page.get_by_role("heading", name="You are offline")).to_be_visible()
    assert await accessibility_faults(page) == []
    await page.get_by_role("link", name="Play a random deal").click()
    await expect(page).to_have_url(re.compile(r"/deal/\d+"))
    await page.goto("/deal?grade=5")
    await table(page).wait_for()
    assert grade(deal(int(page.url.rpartition("/")[2]))) == 5

    # So far each new page believed in its network, and gave the server two seconds to come back.
    await page.add_init_script("Object.defineProperty(navigator, 'onLine', { value: false })")
    await page.goto("/deal/5?variant=penguin")
    await expect_board(page, Game(deal(5, "penguin")).board)

    await follow(page, "/deal/617?cells=2")
    await expect_board(page, Game(deal(617, cells=2)).board)
    await expect(page.locator("[data-slot=c]")).to_have_count(0)

    line = line_for(SHORT)
    await follow(page, f"/deal/{SHORT}")
    await expect(page.locator("[data-slot=c]")).to_have_count(1)
    await play(page, deal(SHORT), line[:5])
    await press(page, "Hint")
    await expect(page.get_by_text("begun offline has no hints")).to_be_visible()
    await page.goto("/")
    await page.get_by_role("listitem").filter(has_text=f"Deal {SHORT}").get_by_role("link").click()
    await expect_board(page, Game(deal(SHORT), line[:5]).board)
    await play(page, Game(deal(SHORT), line[:5]).board, line[5:])
    await expect_status(page, "won")
    assert await accessibility_faults(page) == []
    await page.get_by_role("link", name="Review").click()
    await expect(page.get_by_text("A review needs the server")).to_be_visible()

    async with local_server(redis.url, port=urlsplit(server.url).port) as server:
        await page.context.set_offline(False)
        await expect(page.get_by_text("Sent 1 game that you played offline")).to_be_visible()
        await expect(page).to_have_url(re.compile(r"/game/(?!offline)"))
        await server.settled(urlsplit(page.url).path.rpartition("/")[2])
        await follow(page, f"/player/{name}")
        await expect(page.get_by_text("Won offline")).to_have_count(1)
        assert (await server.arena.games.get(daily)).seq == 3
