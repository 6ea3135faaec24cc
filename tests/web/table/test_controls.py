"""The toolbar, its dialogs, and what the status line says."""

import re

from playwright.async_api import expect

from freecell_engine import Game, deal, legal_moves
from freecell_protocol.games import Layout
from tests.support.accessibility import accessibility_faults, sideways_scroll
from tests.support.browser import PHONE, follow
from tests.support.contest_pages import win
from tests.support.lines import board_of
from tests.support.results import finish, guest
from tests.support.table import (
    card,
    drag,
    expect_board,
    expect_piles,
    expect_status,
    figure,
    game_id,
    line_for,
    play,
    points,
    press,
    status_line,
    table,
    tap,
)
from tests.support.waiting import eventually


async def test_undo_redo_and_restart_survive_a_reload(sit):
    page = await sit("/deal/617")
    first = await game_id(page)
    await page.keyboard.type("1a2b3c")
    await press(page, "Undo")
    await page.reload()
    await expect_board(page, Game(deal(617), ["1a", "2b"]).board)
    assert await game_id(page) == first

    await page.keyboard.press("Control+z")
    await press(page, "Redo")
    await page.keyboard.press("r")
    await expect_board(page, Game(deal(617), ["1a", "2b", "3c"]).board)
    await press(page, "Restart")
    await expect_board(page, deal(617))
    await expect(figure(page, "Moves")).to_have_text("5")
    await expect(page.get_by_role("button", name="Undo")).to_be_disabled()


async def test_a_new_game_asks_before_a_ranked_one_is_given_up(sit, player):
    page = await sit("/deal/617")
    first = await game_id(page)
    await page.keyboard.type("1an")
    await press(page, "New random deal")
    await press(page, "Keep playing")
    await expect_status(page, "playing")

    await press(page, "New game")
    await page.get_by_label("Game", exact=True).select_option("Penguin")
    await page.get_by_label("Play deal number").fill("8589934592")
    await press(page, "Play")
    await expect(page.get_by_role("alert")).to_contain_text("from 1 to 8,589,934,591")
    assert await accessibility_faults(page) == []
    await page.get_by_label("Play deal number").fill("#11,982")
    await press(page, "Play")
    await press(page, "Give up")
    await expect(page).to_have_url(re.compile(r"/deal/11982\?variant=penguin$"))
    await expect(page.get_by_role("heading", level=1)).to_have_text("Deal 11982")
    await expect_board(page, Game(deal(11982, "penguin")).board)
    assert (await player.ok("resume", game=first))["game"]["status"] == "resigned"

    await press(page, "New game")
    await press(page, "New random deal")
    await expect(page).to_have_url(re.compile(r"/deal/(?!11982\?)\d+\?variant=penguin$"))


async def test_a_hint_is_shown_on_the_cards_and_costs_the_ranking(sit):
    page = await sit("/deal/1")
    await expect(figure(page, "Par")).to_have_text(re.compile(r"^\d\d$"))
    await press(page, "Hint")
    await expect(status_line(page)).to_have_text(
        re.compile(r"^Move .*\. This move .* now unranked\.$")
    )
    await expect(page.locator(".play-about")).to_contain_text("Unranked")
    source = await page.locator(".hinted").first.get_attribute("data-pile")
    target = await page.locator(".hint-target").evaluate(
        "({dataset}) => dataset.pile ?? dataset.slot"
    )
    assert source + target in legal_moves(deal(1))
    await page.keyboard.type(source + target)
    await expect(page.locator(".hinted, .hint-reason")).to_have_count(0)


async def test_the_light_asks_first_and_then_follows_the_position(sit):
    page = await sit("/deal/1", stored={"outlook": True})
    light = page.locator(".outlook")
    await press(page, "Winnable?")
    await press(page, "Turn it on")
    await expect(light).to_have_text("Winnable")
    await page.keyboard.type("1a1b1c1d")
    await expect(light).to_have_text("Lost")
    await page.keyboard.type("t")
    await expect(status_line(page)).to_contain_text("This position cannot be won. Undo")
    await press(page, "Restart")
    await expect(light).to_have_text("Winnable")


