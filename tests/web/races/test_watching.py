"""A race on the big screen, and what is shown of it afterwards."""

import re

import pytest
from playwright.async_api import expect

from freecell_engine import Game, deal
from tests.support.accessibility import accessibility_faults
from tests.support.browser import PHONE, TELEVISION
from tests.support.lines import winning_line
from tests.support.races import go, lobby, race_event, race_in, racer, running_race
from tests.support.slow_link import slow_link
from tests.support.table import expect_piles

LINE = winning_line(Game(deal(1)).board)

SKIP_RESULTS = """() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 15_000;
}"""


@pytest.fixture
async def link(server, visitors):
    visitors.tolerate_outage()
    async with slow_link(server.url) as link:
        yield link


def after(moves):
    return Game(deal(1), LINE[:moves]).board


def board_of(page, game):
    return page.locator(f".card-table[data-game='{game['id']}']")


async def test_an_untouched_big_screen_from_lobby_to_rematch(server, visitors, join, clock, link):
    ann, bob, cy = [await join(server, name=name) for name in ("Ann", "<b>Bob</b>", "Cy")]
    race_id = await lobby(ann, bob, deal=1, open_boards=True)
    screen = await visitors.open(
        f"{link.url}/race/{race_id}?screen", size=TELEVISION, reduced_motion="no-preference"
    )
    await expect(screen.get_by_role("img", name="The link as a QR code")).to_be_visible()
    await cy.ok("race.join", race=race_id)
    await expect(screen.get_by_role("listitem")).to_have_text(["Ann", "<b>Bob</b>", "Cy"])
    await ann.ok("privacy", privacy="nobody")

    anns, bobs, cys = await go(clock, race_id, ann, bob, cy)
    await expect(board_of(screen, cys)).to_be_visible()
    await expect(board_of(screen, bobs)).to_be_visible()
    await expect(board_of(screen, anns)).to_have_count(0)
    assert await accessibility_faults(screen) == []

    link.cut()
    await expect(screen.get_by_text("This screen will catch up")).to_be_visible()
    await cy.play(cys, LINE[:30])
    link.mend()
    await expect(screen.locator("[aria-posinset='1']")).to_have_text(re.compile(r"^1Cy\d\d%$"))
    await expect_piles(board_of(screen, cys), after(30))

    await bob.play(bobs, LINE)
    await expect(screen.get_by_role("status").first).to_contain_text("<b>Bob</b> finishes 1st in")
    await ann.play(anns, ["resign"])
    await cy.play({**cys, "seq": 30}, ["resign"])
    await expect(screen.get_by_role("heading", name="<b>Bob</b> wins")).to_be_visible()
    await expect(screen.locator("figcaption")).to_contain_text("The lead changed once")

    abandoned = (await ann.ok("race.rematch", race=race_id))["race"]["id"]
    await expect(screen.get_by_text("A rematch is gathering")).to_be_visible()
    await screen.evaluate(SKIP_RESULTS)
    await expect(screen.get_by_role("heading", name="1 racer")).to_be_visible()
    await ann.ok("race.leave", race=abandoned)
    await expect(screen.get_by_role("heading", name="<b>Bob</b> wins")).to_be_visible()

    for wire in (ann, bob, cy):
        rematch = (await wire.ok("race.rematch", race=race_id))["race"]
    await expect(screen).to_have_url(f"{link.url}/race/{rematch['id']}?screen")
    await expect(screen.locator("[data-scene=lobby], [data-scene=race]")).to_be_visible()


async def test_a_hosts_big_screen_takes_no_cards_and_shows_none(server, visitors, join, clock):
    ann, bob, cy = [await join(server) for _ in range(3)]
    race_id = await lobby(ann, bob, cy)
    await ann.close()
    url = f"{server.url}/race/{race_id}?screen"
    screen = await visitors.open(url, size=TELEVISION, stored={"token": ann.token})
    await expect(screen.locator("[role=listitem].faint")).to_have_text([ann.name])
    await race_event(
        bob, lambda race: racer(race, ann)["connected"] and not racer(race, ann)["ready"]
    )
    await screen.get_by_role("button", name="Start the race").click()
    clock.set((await race_in(bob, "countdown"))["starts_ms"])
    assert racer(await race_in(bob, "running"), ann)["status"] == "absent"
    await expect(screen.get_by_role("list", name="Standings").get_by_text("0%")).to_have_count(2)
    await expect(screen.locator("[data-card]")).to_have_count(0)


async def test_a_finished_race_is_shared_and_replayed_side_by_side(server, visitors, join, clock):
    ann, bob, cy = [await join(server, name=name) for name in ("Ann", "Bob", "Cy")]
    race_id, (anns, bobs, cys) = await running_race(clock, ann, bob, cy, deal=1)
    await cy.ok("privacy", privacy="nobody")
    await cy.play(cys, ["resign"])
    await ann.play(anns, LINE[:20])
    clock.advance(100_000)
    await bob.play(bobs, LINE)
    await ann.play({**anns, "seq": 20}, ["resign"])
    await race_in(ann, "finished")

    url = f"{server.url}/race/{race_id}"
    page = await visitors.open(url, size=PHONE, permissions=["clipboard-read", "clipboard-write"])
    await expect(page.locator(".course-band bdi").first).to_have_text("Ann")
    await expect(page.locator("figcaption")).to_contain_text("changed once, last to Bob at 1:4")
    await page.get_by_role("button", name="Share").click()
    await page.get_by_text("Copied").wait_for()
    assert re.fullmatch(
        rf"FreeCell race · 3 racers\n🥇 Bob · 1:4\S+\n3\. Ann · Gave up\n3\. Cy · Gave up\n{url}",
        await page.evaluate("navigator.clipboard.readText()"),
    )

    await page.get_by_role("link", name="Replay side by side").click()
    await expect(page).to_have_url(f"{url}?compare={bobs['id']},{anns['id']}")
    await expect(page.locator(".card-table")).to_have_count(2)
    await page.locator(".replay-clock-track").click()  # its middle
    await expect_piles(board_of(page, bobs), after(0))
    await expect_piles(board_of(page, anns), after(20))
    await page.get_by_label("Second game").select_option(label="3rd · Cy")
    await expect(page.get_by_text("Cy has restricted who may watch")).to_be_visible()
    await page.get_by_label("Speed").select_option("16")
    await page.get_by_role("button", name="Play").click()
    await expect_piles(board_of(page, bobs), after(len(LINE)))
