import time

from playwright.async_api import expect

from freecell_engine import Game
from tests.support.browser import PHONE
from tests.support.positions import position
from tests.support.table import (
    card,
    click,
    drag,
    expect_board,
    figure,
    points,
    press,
    status_line,
)

#: 3♠ and 4♠ can go home but are not safe; the run of column 1 is one card too long to move.
START = position("9S 8H 7C", "TD", "KC 4S 3S", "8D", "QD 5H", cells="KD KH KS", home="2S")


async def test_a_drop_is_forgiving_a_wrong_one_is_explained_and_a_held_card_is_shown(sit):
    page = await sit(START)
    await expect(figure(page, "Run limit")).to_have_text("2")

    await drag(page, "9S", "TD")
    await expect(status_line(page)).to_have_text(
        "Only 2 cards can move: 1 free cell, no empty column"
    )
    await drag(page, "5H", "8D")
    await expect(status_line(page)).to_have_text("Only 7♣ or 7♠ goes on 8♦")
    await drag(page, "8H", "d")
    await expect(status_line(page)).to_have_text("A cell holds one card")
    await expect_board(page, START)

    seven, eight, neighbour = await points(page, "7C", "8D", "QD")
    await page.mouse.move(*seven)
    await page.mouse.down()
    await page.mouse.move(eight[0] * 0.4 + neighbour[0] * 0.6, eight[1] + 300)
    marked = "(marks) => marks.map(({ dataset }) => dataset.card ?? dataset.slot)"
    assert await page.locator(".target").evaluate_all(marked) == ["d", "8D"]
    await page.mouse.up()
    await expect_board(page, Game(START, ["14"]).board)

    await drag(page, "3S", "h")  # the first foundation, which is the clubs'
    await expect(card(page, "3S")).to_have_attribute("data-pile", "h")

    ((x, y),) = await points(page, "QD")
    on_top = f"document.elementFromPoint({x}, {y + 80}).dataset.card"
    assert await page.evaluate(on_top) == "5H"
    await page.mouse.move(x, y)
    await page.mouse.down()
    await expect(page.locator(".peeked")).to_have_count(1)
    assert await page.evaluate(on_top) == "QD"
    await expect(card(page, "QD").locator(".portrait")).to_be_visible()
    await page.mouse.up()
    assert await page.evaluate(on_top) == "5H"
    await expect(card(page, "QD").locator(".portrait")).to_be_hidden()


async def test_a_double_click_makes_one_move_at_most_but_a_card_can_leave_a_cell_at_once(sit):
    page = await sit(START)
    three, seven, cell, eight = await points(page, "3S", "7C", "d", "8D")
    for point in seven, cell, cell, eight:
        await page.mouse.click(*point)
    await expect_board(page, Game(START, ["1d", "d4"]).board)
    await page.keyboard.type("uu")
    await expect_board(page, START)

    await page.mouse.dblclick(*three)  # 4♠ now lies under the pointer, and could go home too
    await expect_board(page, Game(START, ["3h"]).board)
    await page.mouse.dblclick(*seven)
    await expect_board(page, Game(START, ["3h", "14"]).board)
    await page.keyboard.press("u")
    await page.mouse.click(*seven)
    await page.mouse.dblclick(eight[0], eight[1] + 60)
    await expect_board(page, Game(START, ["3h", "14"]).board)
    await expect(figure(page, "Moves")).to_have_text("5")


async def test_a_finger_drags_and_plays_with_one_tap_and_never_zooms(sit):
    page = await sit(START, size=PHONE, touch=True, stored={"one-tap": True})
    five, cell, seven, buried = await points(page, "5H", "d", "7C", "KC")
    screen = await page.context.new_cdp_session(page)
    for kind, spots in ("touchStart", [five]), ("touchMove", [cell]), ("touchEnd", []):
        touches = [{"x": x, "y": y} for x, y in spots]
        await screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    await page.touchscreen.tap(*seven)
    await expect_board(page, Game(START, ["5d", "14"]).board)

    await screen.send("Input.synthesizeTapGesture", {"x": buried[0], "y": buried[1], "tapCount": 2})
    assert await page.evaluate("[visualViewport.scale, `${getSelection()}`]") == [1, ""]


async def test_undo_takes_a_tap_just_after_a_quick_drag(sit):
    page = await sit(START, size=PHONE, touch=True)
    (x, y), (cell_x, cell_y) = await points(page, "5H", "d")
    undo = await page.get_by_role("button", name="Undo").bounding_box()
    screen = await page.context.new_cdp_session(page)
    began = time.time()

    async def touch(kind, ms, *spots):
        touches = [{"x": x, "y": y} for x, y in spots]
        event = {"type": kind, "touchPoints": touches, "timestamp": began + ms / 1000}
        await screen.send("Input.dispatchTouchEvent", event)

    await touch("touchStart", 0, (x, y))
    for step in range(1, 6):
        spot = x + (cell_x - x) * step / 5, y + (cell_y - y) * step / 5
        await touch("touchMove", 8 * step, spot)
    await touch("touchEnd", 44)
    await touch("touchStart", 200, (undo["x"] + 20, undo["y"] + 20))
    await touch("touchEnd", 240)
    await expect(figure(page, "Moves")).to_have_text("1")
    await expect_board(page, START)


async def test_input_goes_by_where_cards_belong_while_they_fly(sit):
    page = await sit(START, reduced_motion="no-preference")
    await expect_board(page, START)
    five, cell, seven, eight = await points(page, "5H", "d", "7C", "8D")
    screen = await page.context.new_cdp_session(page)
    await screen.send("Animation.setPlaybackRate", {"playbackRate": 0})
    for point in five, cell, seven, eight, cell:
        await page.mouse.click(*point)
    await expect(card(page, "5H")).to_have_class("playing-card flying held")
    await expect(card(page, "7C")).to_have_attribute("data-pile", "4")
    animated = await page.evaluate(
        """document.getAnimations().flatMap(({ effect }) => effect.getKeyframes())
            .flatMap(Object.keys)"""
    )
    assert set(animated) == {"transform", "offset", "computedOffset", "easing", "composite"}

    await page.emulate_media(reduced_motion="reduce")
    await page.keyboard.type("uu")
    assert await page.evaluate("document.getAnimations().length") == 0


async def test_a_click_need_not_send_a_card_home_and_can_be_a_whole_move(sit):
    page = await sit(START, stored={"click-home": False})
    await click(page, "3S", "d")
    await expect_board(page, Game(START, ["3d"]).board)
    await page.keyboard.press("u")

    await press(page, "Settings")
    await page.get_by_label("One-click play").check()
    await page.keyboard.press("Escape")
    seven, five = await points(page, "7C", "5H")
    await page.mouse.click(*seven)
    await expect_board(page, Game(START, ["14"]).board)
    await page.mouse.dblclick(*five)
    await expect_board(page, Game(START, ["14", "5d"]).board)
