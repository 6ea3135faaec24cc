import re

from playwright.async_api import expect

from freecell_server.store.keys.tags import DAY_MS, HOUR_MS
from tests.support.browser import follow


def start_button(page):
    return page.get_by_role("button", name="Start", exact=True)


async def test_the_daily_is_one_click_from_home_hidden_until_start_and_practised_after(
    server, visitors, join
):
    ann = await join(server, name="Ann")
    page = await visitors.open(server.url, stored={"token": ann.token})
    await page.get_by_role("link", name="Play today’s deal").click()
    await expect(page.get_by_role("main")).to_contain_text("Playing as Ann")
    await expect(page.locator("[data-card]")).to_have_count(0)
    assert (await ann.ok("daily"))["attempt"] == "open"

    await start_button(page).click()
    await expect(page.locator("[data-card]")).to_have_count(52)
    attempt = (await ann.ok("daily"))["game"]
    await page.goto("/daily")
    await expect(page.locator("[data-game]")).to_have_attribute("data-game", attempt)

    game = await ann.start(daily=True, variant="penguin")
    await ann.play(game, ["resign"])
    await follow(page, "/daily?variant=penguin")
    await expect(page.get_by_role("heading", level=1)).to_have_text("Today’s Penguin")
    await expect(start_button(page)).to_have_count(0)
    await page.get_by_role("button", name="Play again, unranked").click()
    practice = await page.locator("[data-game]").get_attribute("data-game")
    assert not (await ann.ok("resume", game=practice))["game"]["ranked"]


async def test_the_changeover_is_told_in_local_time_by_the_servers_clock(
    server, clock, visitors, join
):
    midnight = (clock.now() // DAY_MS + 1) * DAY_MS
    clock.set(midnight - HOUR_MS // 2)
    ann = await join(server)
    late_game = await ann.start(daily=True)
    page = await visitors.open(
        f"{server.url}/daily?variant=bakers",
        stored={"token": ann.token},
        timezone_id="Asia/Tokyo",
        locale="en-GB",
    )
    await expect(page.get_by_role("timer")).to_have_text(re.compile(r"in 29:\d\d, at 09:00"))
    yesterday = await page.locator(".daily-start .eyebrow").text_content()

    clock.set(midnight + 1000)
    await page.clock.set_system_time(await page.evaluate("Date.now() / 1000") + 1801)
    await expect(page.get_by_role("timer")).to_contain_text("in 23:59:")
    await expect(page.locator(".daily-start .eyebrow")).not_to_have_text(yesterday)

    await page.get_by_text("Today’s other games").click()
    await page.get_by_role("link", name="FreeCell", exact=True).click()
    await page.get_by_role("link", name="Continue").click()
    await expect(page.locator("[data-game]")).to_have_attribute("data-game", late_game["id"])
