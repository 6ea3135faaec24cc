"""Photograph the table for the README, on a real server: python -m scripts.screenshots"""

import asyncio
from pathlib import Path

from freecell_engine import deal
from tests.support.browser import Visitors, chromium
from tests.support.redis_servers import redis_server
from tests.support.servers import local_server
from tests.support.table import expect_board, figure, line_for, play

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "table.png"
DEAL = 617
MOVES = 26
SECONDS_A_MOVE = 4


async def photograph(visitors, server):
    page = await visitors.open(
        f"{server.url}/deal/{DEAL}",
        size=(1200, 760),
        device_scale_factor=1.5,
        stored={"tips-read": 9},
    )
    game = await play(page, deal(DEAL), line_for(DEAL)[:MOVES])
    # The clock shows a person's pace; the page learns the server's time when it connects.
    server.clock.advance(MOVES * SECONDS_A_MOVE * 1000)
    await page.reload()
    await expect_board(page, game.board)
    await figure(page, "Par").filter(has_not_text="–").wait_for()
    PICTURE.parent.mkdir(parents=True, exist_ok=True)
    await page.screenshot(path=PICTURE)


async def main():
    with redis_server() as redis:
        async with local_server(redis.url) as server, chromium() as browser:
            await photograph(Visitors(browser), server)
    print(f"Wrote {PICTURE}")


if __name__ == "__main__":
    asyncio.run(main())
