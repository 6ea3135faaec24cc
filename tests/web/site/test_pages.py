"""Every route, with people and results on it: accessible in both themes, and narrow enough."""

import json
import os

import pytest
from playwright.async_api import expect

from freecell_server.players.names import LONGEST_NAME
from freecell_web.built import read_build
from tests.support.accessibility import accessibility_faults, sideways_scroll
from tests.support.browser import PHONE, follow, settled
from tests.support.clubs import found
from tests.support.friends import befriend
from tests.support.languages import MADE_UP, clipped_text, switch_language, unmarked_words
from tests.support.races import race_in, race_now
from tests.support.tournaments import duel

#: As wide as a name can be, with nowhere to break it.
WIDE_NAME = "W" * LONGEST_NAME

TOURS = {
    "alone": [
        *("/", "/play", "/rules", "/daily", "/daily?variant=penguin", "/nowhere"),
        *("/deal", "/deal/617", "/game/{won}", "/game/{locked}", "/import", "/gauntlet"),
        *("/puzzle", "/puzzle/daily", "/rush", "/journey", "/medals"),
    ],
    "together": [
        *("/race", "/race/{race}", "/race/{running}", "/race/{raced}", "/race/{raced}?compare"),
        *("/leaderboard", "/player/{name}", "/friends", "/friends/{friend_link}"),
        *("/watch", "/watch/{name}", "/tournament", "/tournament/{tournament}"),
        "/tournament/{duel}",
    ],
    "organising": [
        *("/club", "/club/{club}", "/club/{club}?tab=season&table=handicap"),
        *("/club/{club}?tab=members", "/club/{club}?tab=settings", "/join/{club_link}"),
        *("/about", "/privacy", "/moderation", "/moderation/{won}", "/admin", "/owner/unknown"),
        *("/account", "/link/{link}", "/invite", "/invite/unknown"),
    ],
}


@pytest.fixture
async def evening(server, join):
    """Ann has won the daily, and so has her rival, who is now at another and hosts a race."""
    ann, rival = await join(server, name="Ann"), await join(server, name=WIDE_NAME)
    await befriend(ann, rival)
    for player in (ann, rival):
        won = await player.start(daily=True)
        await player.win(won)
        await server.settled(won["id"])
    raced, game = await race_now(server.clock, ann, strength=1)
    await ann.win(game)
    await race_in(ann, "finished")
    running, _ = await race_now(server.clock, rival, strength=1)
    club = await found(ann, rival, name=WIDE_NAME)
    tournament = (await rival.ok("tournament.create", format="live", deals=2, name=WIDE_NAME))[
        "tournament"
    ]
    await rival.ok("tournament.join", tournament=tournament["id"])
    return {
        "tournament": tournament["id"],
        "duel": await duel(rival, ann, deals=3),
        "club": club["id"],
        "club_link": (await found(rival, name=WIDE_NAME))["code"],
        "token": ann.token,
        "names": [
            ann.name,
            rival.name,
            *(one["name"] for one in (await ann.ok("rivals"))["rivals"]),
        ],
        "raced": raced["id"],
        "running": running["id"],
        "name": rival.name,
        "won": won["id"],
        "locked": (await rival.start(daily=True, variant="penguin"))["id"],
        "race": (await rival.ok("race.create", deal=1))["race"]["id"],
        "friend_link": (await rival.ok("friends.link"))["code"],
        "link": (await rival.ok("link.create"))["code"],
    }


def test_the_tours_visit_every_route():
    paths = [path for tour in TOURS.values() for path in tour]
    assert [route.path for route in read_build().routes if not any(map(route.matches, paths))] == []


@pytest.mark.parametrize("tour", TOURS)
async def test_pages_pass_axe_and_fit_the_smallest_phone(server, visitors, evening, tour):
    visitors.tolerate("status of 404.*/nowhere")
    first, *rest = (path.format(**evening) for path in TOURS[tour])
    page = await visitors.open(
        server.url + first, stored={"token": evening["token"]}, reduced_motion="reduce"
    )
    faults = {}
    for path in (first, *rest):
        if path != first:
            await page.goto(path)
        await settled(page)
        found = await accessibility_faults(page, card_faces=path == "/deal/617")
        if excess := await sideways_scroll(page):
            found.append(f"{excess} px too wide")
        if found:
            faults[path] = found
    assert not faults, faults


@pytest.mark.parametrize("language", os.environ.get("TEST_LANGUAGES", MADE_UP).split())
async def test_every_word_is_in_the_catalogue_and_has_room(server, visitors, evening, language):
    """`TEST_LANGUAGES="de ar"` looks at real ones, and `TEST_PICTURES=folder` photographs them."""
    page = await visitors.open(
        f"{server.url}/about", size=PHONE, stored={"token": evening["token"]}
    )
    await settled(page)
    await switch_language(page, language)
    faults = {}
    for number, path in enumerate(path for tour in TOURS.values() for path in tour):
        await follow(page, path.format(**evening))
        await settled(page)
        found = [f"clipped: {text}" for text in await clipped_text(page)]
        if language == MADE_UP:
            found += await unmarked_words(page, *evening["names"], "(Home)", "(End)")
        if found:
            faults[path] = found
        if folder := os.environ.get("TEST_PICTURES"):
            await page.screenshot(path=f"{folder}/{language}-{number:02}.png", full_page=True)
    assert not faults, json.dumps(faults, indent=1, ensure_ascii=False)


async def test_the_inbox_passes_the_same_checks(server, visitors, evening):
    page = await visitors.open(
        f"{server.url}/invite", size=PHONE, stored={"token": evening["token"]}
    )
    await settled(page)
    await switch_language(page, MADE_UP)
    await page.locator(".bell").click()
    await page.locator(".inbox [data-kind=duel]").wait_for()
    await page.locator(".inbox-settings summary").click()
    await settled(page)
    assert await unmarked_words(page, *evening["names"]) == []
    assert (await clipped_text(page), await accessibility_faults(page)) == ([], [])


async def test_the_checks_notice_planted_faults(server, visitors):
    page = await visitors.open(f"{server.url}/invite")
    await settled(page)
    await page.get_by_role("heading", level=1).evaluate(
        "({ style }) => Object.assign(style, { color: 'black', width: '400px' })"
    )
    (fault,) = await accessibility_faults(page)
    assert fault.startswith("color-contrast")
    assert await sideways_scroll(page) > 0


async def test_with_text_at_twice_the_size_pages_keep_their_menu_and_their_width(
    server, visitors, evening
):
    page = await visitors.open(size=PHONE)
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32, "fixed": 26}})
    await page.add_init_script(f"localStorage['freecell.token'] = '{json.dumps(evening['token'])}'")
    await page.goto(f"{server.url}/about")
    await expect(page.locator("body")).to_have_css("font-size", "32px")
    faults = {}
    for path in (path for tour in TOURS.values() for path in tour):
        await follow(page, path.format(**evening))
        await settled(page)
        await expect(page.locator(".menu-button")).to_be_in_viewport(ratio=0.99)
        if await page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            faults[path] = await clipped_text(page)
    assert not faults, json.dumps(faults, indent=1)
