"""How long the browser's table takes to show a move, by keys, clicks and drops.

Chromium plays solver's lines against a real server, with animations on. Every move must be in the
first frame after its input, and the page's own work for it must stay within the budget. That work
is the main thread's CPU time, from a trace, in the input's handlers and in styling, laying out and
painting that frame. "Shown" adds the wait for the frame, which no page can shorten. The baselines
are a key that does nothing, and a bare page that flies one of 52 blank boxes and counts the move.
"""

import asyncio
import json
import sys

from bench.support.measuring import percentile
from freecell_engine import Game, apply_move, deal
from tests.support.browser import Visitors, chromium
from tests.support.redis_servers import redis_server
from tests.support.servers import server_process
from tests.support.table import expect_status, line_for, points, shown_piles

BUDGET_MS = 8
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


async def measure(browser, url, way):
    """A sample for each input of a whole game."""
    page = await Visitors(browser).open(f"{url}/rules", stored={"click-home": False})
    await page.add_init_script(PROBE)
    await page.goto(f"/deal/{DEAL}")
    await shown_piles(page)
    await browser.start_tracing(page=page, categories=["devtools.timeline"])
    game = Game(deal(DEAL))
    for move in line_for(DEAL):
        await shown_piles(page)
        start, end = await points(page, apply_move(game.board, move).cards[0], move[1])
        await page.keyboard.press("Shift")
        await asyncio.sleep(PAUSE)
        await way(page, move, start, end)
        await asyncio.sleep(PAUSE)
        game.play(move)
    await expect_status(page, "won")
    return await traced_samples(browser, page)


async def measure_bare(browser):
    page = await Visitors(browser).open()
    await page.set_content(BARE_PAGE)
    await page.evaluate(f"() => {{ {PROBE} }}")
    await browser.start_tracing(page=page, categories=["devtools.timeline"])
    for _ in line_for(DEAL):
        await page.keyboard.press("a")
        await asyncio.sleep(4 * PAUSE)
    return await traced_samples(browser, page)


async def traced_samples(browser, page):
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
    return samples


def report(name, samples, late=""):
    """Print a row, and return the work at the 95th percentile."""
    median, p95, shown = (
        percentile([sample[part] for sample in samples], share)
        for part, share in (("work", 0.5), ("work", 0.95), ("shown", 0.95))
    )
    print(f"{name:<10}{len(samples):>8}{late:>6}{median:>13.1f}{p95:>10.1f}{shown:>11.1f}")
    return p95


async def main():
    print(
        f"{'ms':<10}{'samples':>8}{'late':>6}{'work median':>13}{'work p95':>10}{'shown p95':>11}"
    )
    faults, baseline = [], []
    with redis_server() as redis:
        async with server_process("--redis-url", redis.url) as server, chromium() as browser:
            for way in keys, clicks, drops:
                samples = await measure(browser, server.url, way)
                baseline += [sample for sample in samples if sample.get("key") == "Shift"]
                moves = [sample for sample in samples if sample["moved"]]
                late = len(line_for(DEAL)) - len(moves)
                if report(way.__name__, moves, late) > BUDGET_MS:
                    faults.append(f"{way.__name__}: over {BUDGET_MS} ms of work")
                if late > 0:
                    faults.append(f"{way.__name__}: a move missed the next frame")
            report("bare page", await measure_bare(browser))
    report("idle key", baseline)
    return "\n".join(faults) or 0


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
