"""Photograph the table for the README, on a real server: python -m scripts.screenshots"""

import asyncio
from pathlib import Path

from freecell_engine import apply_move, deal
from tests.support.browser import Visitors, chromium
from tests.support.redis_servers import redis_server
from tests.support.results import finish
from tests.support.servers import local_server
from tests.support.table import expect_board, figure, line_for, play, points
from tests.support.wire import Wire

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "table.png"
DEAL = 617
MOVES = 26
SECONDS_A_MOVE = 4


async def photograph(visitors, server):
    """A second go at a deal, with a card in hand and the first win running along as a ghost."""
    line, player = line_for(DEAL), await Wire.open(server.url)
    await player.hello(name="Guest")
    await finish(server, player.id, len(line) * SECONDS_A_MOVE * 0.8, deal=DEAL)
    await player.close()
    page = await visitors.open(
        f"{server.url}/deal/{DEAL}",
        size=(1120, 720),
        device_scale_factor=1.5,
        stored={"token": player.token, "tips-read": 9},
        reduced_motion="reduce",
    )
    game = await play(page, deal(DEAL), line[:MOVES])
    # The clock shows a person's pace; the page learns the server's time when it connects.
    server.clock.advance(MOVES * SECONDS_A_MOVE * 1000)
    await page.reload()
    await expect_board(page, game.board)
    await figure(page, "Par").filter(has_not_text="–").wait_for()
    await page.get_by_text("your best").wait_for()
    await page.locator(".portrait").first.wait_for(state="attached")

    move = line[MOVES]
    grip, (x, y) = await points(page, apply_move(game.board, move).cards[0], move[1])
    await page.mouse.move(*grip)
    await page.mouse.down()
    await page.mouse.move(x - 28, y + 165, steps=2)
    await page.screenshot(path=PICTURE)


async def main():
    with redis_server() as redis:
        async with local_server(redis.url) as server, chromium() as browser:
            await photograph(Visitors(browser), server)
    print(f"Wrote {PICTURE}")


if __name__ == "__main__":
    asyncio.run(main())
