"""Races in real browsers."""

import re

from playwright.async_api import expect

from freecell_engine import Game, deal
from freecell_server.contests.races.rules import COUNTDOWN_MS
from tests.support.accessibility import accessibility_faults, sideways_scroll
from tests.support.browser import PHONE, follow, on_lan
from tests.support.contest_pages import give_up, skip_countdown, visit, win
from tests.support.races import cards, lobby, race_event, racer, rivals_win, running_race
from tests.support.table import expect_board, game_id, shown_piles, table

__all__ = ["rivals_win"]

HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


async def press(page, name):
    await page.get_by_role("button", name=name).click()


async def test_a_race_by_link_from_lobby_to_rematch(server, servers, visitors, join, clock):
    other = await servers()
    host = await join(server, name="Ann")
    ann = await visit(visitors, server.url + "/race", host)
    await press(ann, "Create a race")
    await expect(ann.get_by_role("button", name="Start the race")).to_be_disabled()
    link = await ann.get_by_label("Link to this race").input_value()

    friend = await join(server)
    bob = await visit(visitors, on_lan(link.replace(server.url, other.url)), friend, size=PHONE)
    await press(bob, "Change name")
    await bob.get_by_label("Name", exact=True).fill("<b>Bob</b>")
    await press(bob, "Save")
    await expect(bob.get_by_text("Joining as <b>Bob</b>")).to_be_visible()
    await press(bob, "Join the race")
    await expect(ann.locator(".race-roster li")).to_contain_text(["Ready", "<b>Bob</b>Ready"])
    await press(bob, "Good luck!")
    await expect(ann.get_by_role("log")).to_have_text("<b>Bob</b> Good luck!")
    assert await sideways_scroll(bob) == 0
    await press(bob, "Show a QR code")
    await expect(bob.get_by_role("img", name="QR code")).to_be_visible()
    await press(ann, "Start the race")
    await expect(bob.get_by_text("Keep this page in view")).to_be_visible()
    assert await bob.locator("[data-card]").count() == 0
    await skip_countdown(clock, ann)
    assert await shown_piles(ann) == await shown_piles(bob)
    await expect(bob.get_by_role("dialog")).to_have_count(0)
    await expect(ann.get_by_role("button", name="Hint")).to_have_count(0)

    first_game = await game_id(bob)
    await bob.reload()
    await expect(table(bob)).to_have_attribute("data-game", first_game)
    await win(ann, host)
    await expect(bob.get_by_label("Standings").locator("li").first).to_have_text(
        re.compile("Ann.*:")
    )
    await press(ann, "Watch the others")
    await expect(table(ann)).to_have_attribute("data-game", first_game)
    await give_up(bob)
    await expect(bob.locator(".ending")).to_contain_text("You came 2nd of 2.")
    await expect(bob.locator(".ending")).to_contain_text("You 0–1 Ann")
    await expect(ann.get_by_role("table").locator("tbody tr")).to_contain_text(["Ann", "Gave up"])
    await expect(ann.locator(".rank[data-rank]")).to_have_text(["1"])

    await press(ann, "Rematch")
    await press(bob, "Join the rematch")
    await expect(ann.locator(".race-countdown")).not_to_be_empty()
    await skip_countdown(clock, bob)
    assert await shown_piles(ann) == await shown_piles(bob)
    await ann.close()
    assert await game_id(bob) != first_game
    assert await accessibility_faults(bob) == []


async def test_a_hidden_page_is_not_ready_and_gets_no_cards(server, visitors, join, clock):
    host, guest = await join(server), await join(server)
    race_id = await lobby(host, daily=True)
    page = await visit(visitors, f"{server.url}/race/{race_id}", guest)
    await press(page, "Join the race")
    await race_event(host, lambda race: len(race["racers"]) == 2)
    assert await accessibility_faults(page) == []
    for hidden in (True, False, True):
        host.events.clear()
        await page.evaluate(HIDE, hidden)
        await race_event(host, lambda race, hidden=hidden: racer(race, guest)["ready"] != hidden)

    await host.ok("race.start", race=race_id)
    clock.advance(COUNTDOWN_MS)
    await cards(host, race_id)
    await expect(page.get_by_text("you got no cards")).to_be_visible()
    await expect(page.get_by_role("link", name="Play the daily")).to_be_visible()
    assert await page.locator("[data-card]").count() == 0


