import asyncio
import re

from playwright.async_api import expect

from freecell_server.fair_play.reasons import typed
from freecell_server.games.result import Standing
from freecell_server.results.ratings.ledger import give
from freecell_server.results.ratings.skill import Skill, SkillChange
from freecell_server.runtime.calendar import add_days
from tests.support.accessibility import accessibility_faults, sideways_scroll
from tests.support.browser import PHONE, SMALLEST, settled
from tests.support.races import race_in, running_race
from tests.support.results import finish, guest, line_of, restand


def rows(page):
    return page.get_by_role("table", name="Leaderboard").locator("tbody tr")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def visit(visitors, server, path, player, **options):
    stored = {"token": player.token}
    page = await visitors.open(server.url + path, stored=stored, reduced_motion="reduce", **options)
    await settled(page)
    return page


async def test_browsing_a_live_daily_board_on_a_small_phone(server, join, visitors):
    today, ann = server.arena.today(), await join(server, name="Ann")
    players = [await guest(server) for _ in range(40)] + [ann.id]
    await asyncio.gather(*(finish(server, p, 100 + n, day=today) for n, p in enumerate(players)))
    page = await visit(visitors, server, "/leaderboard", ann, size=SMALLEST)
    await expect(rows(page)).to_have_count(26)
    await expect(rows(page).last).to_contain_text("41Ann2:20.0")
    assert await accessibility_faults(page) == []
    assert await sideways_scroll(page) == 0

    await button(page, "Next page").focus()
    record = await finish(server, await guest(server, "Newcomer"), 61.5, day=today, wasted=9)
    await expect(rows(page).first).to_contain_text("Newcomer")
    await expect(button(page, "Next page")).to_be_focused()
    links = rows(page).first.get_by_role("link")
    await expect(links.first).to_have_attribute("href", "/player/Newcomer")
    await expect(links.last).to_have_attribute("href", f"/game/{record.id}")

    await button(page, "Around me").click()
    await expect(page.get_by_text("30–42 of 42")).to_be_visible()
    await expect(rows(page).filter(has_text="Ann2:20.0")).to_be_in_viewport(ratio=1)
    await page.get_by_label("Moves").check()
    await expect(page.get_by_text("1–25 of 42")).to_be_visible()
    await button(page, "Next page").click()
    await expect(rows(page).last).to_contain_text("Newcomer")
    await expect(rows(page).first).to_be_in_viewport(ratio=1)
    await page.reload()
    await expect(rows(page).last).to_contain_text("Newcomer")


async def test_past_days_periods_deals_and_bots(server, join, visitors):
    server.clock.set(server.arena.calendar.begins_ms("2090-05-02") + 1_000_000)
    ann = await join(server, name="Ann")
    for back in (0, -1, -2):
        await finish(server, ann.id, 100 - back * 10, day=add_days("2090-05-02", back))
    await finish(server, await guest(server, "Robo", bot=True), day="2090-04-30")
    await finish(server, ann.id, 75, deal=617, variant="penguin")
    page = await visit(visitors, server, "/leaderboard?day=2090-13-45&offset=x", ann)

    await button(page, "Calendar").click()
    await button(page, "Previous month").click()
    last_of_april = button(page, "30 April 2090: 1 finisher, you won")
    await last_of_april.wait_for()
    assert await accessibility_faults(page) == []
    await last_of_april.click()
    await expect(rows(page)).to_contain_text(["Ann2:00.0"])
    await page.get_by_label("Bots").check()
    await expect(rows(page)).to_contain_text(["Robobot"])

    await page.get_by_role("tab", name="Week").click()
    await expect(rows(page)).to_contain_text(["Ann1792"])
    await button(page, "Previous week").click()
    await expect(rows(page)).to_contain_text(["Ann881"])
    await page.get_by_role("tab", name="Streak").click()
    await expect(rows(page)).to_contain_text(["Ann3 days"])

    await page.get_by_role("tab", name="Deal").click()
    await page.get_by_label("Game", exact=True).select_option("penguin")
    await page.get_by_label("Deal number").fill("617")
    await button(page, "Show").click()
    await expect(rows(page)).to_contain_text(["Ann1:15.0"])


