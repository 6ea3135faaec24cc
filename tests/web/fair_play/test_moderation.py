import time

import pytest
from playwright.async_api import expect

from freecell_server.fair_play import rulings
from tests.support.accessibility import accessibility_faults, sideways_scroll
from tests.support.browser import follow, settled, tap_at
from tests.support.results import column

PHONE = (390, 844)


async def is_sound(page):
    return (await accessibility_faults(page), await sideways_scroll(page)) == ([], 0)


async def test_from_a_report_to_a_ruling_and_its_reversal_on_a_phone(servers, visitors, join):
    server = await servers(fair_play=True)
    meg, cheat = await join(server, name="Meg"), await join(server, name="<b>Cy</b>")
    await meg.ok("account.claim", password="a long password")
    game = await cheat.start(deal=1)
    await cheat.win(game)
    await server.settled(game["id"])

    page = await visitors.open(
        f"{server.url}/moderation", size=PHONE, stored={"token": meg.token}, reduced_motion="reduce"
    )

    def press(name, role="button"):
        return page.get_by_role(role, name=name).last.click()

    await expect(page.get_by_text("This is for the site's moderators")).to_be_visible()
    fetched = await page.evaluate("performance.getEntriesByType('resource').map((r) => r.name)")
    files = {url.rpartition("/")[2].partition("-")[0] for url in fetched}
    assert files & {"moderation", "desk", "case"} == {"moderation"}
    await follow(page, "/player/%3Cb%3ECy%3C%2Fb%3E")
    await press("More: <b>Cy</b>")
    await press("Report")
    await press("Send report")

    await rulings.appoint(server.arena, "Meg")
    await press("Menu")
    await press("Moderation 2 waiting", "link")
    await expect(page.locator(".case-card")).to_contain_text("A move every")
    assert await is_sound(page)
    await press("Replay", "link")
    await expect(page.locator("[data-card]")).to_have_count(52)
    assert await is_sound(page)
    await press("Play from here")
    await expect(page.locator(".play-figures")).to_be_visible()
    await page.go_back()
    await press("Let it count")
    await expect(page.get_by_text("No result is held or reported")).to_be_visible()
    assert await column(meg, "deal", deal=1) == [cheat.id]

    await press("Players (1)", "tab")
    await expect(page.locator(".case-card")).to_contain_text("<b>Cy</b>")
    await press("Ban")
    await page.get_by_label("Reason").fill("Rude")
    await page.keyboard.press("Enter")
    await expect(page.locator(".site-bar .waiting")).to_have_count(0)
    assert await column(meg, "deal", deal=1) == []

    await press("Log", "tab")
    await page.get_by_role("listitem").filter(has_text="Meg banned").get_by_role("button").click()
    await press("Lift the ban")
    await expect(page.locator(".list")).to_contain_text("Meg lifted the ban on <b>Cy</b>")
    await press("Close")
    await page.get_by_label("Look up").fill(f"{server.url}/game/{game['id']}?at=3")
    await press("Find")
    await expect(page.get_by_role("dialog")).to_contain_text("counted")
    assert await is_sound(page)

    await rulings.stand_down(server.arena, "Meg")
    await expect(page.locator(".moderation-link")).to_have_count(0)


async def test_the_site_says_who_runs_it(servers, visitors):
    name = "The Oak Street Card Players' Association"
    server = await servers(
        site_name=name, contact="oak@cards.example", announcement="<i>Closed</i> on Friday."
    )
    page = await visitors.open(server.url, size=PHONE)
    await expect(page.locator(".announcement")).to_have_text("<i>Closed</i> on Friday.")
    await page.get_by_role("link", name="About", exact=True).click()
    await expect(page).to_have_title(f"About · {name}")
    href = await page.get_attribute("link[rel=manifest]", "href")
    manifest = (await server.get(href.removeprefix(server.url))).json
    assert (manifest["name"], manifest["short_name"]) == (name, name)
    contact = page.get_by_role("link", name="oak@cards.example")
    await expect(contact).to_have_attribute("href", "mailto:oak@cards.example")
    assert await is_sound(page)

    await page.get_by_role("button", name="Dismiss the announcement").click()
    await page.goto("/privacy")
    await settled(page)
    await expect(page.get_by_text("deleted after 60 days away")).to_be_visible()
    await expect(page.locator(".announcement")).to_be_hidden()


@pytest.mark.parametrize("touch", [False, True])
async def test_a_double_tap_rules_on_one_result(servers, visitors, join, touch):
    server = await servers(fair_play=True)
    meg, cheat = await join(server, name="Meg"), await join(server)
    await meg.ok("account.claim", password="a long password")
    await rulings.appoint(server.arena, "Meg")
    for deal in (1, 2, 3):
        game = await cheat.start(deal=deal)
        await cheat.win(game)
        await server.settled(game["id"])
    page = await visitors.open(
        f"{server.url}/moderation", size=PHONE, touch=touch, stored={"token": meg.token}
    )
    box = await page.get_by_role("button", name="Let it count").first.bounding_box()
    place = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    await page.evaluate("addEventListener('click', (click) => (window.counted = click.detail))")

    began = time.time()
    await (tap_at(page, place, began) if touch else page.mouse.click(*place))
    await expect(page.locator(".case-card")).to_have_count(2)
    await expect(page.locator("[aria-busy]")).to_have_count(0)
    if touch:  # the next case's button now lies under the finger
        # Safari does not count taps, and Chromium does not count one as late as this.
        await tap_at(page, place, began + 0.45)
    else:
        await page.mouse.down(click_count=2)
        await page.mouse.up(click_count=2)
    assert await page.evaluate("counted") == (1 if touch else 2)
    await page.get_by_role("tab", name="Log").click()
    await expect(page.get_by_text("Meg cleared a result")).to_have_count(1)
    assert (await meg.ok("moderation.queue"))["total"] == 2
