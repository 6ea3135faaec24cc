"""The table under what browsers and systems do to pages."""

from collections import Counter

import pytest
from playwright.async_api import expect

from freecell_engine import Game, deal
from tests.support.accessibility import sideways_scroll
from tests.support.browser import PHONE
from tests.support.table import card, expect_board, figure, points, press, status_line

#: As a browser's translation does it, but for every text, so that nothing hangs on its manners.
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
        node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
    }
}"""
PIXELS = """async (png) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const { width, height } = picture;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    return canvas.getImageData(0, Math.floor(height * 0.41), width, 1).data.join();
}"""
#: The keys at the places of 1, A, 2, B and U.
CODES = ("Digit1", "KeyA", "Digit2", "KeyB", "KeyU")


async def test_a_translated_page_goes_on_counting(sit):
    page = await sit("/deal/617")
    await page.keyboard.type("1a1a")
    await expect(status_line(page)).to_contain_text("Cell a already holds")
    await expect(figure(page, "Moves")).to_have_text("1")
    await page.evaluate(TRANSLATE)
    time, moves = page.locator(".play-figures dd").nth(0), page.locator(".play-figures dd").nth(1)
    await page.keyboard.type("2b9h")
    await expect(moves).to_have_text("2")
    await expect(status_line(page)).to_have_text("FreeCell has no column 9")
    await expect(time).not_to_have_text(await time.inner_text())
    assert await card(page, "JD").evaluate("(card) => card.translate") is False
    await press(page, "Pause")
    await page.get_by_role("dialog").get_by_role("button", name="Pause").click()
    await expect(page.locator("[data-key=p]")).to_have_text("Go on")


@pytest.mark.parametrize(
    ("keys", "codes"),
    [("1ф2иг", CODES), ("1α2βθ", CODES), ("&aébu", ("Digit1", "KeyQ", *CODES[2:]))],
    ids=["russian", "greek", "french"],
)
async def test_keys_work_on_other_layouts(sit, keys, codes):
    page = await sit("/deal/617")
    devtools = await page.context.new_cdp_session(page)
    for key, code in zip(keys, codes, strict=True):
        await devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
    await expect(figure(page, "Moves")).to_have_text("2")
    await expect_board(page, Game(deal(617), ["1a"]).board)


@pytest.mark.parametrize("system", ["light", "dark"])
@pytest.mark.parametrize("forced", ["dark", "colours"])
async def test_cards_and_empty_places_can_be_told_apart_in_forced_colours(sit, forced, system):
    options = {"forced_colors": "active"} if forced == "colours" else {}
    page = await sit("/deal/1", theme=system, stored={"theme": "light"}, **options)
    if forced == "dark":
        devtools = await page.context.new_cdp_session(page)
        await devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})

    async def across(locator):
        """The colours that are on the screen, along a line through a card's first row of pips."""
        row = await page.evaluate(PIXELS, list(await locator.screenshot()))
        values = list(map(int, row.split(",")))
        return [tuple(values[at : at + 3]) for at in range(0, len(values), 4)]

    (paper, _), (black, _) = Counter(await across(card(page, "6S"))).most_common(2)
    _, (red, _) = Counter(await across(card(page, "6H"))).most_common(2)
    # No page can refuse a browser that forces dark on a light system. Its cards are dark.
    assert min(paper) > 200 or (forced, system) == ("dark", "light")
    assert abs(sum(paper) - sum(black)) > 450
    assert max(black) - min(black) < 20
    assert red[0] - max(red[1:]) > 120
    edge, *inside = map(sum, await across(page.locator("[data-slot=a]")))
    assert edge - inside[len(inside) // 2] > 90


async def test_with_text_twice_as_large_a_phone_can_still_be_played_on(sit):
    page = await sit("/deal/617", size=PHONE, touch=True)
    await page.evaluate("document.documentElement.style.fontSize = '200%'")
    await page.keyboard.type("1a")
    for name in "Undo", "Settings", "Menu":
        await expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    await page.get_by_role("button", name="Undo").tap()
    await expect_board(page, deal(617))
    assert (await card(page, "JD").bounding_box())["width"] >= 28
    assert await sideways_scroll(page) == 0


async def test_arabic_mirrors_the_page_but_not_the_table(sit):
    page = await sit("/deal/617?lang=ar")
    await expect(page.locator("html")).to_have_attribute("dir", "rtl")
    (cell, _), (home, _), (first, _), (last, _) = await points(page, *"ah18")
    assert cell < home
    assert first < last
    assert await sideways_scroll(page) == 0


async def test_cards_can_carry_the_letters_of_the_language(sit):
    page = await sit("/deal/617")
    await press(page, "Settings")
    switches = await page.get_by_role("switch").count()
    english = await card(page, "QD").locator(".rank").get_attribute("d")
    await page.goto("/deal/617?lang=de")
    await page.locator("[data-key=s]").click()
    await expect(page.get_by_role("switch")).to_have_count(switches + 1)
    await expect(card(page, "QD").locator(".rank")).to_have_attribute("d", english)
    await page.get_by_role("switch").nth(2).check()
    await expect(card(page, "QD").locator(".rank")).not_to_have_attribute("d", english)
    await page.keyboard.press("Escape")
    await page.keyboard.type("1a2a")
    await expect(status_line(page)).to_contain_text("B♦")
