"""Another player's table."""

from playwright.async_api import expect

from freecell_engine import Game, deal
from tests.support.accessibility import accessibility_faults
from tests.support.table import expect_board, figure, press, status_line


async def test_a_watcher_sees_the_last_move_steps_back_and_returns(site, visitors, player):
    game, moves = await player.start(deal=617), ["1a", "2b", "3c"]
    await player.play(game, moves[:2])
    page = await visitors.open(f"{site.url}/game/{game['id']}")
    marked = page.locator(".last-move")
    await expect(marked).to_have_attribute("data-pile", "b")

    await press(page, "Step back")
    await expect(marked).to_have_attribute("data-pile", "a")
    await player.play(game, moves[2:])
    await expect(status_line(page)).to_have_text("You are 2 moves behind the game.")
    await expect_board(page, Game(deal(617), moves[:1]).board)
    await page.keyboard.press("ArrowRight")
    await expect(figure(page, "Moves")).to_have_text("2")
    assert await accessibility_faults(page) == []

    await press(page, "Back to live")
    await expect_board(page, Game(deal(617), moves).board)
    await player.play(game, ["undo"])
    await expect_board(page, Game(deal(617), moves[:2]).board)
    await expect(marked).to_have_count(0)


async def test_a_watcher_who_is_shut_out_is_told_that_alone(site, visitors, player):
    game = await player.start(daily=True)
    page = await visitors.open(f"{site.url}/game/{game['id']}")
    await expect(page.get_by_role("link", name="Play the daily")).to_be_visible()
    await player.ok("privacy", privacy="nobody")
    await expect(page.locator(".play-locked").locator("a, button, progress")).to_have_count(0)
    await expect(page.locator(".play-locked .muted")).to_contain_text("watch")
    await expect(status_line(page)).to_be_empty()