async def test_settings_take_effect_and_persist(sit):
    page = await sit("/deal/617")
    await page.add_init_script(
        """window.tones = 0;
        const { start } = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };"""
    )
    await press(page, "Settings")
    for label in "Colour-blind deck", "Left-handed layout", "Sounds":
        await page.get_by_label(label).check()
    await page.get_by_role("dialog").get_by_text("Dark").click()
    assert await accessibility_faults(page) == []
    await page.reload()
    await expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    await expect(card(page, "JD").locator(".pip").first).to_have_css("fill", "rgb(255, 255, 255)")
    (cell, _), (foundation, _) = await points(page, "a", "h")
    assert foundation < cell

    async def heard():
        await page.keyboard.type("1au")
        return await page.evaluate("tones")

    await eventually(heard, "a move makes a sound")


async def test_the_table_can_be_made_calm_and_easy_to_read_and_reach(sit, site, player):
    await finish(site, await guest(site), deal=618)
    page = await sit("/deal/618", size=PHONE, touch=True)
    pressures = figure(page, "Time"), figure(page, "Par"), page.locator(".ghost-strip")
    for each in pressures:
        await expect(each).to_be_visible()
    rank = card(page, "KD").locator(".rank")
    usual = await rank.bounding_box()
    name = "(slot) => getComputedStyle(slot, '::before').content"
    assert await page.locator("[data-slot=a]").evaluate(name) == "none"

    await press(page, "Settings")
    for label in "Calm", "Large-print deck", "Cells at the bottom", "Move notation":
        await page.get_by_label(label, exact=True).check()
    felts = set()
    for felt in "Blue", "Wine", "Slate":
        await page.get_by_label(felt).check()
        felts.add(await page.locator(".play").evaluate("(it) => getComputedStyle(it).background"))
    assert len(felts) == 3
    await page.keyboard.press("Escape")
    for each in pressures:
        await expect(each).to_be_hidden()
    assert (await rank.bounding_box())["height"] > 1.3 * usual["height"]
    assert await page.locator("[data-slot=a]").evaluate(name) == '"a"'
    (_, cell), (_, column) = await points(page, "a", "1")
    assert cell > column
    game = await play(page, deal(618), line_for(618)[:4], tap, drag)
    await expect_board(page, game.board)

    await page.reload()
    await expect(page.locator("html")).to_have_attribute("data-felt", "slate")
    await win(page, player)
    await expect(page.locator(".ending-figures > :visible dt")).to_have_text(["Moves"])
    assert await accessibility_faults(page) == []


async def test_on_a_phone_tips_cover_no_card_and_stay_dismissed_and_a_hint_names_no_pile(sit):
    page = await sit("/deal/1", size=PHONE, touch=True)
    await expect(status_line(page)).to_contain_text("Drag a card, or tap it")
    cards, tip = await table(page).bounding_box(), await status_line(page).bounding_box()
    assert tip["y"] >= cards["y"] + cards["height"]
    await press(page, "Next tip")
    await expect(status_line(page)).to_contain_text("alternating colours")
    await page.keyboard.type("n")
    await press(page, "New random deal")
    await expect(status_line(page)).to_contain_text("Double-tap")
    await press(page, "Dismiss tips")
    await page.reload()
    await expect_status(page, "playing")
    await expect(status_line(page)).to_be_empty()

    await follow(page, "/deal/1")
    await expect_piles(page, deal(1))
    await press(page, "Hint")
    words = r"^Move \w+. (onto \w+.|home|to a cell|to an empty column)\. This move "
    await expect(status_line(page)).to_have_text(re.compile(words))
    await expect(page.locator(".hint-reason")).to_be_visible()


async def test_a_deals_address_gives_its_table_or_says_what_is_wrong(site, visitors):
    visitors.tolerate("status of 404")
    page = await visitors.open(f"{site.url}/deal/0")
    await expect(page.get_by_role("main")).to_contain_text("Deals are numbered from 1")
    await follow(page, "/deal/1?variant=constructor")
    await expect(page.get_by_role("main")).to_contain_text("no game of that name")
    await follow(page, "/deal/11982")
    await expect(status_line(page)).to_contain_text("proved unwinnable")

    await follow(page, "/deal/2?variant=seahaven")
    await expect_piles(page, Game(deal(2, "seahaven")).board)
    assert await sideways_scroll(page) == 0, "the widest game fits the smallest phone"


