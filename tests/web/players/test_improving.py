"""The profile's answer to "am I improving?"."""

from playwright.async_api import expect

from freecell_server.store.keys.tags import DAY_MS
from tests.support.accessibility import accessibility_faults, sideways_scroll
from tests.support.browser import PHONE
from tests.support.results import finish


async def test_plots_filters_and_another_try_at_a_lost_deal(server, clock, visitors, join):
    ann = await join(server, name="Ann")
    await finish(server, ann.id, 300.5, deal=1, wasted=9)
    clock.advance(62 * DAY_MS)
    await finish(server, ann.id, 120.5, deal=1)
    await finish(server, ann.id, deal=617, won=False)
    page = await visitors.open(server.url + "/player/Ann", stored={"token": ann.token}, size=PHONE)
    await expect(page.get_by_role("img", name=": 5:00; ")).to_be_visible()
    await expect(page.get_by_text("a win took 2:00, ")).to_be_visible()
    await expect(page.get_by_text("still rating")).to_have_count(0)
    await expect(page.get_by_role("img", name="moves, par")).to_be_visible()
    await expect(page.locator(".trend-grades")).to_contain_text("Hard2 of ")

    games = page.locator(".profile-games li")
    await expect(games).to_have_count(3)
    await page.get_by_label("Won", exact=True).check()
    await expect(games).to_have_count(2)
    await page.get_by_label("Unwon").check()
    await expect(games).to_have_count(1)
    assert (await accessibility_faults(page), await sideways_scroll(page)) == ([], 0)
    await page.get_by_role("link", name="Try again").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text("Deal 617")
