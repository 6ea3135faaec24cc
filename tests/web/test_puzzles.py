"""Puzzles and the rush, at a phone's size. Those that touch must draw every pixel, so most type."""

from playwright.async_api import expect

from freecell_engine import make_board
from freecell_engine.cards import DECK, RANKS, SUITS
from freecell_engine.notation import CELL_NAMES, COLUMN_NAMES, HOME
from freecell_protocol.games import Layout
from freecell_server.puzzles.rules import RUSH_MS
from freecell_solver import solve_shortest
from tests.support.accessibility import accessibility_faults, sideways_scroll
from tests.support.browser import PHONE, follow, stored_token
from tests.support.puzzles import wrong_move
from tests.support.slow_link import slow_link
from tests.support.table import (
    expect_board,
    expect_status,
    figure,
    game_id,
    play,
    shown_piles,
    status_line,
    table,
    tap,
)
from tests.support.waiting import eventually


async def shown_board(page):
    piles = await shown_piles(page)
    home = [card for card in DECK if card in piles.get(HOME, ())]
    tops = {suit: max(cards, key=lambda card: RANKS.index(card[0])) for suit in SUITS
            if (cards := [card for card in home if card[1] == suit])}  # fmt: skip
    cells = [piles.get(name, [None])[0] for name in CELL_NAMES[:4]]
    return make_board("freecell", [piles.get(name, []) for name in COLUMN_NAMES[:8]], cells, tops)


async def solve(page, *ways, most=None):
    board = await shown_board(page)
    return await play(page, board, solve_shortest(board).moves[:most], *ways)


async def miss(page, *ways):
    board = await shown_board(page)
    moves = len(solve_shortest(board).moves)
    puzzle = {"board": Layout.of(board).model_dump(), "variant": "freecell", "moves": moves}
    await play(page, board, [wrong_move(puzzle | {"played": []})], *ways)


async def press(page, label):
    await page.get_by_role("button", name=label, exact=True).first.click()


async def touch(page, label):
    await page.get_by_role("button", name=label, exact=True).first.tap()


async def goes_on(page, act):
    """Wait for the attempt that follows the one on which `act` is done."""
    before = await game_id(page)
    await act
    await expect(table(page)).not_to_have_attribute("data-game", before)


async def test_miss_retry_see_the_solution_and_solve(server, visitors, join):
    page = await visitors.open(f"{server.url}/puzzle", size=PHONE, touch=True)
    await expect(page.locator("h1")).to_have_text("Win in 2")
    start = await shown_board(page)
    await miss(page, tap)
    await expect(page.locator(".ending")).to_contain_text("Not that move")
    assert await accessibility_faults(page) == []
    wire = await join(server, token=await stored_token(page))
    rating = (await wire.ok("puzzle.progress"))["rating"]
    assert rating < 800
    await expect(figure(page, "Your rating")).to_have_text(str(rating))

    await goes_on(page, touch(page, "Try again"))
    await expect(page.locator(".play-about")).to_have_text("FreeCell, unrated")
    await expect_board(page, start)
    await miss(page, tap)
    await touch(page, "Solution")
    await expect(status_line(page)).to_contain_text("This move")
    while await page.get_by_role("button", name="Step on").is_enabled():
        await page.get_by_role("button", name="Step on").tap(force=True)
    await expect(status_line(page)).to_have_text("Won in 2 moves, the shortest possible.")

    await goes_on(page, touch(page, "Next"))
    game = await solve(page, tap, most=1)
    await expect(status_line(page)).to_have_text("Right. 1 move to go.")
    await page.reload()
    await expect_board(page, game.board)
    await solve(page, tap)
    await expect(page.locator(".ending h2")).to_have_text("Solved")
    await expect(figure(page, "Your rating")).not_to_have_text(str(rating))
    assert not await sideways_scroll(page)
    await follow(page, f"/player/{wire.name}")
    await expect(page.get_by_role("img", name=f"Puzzle rating, from {rating} to")).to_be_visible()


async def test_a_rush_is_played_to_its_end_across_a_reload_and_a_lost_connection(
    server, visitors, clock
):
    visitors.tolerate_outage()
    async with slow_link(server.url) as link:
        page = await visitors.open(f"{link.url}/rush", size=PHONE)
        await press(page, "Start the clock")
        clock.advance(10_000)
        await goes_on(page, solve(page))
        await goes_on(page, miss(page))
        await page.reload()
        await expect(figure(page, "Solved")).to_have_text("1")
        await expect(figure(page, "Misses")).to_have_text("1/3")

        link.cut()
        before = await game_id(page)
        await solve(page)
        await expect(status_line(page)).to_contain_text("when the server is back")
        link.mend()
        await expect(table(page)).not_to_have_attribute("data-game", before)
        await expect(page.locator("h1")).to_have_text("Win in 3")
        await goes_on(page, press(page, "Skip"))
        await miss(page)
        await expect(page.locator(".rush-score")).to_have_text("2 solved")
        await expect(page.locator(".board-table tbody tr")).to_have_count(1)
        assert await accessibility_faults(page) == []

        await press(page, "Rush again")
        await expect(page.locator(".play-about")).to_have_text("FreeCell rush, unranked")
        clock.advance(RUSH_MS)
        await expect(page.locator(".rush-score")).to_have_text("0 solved")


async def test_a_rush_that_ends_after_midnight_shows_its_score(server, visitors, clock):
    clock.advance(server.arena.calendar.ends_ms(server.arena.today()) - clock.now() - RUSH_MS // 2)
    page = await visitors.open(f"{server.url}/rush", size=PHONE)
    await press(page, "Start the clock")
    await goes_on(page, solve(page))
    clock.advance(RUSH_MS)
    await expect(page.locator(".rush-score")).to_have_text("1 solved")
    await expect(page.locator(".rush-card")).to_contain_text("Your first rush of a day is ranked")


async def test_the_daily_is_not_spoilt_by_one_tap_and_can_be_shared_later(server, visitors):
    page = await visitors.open(f"{server.url}/puzzle/daily", size=PHONE, touch=True)
    await expect(page.locator("h1")).to_contain_text("Win in")
    await touch(page, "Solution")
    await touch(page, "Show it")
    await expect(status_line(page)).to_contain_text("This move")
    await page.reload()
    await page.evaluate("navigator.share = async ({text}) => { window.shared = text }; 0")
    await touch(page, "Share")
    assert "It beat me" in await eventually(lambda: page.evaluate("window.shared"))


async def test_without_a_server_the_next_puzzles_come_from_the_stock(server, visitors):
    visitors.tolerate_outage()
    async with slow_link(server.url) as link:
        page = await visitors.open(
            f"{link.url}/puzzle/daily",
            size=PHONE,
            permissions=["clipboard-read", "clipboard-write"],
        )
        await solve(page)
        await press(page, "Share")
        await page.get_by_text("Copied").wait_for()
        shared = await page.evaluate("navigator.clipboard.readText()")
        assert "at the first try" in shared
        assert "/puzzle/" in shared

        link.cut()
        await goes_on(page, press(page, "Next"))
        await expect(page.locator(".play-about")).to_have_text("FreeCell, offline and unrated")
        await miss(page)
        await expect_status(page, "missed")
        await press(page, "Try again")
        await expect_status(page, "playing")
        await solve(page)
        await expect_status(page, "solved")
        await goes_on(page, press(page, "Next"))
