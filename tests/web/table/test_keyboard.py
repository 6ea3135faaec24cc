from playwright.async_api import expect

from freecell_engine import Game
from tests.support.positions import position
from tests.support.table import card, expect_board, figure, press, status_line

START = position("KS 9S 8H 7C", "QD 5H", "", "")


async def test_typed_moves_follow_the_contract(sit):
    page = await sit(START)
    for keys, move in [
        ("1a", "1a"),
        ("1A", "1a"),
        ("23", "23v1"),
        ("23v1", "23v1"),
        ("23\n\n", "23v1"),
        ("13\n", "13v3"),
        ("132", "13v2"),
        ("13v2", "13v2"),
        ("13v1 ", "13v1"),
    ]:
        await page.keyboard.type(keys)
        await expect_board(page, Game(START, [move]).board)
        await page.keyboard.type("u")
    await expect(figure(page, "Moves")).to_have_text("9")

    await page.keyboard.type("13")
    await expect(status_line(page)).to_contain_text("how many cards? Enter moves 3")
    await page.keyboard.press("Escape")
    await page.keyboard.type("134")
    await expect(status_line(page)).to_have_text("Column 1 does not end in a run of 4")
    await page.keyboard.type("9h")
    await expect(status_line(page)).to_have_text("FreeCell has no column 9")
    await expect_board(page, START)

    await page.keyboard.type("1a 1b ")
    await press(page, "Undo")
    await page.keyboard.type("2c\n")  # the spare Enter must not press Undo again
    await expect_board(page, Game(START, ["1a", "2c"]).board)


async def test_a_screen_reader_can_play(sit):
    page = await sit(START)
    spoken = page.locator(".play-voice [aria-live]")
    named = page.get_by_role("application", name="FreeCell table").get_by_role
    await expect(named("button", name="Column 2: Queen of diamonds, 5 of hearts")).to_be_visible()
    await named("button", name="8 of hearts, column 1").dispatch_event("click")
    await expect(spoken).to_have_text("Picked up 8 of hearts.")
    await named("button", name="Column 3: empty").dispatch_event("click")
    await expect(spoken).to_have_text("8 of hearts and 1 more card to column 3.")
    await expect(card(page, "7C")).to_have_accessible_name("7 of clubs, column 3")

    await page.keyboard.type("x")
    await expect(spoken).to_contain_text("Needed next: Ace of clubs, column 5;")
    await expect(page.locator(".needed")).to_have_count(4)