async def test_a_watcher_sees_the_boards_side_by_side_and_enlarges_one(
    server, visitors, join, clock
):
    ann, bob = await join(server, name="Ann"), await join(server, name="Bob")
    race_id, (anns, game) = await running_race(clock, ann, bob, open_boards=True)
    page = await visitors.open(f"{server.url}/race/{race_id}", reduced_motion="reduce")
    await expect(table(page)).to_have_count(2)
    left, right = [await one.bounding_box() for one in await table(page).all()]
    assert left["y"] == right["y"]

    await press(page, "Enlarge Bob")
    assert (await table(page).last.bounding_box())["width"] > 1.9 * right["width"]
    await bob.win(game)
    await expect(table(page).last.locator("[data-pile=h]")).to_have_count(52)
    await expect(page.get_by_label("Standings").locator("li").first).to_contain_text("Bob")

    await follow(page, f"/game/{anns['id']}")
    await page.get_by_role("link", name="See the whole race").click()
    heads = page.locator(".race-board-head")
    await expect(heads.locator("a.player-link")).to_have_text(["Ann"])  # Bob has finished
    stepping = heads.get_by_role("link", name="step through it")
    await expect(stepping).to_have_attribute("href", f"/game/{anns['id']}")

    race_id, _ = await running_race(clock, ann, bob, open_boards=False)
    await follow(page, f"/race/{race_id}")
    await expect(page.get_by_text("The host has kept the cards hidden")).to_be_visible()


async def test_one_person_races_a_bot_on_a_numbered_deal(server, visitors, clock, rivals_win):
    page = await visitors.open(server.url + "/race?variant=bakers", reduced_motion="reduce")
    await page.get_by_text("Numbered").click()
    await page.get_by_label("Deal number").fill("zero")
    await press(page, "Create a race")
    await expect(page.get_by_role("alert")).to_contain_text("Deals are numbered")
    await page.get_by_label("Deal number").fill("1")
    await press(page, "Create a race")
    await page.get_by_label("Rival", exact=True).select_option("8")
    await press(page, "Add a bot")
    await press(page, "Start the race")
    await skip_countdown(clock, page)
    await expect_board(page, Game(deal(1, "bakers")).board)
    clock.advance(5 * 60_000)
    await expect(page.get_by_label("Standings").locator("[data-status=won]")).to_contain_text("bot")


async def test_quick_match_offers_ghosts_then_finds_an_opponent_and_rates(
    server, visitors, join, clock
):
    bob = await join(server, name="Bob")
    solo = await bob.start(deal=617)
    await bob.win(solo)
    await server.settled(solo["id"])
    page = await visitors.open(server.url + "/race", reduced_motion="reduce")
    await press(page, "Find an opponent")
    await page.evaluate("() => { const now = Date.now; Date.now = () => now() + 15000 }")
    await expect(page.get_by_role("link", name="Race ghosts")).to_have_attribute(
        "href", "/deal/617"
    )

    await bob.ok("match.find")
    race_id = (await bob.event("match.found"))["race"]["id"]
    await skip_countdown(clock, page)
    await bob.win(await cards(bob, race_id))
    await give_up(page)
    await expect(page.locator(".ending")).to_contain_text(re.compile(r"Your rating is 13\d\d \(−"))
    await page.get_by_role("link", name="New opponent").click()
    await expect(page.get_by_text("Looking for an opponent")).to_be_visible()
    await expect(page.get_by_text("Your rating after 1 race")).to_be_visible()
