"""How long the browser's table takes to show a move, by keys, clicks and drops.

Chromium plays solver's lines against a real server, with animations on. A sample runs from the
input event's own time stamp until the first frame after it has been styled, laid out and painted
by the page; it counts only if the card has its new place by then. That includes the wait for the
frame, which no page can shorten, so "work" gives the page's own share. The baseline is a key that
does nothing, measured in the same way.
"""

import asyncio
import sys

from bench.support.measuring import percentile
from freecell_engine import Game, apply_move, deal
from tests.support.browser import Visitors, chromium
from tests.support.redis_servers import redis_server
from tests.support.servers import server_process
from tests.support.table import expect_status, line_for, points, shown_piles

BUDGET_MS = 16
DEALS = (1, 25904)
#: In seconds, between two inputs: about what a very fast player leaves.
PAUSE = 0.08

PROBE = """
const cards = () => [...document.querySelectorAll("[data-card]")];
const piles = () => cards().map(({ dataset }) => dataset.pile).join("");
window.samples = [];
for (const type of ["keydown", "pointerup"]) {
    addEventListener(type, (event) => {
        const before = piles();
        const sample = { key: event.key, began: performance.now() };
        const handled = () => (sample.work = performance.now() - sample.began);
        addEventListener(type, handled, { once: true });
        requestAnimationFrame(() => {
            const frameBegan = performance.now();
            sample.moved = piles() !== before;
            scheduler.postTask(() => {
                sample.work += performance.now() - frameBegan;
                sample.total = performance.now() - event.timeStamp;
                samples.push(sample);
            }, { priority: "user-blocking" });
        });
    }, { capture: true });
}
"""


async def keys(page, move, start, end):
    await page.keyboard.type(move, delay=PAUSE * 1000)


async def clicks(page, move, start, end):
    for point in start, end:
        await page.mouse.click(*point, delay=PAUSE * 1000)


async def drops(page, move, start, end):
    await page.mouse.move(*start)
    await page.mouse.down()
    await page.mouse.move(*end, steps=3)
    await asyncio.sleep(PAUSE)
    await page.mouse.up()


async def measure(visitors, url, way):
    """The samples of the inputs that moved a card, and of those that did nothing."""
    page = await visitors.open(f"{url}/rules", stored={"click-home": False})
    await page.add_init_script(PROBE)
    moves, idle = [], []
    for number in DEALS:
        await page.goto(f"/deal/{number}")
        game = Game(deal(number))
        for move in line_for(number):
            await shown_piles(page)
            start, end = await points(page, apply_move(game.board, move).cards[0], move[1])
            await asyncio.sleep(PAUSE)
            await page.keyboard.press("Shift")
            await asyncio.sleep(PAUSE)
            await way(page, move, start, end)
            await asyncio.sleep(PAUSE)
            game.play(move)
        await expect_status(page, "won")
        samples = await page.evaluate("samples")
        moves += [sample for sample in samples if sample["moved"]]
        idle += [sample for sample in samples if sample.get("key") == "Shift"]
    await page.context.close()
    assert len(moves) >= sum(len(line_for(number)) for number in DEALS), "a move came a frame late"
    return moves, idle


def report(name, samples):
    """Print a row, and return its 95th percentile."""
    median, p95, work = (
        percentile([sample[part] for sample in samples], share)
        for part, share in (("total", 0.5), ("total", 0.95), ("work", 0.95))
    )
    print(f"{name:<10}{len(samples):>8}{median:>9.1f}{p95:>9.1f}{work:>11.1f}")
    return p95


async def main():
    print(f"{'ms':<10}{'samples':>8}{'median':>9}{'p95':>9}{'work p95':>11}   budget {BUDGET_MS}")
    slowest, baseline = 0, []
    with redis_server() as redis:
        async with server_process("--redis-url", redis.url) as server, chromium() as browser:
            for way in keys, clicks, drops:
                moves, idle = await measure(Visitors(browser), server.url, way)
                slowest = max(slowest, report(way.__name__, moves))
                baseline += idle
    report("baseline", baseline)
    return "Over budget" if slowest >= BUDGET_MS else 0


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
