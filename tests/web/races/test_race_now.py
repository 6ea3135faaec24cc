"""Racing with nobody else there, and what a watcher gets."""

import re

from playwright.async_api import expect

from freecell_engine import Game, deal
from tests.support.accessibility import accessibility_faults, sideways_scroll
from tests.support.browser import PHONE, TELEVISION, follow
from tests.support.contest_pages import skip_countdown, visit, win
from tests.support.friends import befriend
from tests.support.lines import winning_line
from tests.support.races import cards, go, lobby, race_event, racer, running_race
from tests.support.table import expect_piles, expect_status, table
from tests.web.races.test_races import press

LINE = winning_line(Game(deal(1)).board)

NAMES_CUT = """(names) => names.filter((name) => {
    const [own, room] = [name, name.closest(".fit-name")].map((one) => one.getBoundingClientRect());
    return own.right > room.right + 1 || name.getClientRects().length > 1;
}).map((name) => name.textContent)"""


async def test_a_lone_newcomer_on_a_phone_beats_the_weakest_rival_for_good(
    server, servers, visitors, join, clock
):
    ann = await join(server, name="Ann")
    page = await visit(visitors, server.url, ann, size=PHONE)
    await page.get_by_role("link", name="Race now").click()
    await expect(page.locator(".race-roster li")).to_contain_text(["Ann", "Dawdle", "Tumble"])
    await skip_countdown(clock, page)
    await expect(page.get_by_label("Standings").get_by_text("bot")).to_have_count(3)
    await win(page, ann)
    await expect(page.locator(".ending")).to_contain_text("You came 1st of 4.")
    await expect(page.locator(".ending")).to_contain_text("You 1–0 Dawdle")
    await expect(page.get_by_role("link", name="Race Magpie")).to_be_visible()
    assert await sideways_scroll(page) == 0

    await follow(page, "/player/Ann")
    weakest = page.locator(".rival-ladder li").first
    await expect(weakest).to_contain_text(re.compile("Dawdle.*Beaten.*1 ahead, 0 behind"))
    assert await accessibility_faults(page) == []
    elsewhere = await join(await servers(), token=ann.token)
    assert (await elsewhere.ok("rivals"))["rivals"][0]["beaten"]


async def test_race_now_offers_one_who_is_looking_and_giving_up_says_what_it_costs(
    server, visitors, join, clock
):
    ann, bob = await join(server), await join(server)
    await bob.ok("match.find")
    page = await visit(visitors, server.url + "/race", ann)
    await page.get_by_role("link", name="Race now").click()
    await page.get_by_role("link", name="Race them").click()
    race_id = (await bob.event("match.found"))["race"]["id"]  # before the clock skips past him
    await skip_countdown(clock, page)
    await expect_status(page, "playing")

    await cards(bob, race_id)
    await bob.close()
    await press(page, "Give up")
    await expect(page.get_by_label("Standings")).to_contain_text("away")
    await press(page.get_by_role("dialog"), "Close")
    await press(page, "Give up")
    await expect(page.get_by_role("dialog")).to_contain_text("and win if they do not")
    await press(page.get_by_role("dialog"), "Close")
    await win(page, ann)
    await expect(page.locator(".ending")).to_contain_text("Ratings change once both games are over")


async def test_a_lobby_says_whom_it_waits_for_who_will_see_and_which_day_it_deals(
    server, visitors, join, clock
):
    ann, bob = await join(server, name="Ann"), await join(server, name="Bob")
    await befriend(ann, bob)
    race_id = await lobby(ann, daily=True)
    await ann.ok("challenge", name="Bob", race=race_id)
    page = await visit(visitors, f"{server.url}/race/{race_id}", ann)
    await expect(page.get_by_text("Waiting for Bob to join.")).to_be_visible()
    await page.get_by_role("radiogroup").get_by_text("Nobody").click()
    await expect(page.get_by_text("no cards until the race ends")).to_be_visible()
    await press(page, "Change name")
    await page.get_by_label("Name", exact=True).fill("Annie")
    await press(page, "Save")
    await expect(page.locator(".race-roster")).to_contain_text("Annie")

    clock.set(server.arena.calendar.ends_ms(server.arena.today()))
    await expect(page.get_by_text("Midnight has passed")).to_be_visible()
    await bob.ok("race.join", race=race_id)
    await ann.start(daily=True)
    await press(page, "Start the race")
    await skip_countdown(clock, page)
    await expect(page.get_by_text("You had already seen this daily")).to_be_visible()


async def test_a_friend_on_a_phone_sees_the_cards_and_a_stranger_the_story(
    server, visitors, join, clock
):
    ann, bob, cy = [await join(server, name=name) for name in ("Ann", "Bob", "Cy")]
    await befriend(ann, cy)
    race_id, (anns, bobs) = await running_race(clock, ann, bob, deal=1)
    await ann.play(anns, LINE[:10])
    await race_event(bob, lambda race: racer(race, ann)["moves"] == 10)
    url = f"{server.url}/race/{race_id}"
    friend, stranger = (
        await visit(visitors, url, cy, size=PHONE),
        await visitors.open(url, size=PHONE),
    )
    await expect(table(friend)).to_have_attribute("data-game", anns["id"])
    await expect_piles(friend, Game(deal(1), LINE[:10]).board)
    await expect(stranger.get_by_text("Only a racer’s friends and clubmates see")).to_be_visible()
    await expect(stranger.locator(".race-changes")).to_contain_text("Ann gets ahead first.")

    clock.advance(60_000)
    await bob.play(bobs, LINE[:30])
    await expect(stranger.locator(".race-changes")).to_contain_text("Bob takes the lead from Ann.")
    await expect(stranger.locator(".race-gap")).to_have_text(
        re.compile(r"Bob is \d+ seconds? ahead of Ann")
    )
    await expect(stranger.locator(".course-lines path")).to_have_count(2)
    await expect(stranger.locator("[data-card]")).to_have_count(0)
    assert await sideways_scroll(stranger) == 0
    assert await accessibility_faults(stranger) == []
    await friend.get_by_role("link", name="step through it").click()
    await press(friend, "Step back")
    await expect_piles(friend, Game(deal(1), LINE[:9]).board)
    await friend.close()

    await bob.play({**bobs, "seq": 30}, LINE[30:])
    await ann.play({**anns, "seq": 10}, ["resign"])
    moment = stranger.locator(".race-moment")
    await expect(moment).to_contain_text(
        re.compile(r"Decided at 1:\d\d, when Bob took the lead from Ann")
    )
    await moment.get_by_role("link").click()
    await expect_piles(
        stranger.locator(f".card-table[data-game='{anns['id']}']"), Game(deal(1), LINE[:10]).board
    )


async def test_the_big_screen_cuts_no_name(server, visitors, join, clock):
    names = ("W" * 24, "Magnificent Mongoose 482", "Cy")
    wires = [await join(server, name=name) for name in names]
    race_id = await lobby(*wires, open_boards=True)
    screen = await visitors.open(f"{server.url}/race/{race_id}?screen", size=TELEVISION)

    async def are_whole(count):
        shown = screen.locator(".screen-stage .fit-name bdi")
        await expect(shown).to_have_count(count)
        await screen.evaluate(
            "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
        )
        return await shown.evaluate_all(NAMES_CUT) == []

    assert await are_whole(3)
    await go(clock, race_id, *wires)
    assert await are_whole(5)
