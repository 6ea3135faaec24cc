"""Playing at the browser's table as a person does, through the contract's `data-*` attributes."""

from functools import cache

from playwright.async_api import expect

from freecell_engine import Game, apply_move, deal
from freecell_engine.cards import DECK
from freecell_engine.choices import best_move
from freecell_engine.notation import CELL_NAMES, COLUMN_NAMES, HOME
from tests.support.browser import type_ahead
from tests.support.lines import winning_line

_SHOWN = """() => [...document.querySelectorAll("[data-card]")]
    .sort((one, other) => one.getBoundingClientRect().top - other.getBoundingClientRect().top)
    .map(({ dataset }) => [dataset.card, dataset.pile])"""
_AT_REST = """() => Promise.allSettled(document.querySelector("[data-game]")
    .getAnimations({ subtree: true }).map((flight) => flight.finished))"""
#: The page saves and sends a move once it has been drawn.
AFTER_PAINT = "new Promise((done) => requestAnimationFrame(() => setTimeout(done, 0, true)))"
POINTS = """(names) => names.map((name) => {
    const selector = `[data-${name.length === 2 ? "card" : "slot"}="${name}"]`;
    const { x, y, width } = document.querySelector(selector).getBoundingClientRect();
    return [x + width / 2, y + width / 8];
})"""


@cache
def line_for(number, variant="freecell"):
    return tuple(winning_line(deal(number, variant)))


def table(page):
    return page.locator("[data-game]")


def card(page, name):
    return page.locator(f"[data-card='{name}']")


def status_line(page):
    return page.locator(".play-status")


def figure(page, label):
    return page.locator(f".play-figures dt:text-is('{label}') + dd")


async def press(page, label):
    await page.get_by_role("button", name=label, exact=True).click()


async def game_id(page):
    return await table(page).get_attribute("data-game")


async def expect_status(page, status):
    await expect(table(page)).to_have_attribute("data-status", status)


def piles_of(board):
    """A position in the form that `shown_piles` gives."""
    columns = zip(COLUMN_NAMES, map(list, board.columns), strict=False)
    cells = ((name, [held]) for name, held in zip(CELL_NAMES, board.cells, strict=False) if held)
    piles = {name: cards for name, cards in (*columns, *cells) if cards}
    at_home = set(DECK).difference(*piles.values())
    return piles | ({HOME: sorted(at_home)} if at_home else {})


async def shown_piles(page):
    """The cards of each pile, top to bottom as they are drawn once they have come to rest."""
    await table(page).wait_for()
    await page.evaluate(_AT_REST)
    piles = {}
    for name, pile in await page.evaluate(_SHOWN):
        piles.setdefault(pile, []).append(name)
    if HOME in piles:
        piles[HOME].sort()
    return piles


async def expect_piles(page, board):
    """In a page, or in one of its tables."""
    piles = piles_of(board)
    places = (f"[data-card='{name}'][data-pile='{pile}']" for pile in piles for name in piles[pile])
    await expect(page.locator(f":is({','.join(places)})")).to_have_count(len(DECK))


async def expect_board(page, board):
    await expect_piles(page, board)
    assert await shown_piles(page) == piles_of(board)


async def points(page, *names):
    """Where to point at cards ("JD") and at the bases of piles ("3"): in the strip that shows."""
    return await page.evaluate(POINTS, names)


async def drag(page, name, target):
    start, end = await points(page, name, target)
    await page.mouse.move(*start)
    await page.mouse.down()
    await page.mouse.move(*end)
    await page.mouse.up()


async def click(page, name, target):
    await _point_twice(page, page.mouse.click, name, target)


async def tap(page, name, target):
    await _point_twice(page, page.touchscreen.tap, name, target)


async def _point_twice(page, touch, name, target):
    start, end = await points(page, name, target)
    await touch(*start)
    await touch(*end)


async def play(page, start, moves, *ways):
    """Play moves from a position, each in the next of the `ways`; None types it. By default
    they are all typed at once.

    Pointing needs cards that are at rest, so open the page with `reduced_motion="reduce"`.
    """
    game = Game(start)
    await table(page).wait_for()
    if not ways:
        await type_ahead(page, "".join(map(game.act, moves)))
        return game
    for number, move in enumerate(moves):
        step = apply_move(game.board, move)
        way = ways[number % len(ways)]
        if way is None:
            await page.keyboard.type(step.move)
        else:
            # A click on a card that can go home would send it there instead.
            misled = move[1] != HOME and goes_home(game.board, step.cards[0])
            await (drag if misled else way)(page, step.cards[0], move[1])
        game.play(move)
    return game


def goes_home(board, name):
    return (best_move(board, name) or "").endswith(HOME)
