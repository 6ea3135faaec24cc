import re

from playwright.async_api import expect

from tests.support.browser import PHONE, PHONE_SIDEWAYS, follow, settled, spare_pixels
from tests.support.waiting import eventually


def heading(page):
    return page.get_by_role("heading", level=1)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True).first


async def test_links_back_and_forward_work_without_loading_the_document_again(server, visitors):
    page = await visitors.open(server.url)
    await settled(page)
    await page.evaluate("window.sameDocument = true")
    # Safari has no such event.
    await page.evaluate("addEventListener('scrollend', (it) => it.stopPropagation(), true)")

    await link(page, "Rules").press("Enter")
    await expect(page).to_have_title("How to play · FreeCell Arena")
    await expect(link(page, "Rules")).to_have_attribute("aria-current", "page")
    await expect(page.get_by_role("main")).to_be_focused()
    await expect(page.get_by_role("main")).to_have_css("outline-style", "none")

    await link(page, "A short history").click()
    await link(page, "deal 11982").click()
    await expect(page.locator("[data-card]")).to_have_count(52)

    await page.go_back()
    await expect(page.get_by_role("heading", name="A short history")).to_be_in_viewport()
    await page.go_back()
    await expect(heading(page)).to_be_in_viewport()
    await page.go_back()
    await expect(heading(page)).to_have_text("Today’s FreeCell is ready")  # no newcomer by now
    await page.go_forward()
    await expect(heading(page)).to_have_text("How to play FreeCell")

    await page.evaluate("scrollTo(0, 700)")
    await eventually(lambda: page.evaluate("history.state?.scrollY === 700"), "the place is kept")
    await page.go_back()
    await eventually(lambda: page.evaluate("scrollY === 0"), "the home page is back")
    await page.go_forward()
    await eventually(lambda: page.evaluate("scrollY === 700"), "the place is back")
    assert await page.evaluate("window.sameDocument")


async def test_a_deep_link_opens_at_its_chapter_with_the_run_limits_of_the_rules(server, visitors):
    page = await visitors.open(f"{server.url}/rules#penguin")
    await expect(page.get_by_role("heading", name="Penguin")).to_be_in_viewport()
    await expect(page.locator("#seahaven")).to_contain_text("4 (2 filled at the deal)")
    rows = page.get_by_role("table", name="The longest run").locator("tbody tr")
    await expect(rows.nth(0).locator("td")).to_have_text(["0", "1", "2", "4", "8"])
    await expect(rows.nth(4).locator("td")).to_have_text(["4", "5", "10", "13", "13"])


async def test_addresses_that_lead_nowhere_say_so_plainly_and_offer_a_way_on(server, visitors):
    visitors.tolerate("status of 404")
    page, long = await visitors.open(f"{server.url}/player/%E0%A4"), "x" * 250
    main = page.get_by_role("main")
    await expect(main).to_contain_text("There is no page at this address")
    for path, words in {
        "/leaderboard?deal=9999999999": "Deals are numbered from 1 to 8,589,934,591.",
        f"/game/{long}": "is not valid",
        "/leaderboard?deal=nine": "Deals are numbered from 1 to",
        f"/race/{long}": "is not valid",
        f"/player/{long}": "That name is too long.",
        f"/friends/{long}": "is not valid",
        "/nowhere": "There is no page at this address",
        "/game/nothing": "Nothing here",
        "/deal/0": "Deals are numbered from 1 to 8,589,934,591",
    }.items():
        await follow(page, path)
        await expect(main).to_contain_text(words)
        await expect(main).not_to_contain_text(re.compile("`|should"))  # a validator's words
    await link(page, "Go to the home page").click()
    await expect(heading(page)).to_contain_text("One deal a day")


async def test_a_page_that_failed_to_load_can_be_tried_again(server, visitors):
    visitors.tolerate("rules-page.js")
    page = await visitors.open(server.url)
    await page.route("**/rules-page.js", lambda route: route.abort())
    await link(page, "Rules").click()
    await page.get_by_role("button", name="Try again").wait_for()
    await page.unroute_all()
    await page.get_by_role("button", name="Try again").click()
    await expect(heading(page)).to_have_text("How to play FreeCell")


async def test_on_a_phone_the_menu_opens_and_the_bar_leaves_the_table_its_room(server, visitors):
    page = await visitors.open(f"{server.url}/deal/1", size=PHONE, touch=True)
    await settled(page)
    main = page.get_by_role("main")
    assert await main.bounding_box() == {"x": 0, "y": 40, "width": 360, "height": 600}
    await page.set_viewport_size({"width": PHONE_SIDEWAYS[0], "height": PHONE_SIDEWAYS[1]})
    assert await main.bounding_box() == {"x": 44, "y": 0, "width": 800, "height": 390}

    await expect(link(page, "Rules")).to_be_hidden()
    await page.get_by_role("banner").get_by_role("button", name="Menu").tap()
    await link(page, "Rules").tap()
    await expect(heading(page)).to_have_text("How to play FreeCell")
    await expect(page.get_by_role("navigation", name="Site")).to_be_hidden()


async def test_the_theme_reaches_other_tabs_and_is_set_before_any_module_runs(server, visitors):
    visitors.tolerate("main.js")
    page = await visitors.open(f"{server.url}/invite")
    other = await page.context.new_page()
    await spare_pixels(other)
    await other.goto("/invite")
    await settled(other)
    await page.get_by_role("button", name="Dark theme").click()
    await expect(other.locator("html")).to_have_css("color-scheme", "dark")

    await page.route("**/main.js", lambda route: route.abort())
    await page.reload()
    await expect(page.locator("html")).to_have_css("color-scheme", "dark")


async def test_the_chooser_opens_a_numbered_deal_and_lists_it_once_begun(server, visitors):
    page = await visitors.open(f"{server.url}/play")
    await page.get_by_label("Game", exact=True).select_option("Eight Off")
    number = page.get_by_label("Deal number")
    await number.fill("six")
    await number.press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("Deals are numbered from 1")

    await number.fill("#11,982")
    await number.press("Enter")
    await expect(page).to_have_url(re.compile(r"/deal/11982\?variant=eight-off$"))
    game = await page.locator("[data-game]").get_attribute("data-game")
    await page.keyboard.type("1g")
    await eventually(lambda: has_moved(server, game), "the move is stored")

    await page.go_back()
    await expect(page.get_by_label("Game", exact=True)).to_have_value("eight-off")
    await expect(link(page, "Continue")).to_have_attribute("href", f"/game/{game}")


async def has_moved(server, game):
    return (await server.arena.games.get(game)).log
