"""Taking browsers through a race or a tournament."""

from playwright.async_api import expect

from freecell_engine import Game
from freecell_server.contests.races.rules import COUNTDOWN_MS
from tests.support.lines import board_of, winning_line
from tests.support.table import expect_piles, expect_status, game_id, play, press


async def visit(visitors, url, wire, **options):
    return await visitors.open(
        url, stored={"token": wire.token}, reduced_motion="reduce", **options
    )


async def skip_countdown(clock, page):
    await expect(page.locator(".race-countdown")).not_to_be_empty()
    clock.advance(COUNTDOWN_MS)


async def nearly_win(page, wire):
    """Make all but the last move by wire, which is quick. Returns what is left to `play`."""
    game = (await wire.ok("resume", game=await game_id(page)))["game"]
    *line, last = winning_line(board_of(game))
    await wire.play(game, line)
    board = Game(board_of(game), line).board
    await expect_piles(page, board)
    return board, [last]


async def win(page, wire):
    await play(page, *await nearly_win(page, wire))
    await expect_status(page, "won")


async def give_up(page):
    await press(page, "Give up")
    await press(page.get_by_role("dialog"), "Give up")
    await expect_status(page, "resigned")
