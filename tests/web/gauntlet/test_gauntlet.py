"""The gauntlet in a real browser."""

from playwright.async_api import expect

from tests.support.browser import PHONE
from tests.support.contest_pages import win
from tests.support.lines import winning_line
from tests.support.table import (
    expect_board,
    expect_status,
    figure,
    game_id,
    play,
    press,
    table,
)


async def line_at(server, page):
    board = (await server.arena.games.get(await game_id(page))).last.board
    return board, winning_line(board)


async def test_a_run_grows_survives_a_reload_and_a_second_tab_and_ends(server, visitors, join):
    ann = await join(server, name="Ann")
    options = {"stored": {"token": ann.token}, "reduced_motion": "reduce"}
    page = await visitors.open(server.url + "/gauntlet", size=PHONE, **options)
    await expect(page.get_by_text("Giving up ends the run")).to_be_visible()
    await expect(table(page)).to_have_count(0)

    await press(page, "Start a run")
    await expect(figure(page, "Wins")).to_have_text("0")
    await expect(page.locator(".play-toolbar button")).to_have_text(["Give up", "Settings", "Keys"])
    await win(page, ann)
    await expect(figure(page, "Wins")).to_have_text("1")
    await press(page, "Next deal")
    await expect(page.get_by_role("heading", level=1)).to_have_text("Gauntlet 2")

    start, line = await line_at(server, page)
    game = await play(page, start, line[:3])
    await page.keyboard.type("u")
    await page.reload()
    await expect_board(page, game.board)
    tab = await visitors.open(server.url + "/gauntlet", **options)
    await expect_board(tab, game.board)
    await win(tab, ann)
    for each in (page, tab):
        await expect(each.get_by_text("2 wins in a row")).to_be_visible()
    for each in (page, tab):
        await press(each, "Next deal")
        await expect(each.get_by_role("heading", level=1)).to_have_text("Gauntlet 3")
    assert await game_id(page) == await game_id(tab)

    start, line = await line_at(server, page)
    await play(page, start, line[:1])
    await press(page, "Give up")
    await expect(page.get_by_role("dialog")).to_contain_text("It ends your run at 2 wins.")
    await press(page.get_by_role("dialog"), "Give up")
    await expect_status(tab, "resigned")
    await expect(page.get_by_text("Your run has ended at 2 wins.")).to_be_visible()
    await expect(page.get_by_role("link", name="Review")).to_be_visible()
    await page.get_by_role("link", name="Practise this deal").click()
    await expect(page.get_by_role("button", name="Hint")).to_be_visible()
    await expect_board(page, start)
    await page.close()

    await tab.get_by_role("link", name="New run").click()
    await expect(tab.get_by_text("Your last run ended on deal 3: you gave up.")).to_be_visible()
    await tab.get_by_role("link", name="Full board").first.click()
    await expect(tab.locator(".board-layout .mine")).to_contain_text("Ann2")
    await tab.get_by_label("Still alive").check()
    await expect(tab.get_by_text("Nobody is on this board")).to_be_visible()