async def test_a_loss_is_said_only_when_it_is_so_and_one_press_tries_again(sit, player):
    page = await sit("/deal/1")
    await page.keyboard.type("1a2b3c")
    await expect(figure(page, "Moves")).to_have_text("3")
    await expect(status_line(page)).not_to_contain_text("No legal move")
    await page.keyboard.type("4d")
    assert legal_moves(Game(deal(1), ["1a", "2b", "3c", "4d"]).board) == []
    await expect(status_line(page)).to_contain_text("No legal move")
    await press(page, "Undo")
    await expect(status_line(page)).not_to_contain_text("No legal move")
    await page.keyboard.type("4d")
    await press(page, "Try again")
    await expect_board(page, deal(1))

    layout = Layout.of(Game(deal(1), ["1a"]).board).model_dump()
    for source in {"deal": 1}, {"daily": True}, {"position": layout}:
        game = await player.start(**source)
        await follow(page, f"/game/{game['id']}")
        await expect(table(page)).to_have_attribute("data-game", game["id"])
        await expect_status(page, "playing")
        await player.play(game, ["resign"])
        await page.get_by_role("region", name="Result").get_by_text("Try again").click()
        await expect_status(page, "playing")
        assert await game_id(page) != game["id"]
        await expect_board(page, board_of(game))


async def test_a_pause_hides_the_cards_and_is_left_out_of_the_time(sit, site, player, visitors):
    page, line = await sit("/deal/25904"), line_for(25904)
    game = await play(page, deal(25904), line[:1])
    watcher = await visitors.open(f"{site.url}/game/{await game_id(page)}")
    await expect_board(watcher, game.board)
    await press(page, "Pause")
    await page.get_by_role("dialog").get_by_role("button", name="Pause").click()
    await expect(page.locator(".play-about")).to_contain_text("Unranked")
    await expect(watcher.get_by_text("Paused")).to_be_visible()
    await page.keyboard.type(line[1])
    for each in page, watcher:
        await expect(each.locator("[data-card]:visible")).to_have_count(0)
    assert await accessibility_faults(page) == []

    site.clock.advance(30 * 60_000)
    await page.reload()
    await page.locator(".play-paused").get_by_role("button", name="Go on").click()
    await expect_board(watcher, game.board)
    await watcher.close()

    async def expect_play_to_go_on():
        await expect_board(page, game.board)
        await expect(figure(page, "Time")).not_to_have_text(await figure(page, "Time").inner_text())
        await expect(figure(page, "Time")).to_have_text(re.compile(r"^\d:\d\d$"))

    await expect_play_to_go_on()
    await page.reload()
    await expect_play_to_go_on()
    await play(page, game.board, line[1:])
    await page.get_by_role("link", name="Review").click()
    await expect(page.locator(".move")).to_have_count(len(line) + 1)

    daily = (await player.start(daily=True))["id"]
    await follow(page, f"/game/{daily}")
    await expect(table(page)).to_have_attribute("data-game", daily)
    await expect(page.get_by_role("button", name="Hint")).to_be_visible()
    await expect(page.get_by_role("button", name="Pause")).to_have_count(0)


async def test_the_keys_and_a_result_are_accessible_and_the_next_deal_is_one_still_to_be_won(
    sit, site, player
):
    await finish(site, player.id, deal=7002)
    *most, last = line_for(7001)
    game = await player.start(deal=7001)
    await player.play(game, most)
    page = await sit(f"/game/{game['id']}")
    await page.keyboard.type("?")
    await expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Column 3 to the first")
    assert await accessibility_faults(page) == []
    await page.keyboard.press("Escape")
    await page.keyboard.type(last + "\n")
    await expect_status(page, "won")
    await expect(page.get_by_role("region", name="Result")).to_be_focused()
    await expect(page.get_by_role("link", name="Next deal")).to_have_attribute("href", "/deal/7003")
    assert await accessibility_faults(page) == []