async def test_racing_ghosts_then_sharing_the_result(server, join, visitors):
    ann = await join(server, name="Ann")
    for name, seconds in (("Fast", 600), ("Middling", 60_000), ("Slow", 70_000)):
        await finish(server, await guest(server, name), seconds)
    game = await ann.start(deal=1)
    server.clock.advance(700_000)
    page = await visit(
        visitors,
        server,
        f"/game/{game['id']}",
        ann,
        size=PHONE,
        permissions=["clipboard-read", "clipboard-write"],
    )
    strip = page.get_by_role("button", name=re.compile("^Ghosts"))
    await expect(strip).to_contain_text("Fast has finished")
    await strip.click()
    ghosts = page.get_by_role("dialog").get_by_role("listitem")
    await expect(ghosts).to_contain_text(["Leader, won in 10:00100%", "You0%", "Median"])
    assert await accessibility_faults(page) == []
    await page.get_by_label("Show them while I play").uncheck()
    await button(page, "Close").click()
    await expect(page.locator(".ghost-track")).to_be_hidden()

    await ann.play(game, line_of(1))
    result = page.get_by_role("region", name="Result")
    await expect(result).to_contain_text("2nd of 4 Ahead of 66%")
    await expect(result.get_by_role("img", name=re.compile("Yours is 10:00 to"))).to_be_visible()
    await button(page, "Share").click()
    await page.get_by_text("Copied").wait_for()
    shared = await page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(rf"FreeCell deal 1: .+ moves · #2 of 4\n{server.url}/deal/1", shared)


async def test_a_held_result_tells_its_player_why(server, join, visitors):
    async def judge(result):
        return Standing(state="held", reason=typed("No person plays this fast."))

    server.arena.hooks.judges.append(judge)
    ann = await join(server)
    game = await ann.start(deal=1)
    await ann.play(game, line_of(1)[:-1])
    page = await visit(visitors, server, f"/game/{game['id']}", ann)
    await ann.play(game, line_of(1)[-1:])
    result = page.get_by_role("region", name="Result")
    await expect(result).to_contain_text(re.compile("held.*a moderator.*No person plays this fast"))
    await expect(button(page, "Share")).to_have_count(0)
    assert await accessibility_faults(page) == []


async def test_a_profile(server, join, visitors):
    ann = await join(server, name="Ann")
    for seconds, deal in enumerate([1] * 8 + [9, 617, 2], 101):
        record = await finish(server, ann.id, seconds, deal=deal)
    await restand(server, record, "removed", "Copied.")
    await finish(server, ann.id, variant="penguin", won=False)
    for ranked in (True, False):
        await finish(server, ann.id, variant="penguin", ranked=ranked)
    for race in range(2):
        change = SkillChange(before=Skill(), after=Skill(mu=Skill().mu + race))
        await give(
            server.arena, ann.id, "freecell", f"race{race}", server.clock.now() + race, change
        )
    bob = await join(server)
    _, games = await running_race(server.clock, bob, ann, deal=1, variant="penguin")
    for wire, game in zip((bob, ann), games, strict=True):
        await wire.win(game)
    await race_in(ann, "finished")
    page = await visit(visitors, server, "/player/ann", ann, size=SMALLEST)

    figures = page.locator(".profile-figures")
    await expect(figures).to_contain_text("Played11Won10Win rate91%")
    await expect(figures).to_contain_text("Win streak0 best 10")
    await expect(figures.get_by_role("link", name="1:41.0")).to_be_visible()
    await expect(page.get_by_role("img", name="Rating over 2 races, from 1500")).to_be_visible()
    await expect(page.get_by_text("Copied.")).to_be_visible()
    assert await accessibility_faults(page) == []
    assert await sideways_scroll(page) == 0

    await button(page, "Show more").click()
    await expect(page.locator(".profile-games li")).to_have_count(11)
    await page.get_by_label("Find a deal").fill("9")
    deals = page.get_by_role("table", name="Bests by deal").locator("tbody td:first-child")
    await expect(deals).to_have_text(["9", "617"])
    await page.get_by_role("tab", name="Penguin").click()
    await expect(figures).to_contain_text("Played4Won3Win rate75%")
    await expect(page.locator(".profile-games .badge")).to_have_text(
        ["2nd of 2", "Won, unranked", "Won", "Gave up"]
    )
