"""How long the browser's table takes to show a move, by keys, clicks and drops.

Chromium plays solver's lines against a real server, with animations on. Every move must be in the
first frame after its input, and the page's own work for it must stay within the budget. That work
is the main thread's CPU time, from a trace, in the input's handlers and in styling, laying out and
painting that frame. "Shown" adds the wait for the frame, which no page can shorten. "In all" is
the time in the 70 ms from the input, so with saving and sending the move, its reply and the
counts, which come after that frame. The baseline is a bare page that flies one of 52 blank boxes
and counts the move.
"""

import argparse
import asyncio
import json
import sys

from bench.support.measuring import percentile
from bench.support.releases import add_beside_option, programs
from freecell_engine import Game, apply_move, deal
from tests.support.browser import Visitors, chromium
from tests.support.redis_servers import redis_server
from tests.support.servers import server_process
from tests.support.table import expect_board, line_for, points, shown_piles

#: Times the bare page's work, at the 95th percentile.
BUDGET = 2.5
DEAL = 1
#: In seconds, between two inputs: about what a very fast player leaves.
PAUSE = 0.08

RENDERING = ("UpdateLayoutTree", "Layout", "PrePaint")

BARE_PAGE = """<p>0</p><script>
const boxes = Array.from({ length: 52 }, (_, n) => {
    const box = document.body.appendChild(document.createElement("div"));
    box.style = `position: absolute; width: 100px; height: 140px; background: #eee;
        will-change: transform; transform: translate(${n % 8 * 120}px, ${(n >> 3) * 40}px)`;
    return box;
});
document.onkeydown = () => {
    const box = boxes.pop();
    const from = box.style.transform;
    box.style.zIndex = document.querySelector("p").firstChild.data = 52 - boxes.length;
    box.style.transform = `translate(1000px, ${boxes.length * 10}px)`;
    box.animate({ transform: [from, box.style.transform] }, 190);
};
</script>"""
PROBE = """
const cards = () => [...document.querySelectorAll("[data-card]")];
const piles = () => cards().map(({ dataset }) => dataset.pile).join("");
window.samples = [];
for (const type of ["keydown", "pointerup"]) {
    addEventListener(type, (event) => {
        const before = piles();
        const sample = { key: event.key };
        const number = samples.push(sample) - 1;
        console.timeStamp(`input ${number}`);
        setTimeout(() => console.timeStamp(`after ${number}`), 70);
        addEventListener(type, () => console.timeStamp(`handled ${number}`), { once: true });
        requestAnimationFrame(() => {
            sample.moved = piles() !== before;
            console.timeStamp(`frame ${number}`);
            scheduler.postTask(() => {
                console.timeStamp(`painted ${number}`);
                sample.shown = performance.now() - event.timeStamp;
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


WAYS = keys, clicks, drops


async def measure(browser, url, way, line):
    """A sample for each input of a whole game."""
    page = await Visitors(browser).open(f"{url}/rules", stored={"click-home": False})
    await page.add_init_script(PROBE)
    await page.goto(f"/deal/{DEAL}")
    await shown_piles(page)
    await browser.start_tracing(page=page, categories=["devtools.timeline"])
    game = Game(deal(DEAL))
    for move in line:
        await shown_piles(page)
        start, end = await points(page, apply_move(game.board, move).cards[0], move[1])
        await asyncio.sleep(PAUSE)
        await way(page, move, start, end)
        await asyncio.sleep(PAUSE)
        game.play(move)
    await expect_board(page, game.board)
    return await traced_samples(browser, page)


async def measure_bare(browser, line):
    page = await Visitors(browser).open()
    await page.set_content(BARE_PAGE)
    await page.evaluate(f"() => {{ {PROBE} }}")
    await browser.start_tracing(page=page, categories=["devtools.timeline"])
    for _ in line:
        await page.keyboard.press("a")
        await asyncio.sleep(4 * PAUSE)
    return await traced_samples(browser, page)


async def traced_samples(browser, page):
    await asyncio.sleep(PAUSE)
    samples = await page.evaluate("samples")
    events = json.loads(await browser.stop_tracing())["traceEvents"]
    await page.context.close()
    stamps = {one["args"]["data"]["message"]: one for one in events if one["name"] == "TimeStamp"}
    thread = stamps["input 0"]["tid"]
    timed = (one for one in events if one["tid"] == thread and "tdur" in one)
    rendering = [one for one in timed if one["name"] in RENDERING]
    for number, sample in enumerate(samples):
        began, handled, frame, painted = (
            stamps[f"{step} {number}"]["tts"] for step in ("input", "handled", "frame", "painted")
        )
        # To find what a pointer is over, the browser styles and lays out ahead of the frame.
        ahead = sum(one["tdur"] for one in rendering if handled <= one["tts"] < frame)
        sample["work"] = (handled - began + ahead + painted - frame) / 1000
        sample["in all"] = (stamps[f"after {number}"]["tts"] - began) / 1000
    return samples


def report(name, samples, bare, late):
    """Print a row, and return its work as a multiple of the bare page's."""
    median, p95, shown, in_all = (
        percentile([sample[part] for sample in samples], share)
        for part, share in (("work", 0.5), ("work", 0.95), ("shown", 0.95), ("in all", 0.5))
    )
    ratio = p95 / percentile([sample["work"] for sample in bare], 0.95)
    times = f"{median:>13.1f}{p95:>10.1f}{ratio:>7.1f}{shown:>11.1f}{in_all:>15.1f}"
    print(f"{name:<16}{len(samples):>8}{late:>6}{times}")
    return ratio


async def main(options):
    line = line_for(DEAL)[: 3 if options.tiny else options.moves]
    print(f"{'ms':<16} samples  late  work median  work p95  times  shown p95  in all, median")
    faults = []
    async with chromium() as browser:
        bare = await measure_bare(browser, line)
        report("bare page", bare, bare, 0)
        for release, program in programs(options).items():
            with redis_server() as redis:
                async with server_process("--redis-url", redis.url, program=program) as server:
                    for way in (way for way in WAYS if way.__name__ in options.ways):
                        name = f"{release}, {way.__name__}"
                        samples = await measure(browser, server.url, way, line)
                        moves = [sample for sample in samples if sample["moved"]]
                        late = len(line) - len(moves)
                        if report(name, moves, bare, late) > BUDGET and release == "server":
                            faults.append(f"{name}: over {BUDGET} times the bare page's work")
                        if late > 0:
                            faults.append(f"{name}: a move missed the next frame")
    return 0 if options.tiny else "\n".join(faults) or 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    add_beside_option(parser)
    names = [way.__name__ for way in WAYS]
    parser.add_argument("--ways", nargs="+", choices=names, default=names)
    parser.add_argument("--moves", type=int, help="how many of the game's moves to play")
    parser.add_argument("--tiny", action="store_true", help="a few moves, and no targets")
    sys.exit(asyncio.run(main(parser.parse_args())))
