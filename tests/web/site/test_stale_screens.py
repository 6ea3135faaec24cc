"""A page that is left open does not go on saying what has stopped being true."""

from playwright.async_api import expect

from freecell_server.fair_play.rulings import rule_on_game
from freecell_server.store.keys.tags import DAY_MS, HOUR_MS
from tests.support.browser import spare_pixels
from tests.support.results import finish, restand
from tests.support.table import figure, status_line


async def another_tab(page, path):
    tab = await page.context.new_page()
    await spare_pixels(tab)
    await tab.goto(path)
    return tab


async def test_at_midnight_today_is_the_new_day(server, clock, join, visitors):
    midnight = (clock.now() // DAY_MS + 1) * DAY_MS
    clock.set(midnight - HOUR_MS)
    ann, day = await join(server, name="Early Ann"), server.arena.today()
    await finish(server, ann.id, day=day)
    board = await visitors.open(f"{server.url}/leaderboard")
    home, dated = await another_tab(board, "/"), await another_tab(board, f"/leaderboard?day={day}")
    for page in (board, home, dated):
        await expect(page.get_by_role("table")).to_contain_text("Early Ann")

    clock.set(midnight + 1000)
    await board.clock.set_system_time(await board.evaluate("Date.now() / 1000") + 3601)
    await expect(board.get_by_text("Nobody is on this board")).to_be_visible()
    await expect(board.locator(".board-stepper h2")).to_have_text("Today")
    await expect(home.get_by_text("Today’s leaders")).to_be_hidden()
    await expect(dated.locator(".board-stepper h2")).not_to_have_text("Today")
    await expect(dated.get_by_role("table")).to_contain_text("Early Ann")


async def test_a_held_notice_goes_when_the_result_is_cleared(server, join, visitors):
    ann = await join(server)
    game = await ann.start(daily=True)
    await ann.win(game)
    await server.settled(game["id"])
    record = (await server.arena.games.get(game["id"])).record
    await restand(server, record, "held", "Very fast.")
    daily = await visitors.open(f"{server.url}/daily", stored={"token": ann.token})
    replay, home = await another_tab(daily, f"/game/{record.id}"), await another_tab(daily, "/")
    for page in (daily, replay, home):
        await expect(page.get_by_text("result is held")).to_be_visible()

    await rule_on_game(server.arena, record.id, "counted")
    for page in (daily, replay, home):
        await expect(page.get_by_text("result is held")).to_have_count(0)
    await expect(daily.get_by_role("region", name="Your result")).to_contain_text(
        "First on the board"
    )


async def test_the_clock_stops_for_a_watcher_who_is_shut_out(server, join, visitors):
    ann = await join(server)
    game = await ann.start(deal=1)
    page = await visitors.open()
    await page.clock.install()
    await page.goto(f"{server.url}/game/{game['id']}")
    await expect(status_line(page)).to_contain_text("watching live")
    await ann.ok("privacy", privacy="nobody")
    await expect(status_line(page)).not_to_contain_text("watching live")
    shown = await figure(page, "Time").text_content()
    await page.clock.run_for(3000)
    assert await figure(page, "Time").text_content() == shown


async def test_a_profile_keeps_up_with_the_time(server, clock, join, visitors):
    midnight = (clock.now() // DAY_MS + 1) * DAY_MS
    clock.set(midnight - 2 * HOUR_MS)
    ann = await join(server, name="Ann")
    await finish(server, ann.id, day=server.arena.today())
    clock.set(midnight + DAY_MS - 2 * HOUR_MS - 600_000)
    page = await visitors.open()
    await page.clock.install()
    await page.goto(f"{server.url}/player/Ann")
    streak = page.locator(".profile-figures div", has_text="Daily streak").locator("dd")
    await expect(streak).to_have_text("1")
    await expect(page.locator(".profile-games time")).to_have_text("23 hours ago")

    clock.advance(HOUR_MS)
    await page.clock.fast_forward(HOUR_MS)
    await expect(page.locator(".profile-games time")).to_have_text("yesterday")
    clock.advance(2 * HOUR_MS)
    await page.clock.fast_forward(2 * HOUR_MS)
    await expect(streak).to_have_text("0 best 1")


async def test_the_home_pages_place_and_share_follow_the_board(server, join, visitors):
    ann, day = await join(server, name="Ann"), server.arena.today()
    game = await ann.start(daily=True)
    server.clock.advance(600_000)
    await ann.win(game)
    await server.settled(game["id"])
    page = await visitors.open(
        server.url, stored={"token": ann.token}, permissions=["clipboard-read", "clipboard-write"]
    )
    heading = page.get_by_role("heading", level=1)
    await expect(heading).to_have_text("You have won today’s deal")
    # The server began today, so the days before had no deal.
    await expect(page.locator(".home-streak a[href]")).to_have_count(1)

    await finish(server, (await join(server, name="Bob")).id, 100, day=day)
    await expect(page.get_by_role("table")).to_contain_text("Bob")
    await expect(heading).to_have_text("You are 2nd of 2 today")
    await page.get_by_role("button", name="Share").click()
    await expect(page.get_by_text("Copied, ready to paste")).to_be_visible()
    assert "#2 of 2" in await page.evaluate("navigator.clipboard.readText()")


async def test_a_held_daily_that_is_cleared_next_day_is_won_at_once(server, clock, join, visitors):
    ann, day = await join(server), server.arena.today()
    game = await ann.start(daily=True)
    await ann.win(game)
    await server.settled(game["id"])
    await restand(server, (await server.arena.games.get(game["id"])).record, "held", "Very fast.")
    clock.advance(DAY_MS)
    page = await visitors.open(server.url, stored={"token": ann.token, "welcomed": True})
    mark = page.locator(f".home-streak a[href='/daily?day={day}']")
    await expect(mark).to_be_visible()
    await expect(mark).not_to_have_attribute("data-won", "true")

    await rule_on_game(server.arena, game["id"], "counted")
    await expect(mark).to_have_attribute("data-won", "true")
