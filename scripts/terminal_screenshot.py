"""Photograph a race in the terminal, on a real server: python -m scripts.terminal_screenshot"""

import asyncio
from pathlib import Path

from freecell_sdk import connect
from freecell_server.contests.races.rules import COUNTDOWN_MS
from freecell_terminal.race_screen import RaceScreen
from tests.support.browser import chromium
from tests.support.lines import winning_line
from tests.support.redis_servers import redis_server
from tests.support.servers import local_server
from tests.support.terminal import terminal

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "terminal.png"
DEAL = 617
MOVES, BOT_MOVES = 24, 30


async def draw_race(server):
    async with connect(server.url) as host, connect(server.url, bot=True) as bot:
        race = await host.create_race(DEAL)
        bots_race = await bot.join_race(race.link)
        await race.start()
        server.clock.advance(COUNTDOWN_MS)
        await host.ping()
        rival = await bots_race.game()
        line = winning_line(rival.board)
        async with terminal(RaceScreen(host, race)) as user:
            await user.shows("Run limit")
            user.type(line[:MOVES])
            user.press(line[MOVES][0])
            for move in line[:BOT_MOVES]:
                rival.play(move)
            await race.until(lambda info: [one.moves for one in info.racers] == [MOVES, BOT_MOVES])
            await user.shows("Par", "From", f"{rival.board.home:>3} ")
            return user.app.export_screenshot()


async def main():
    with redis_server() as redis:
        async with local_server(redis.url) as server:
            drawing = await draw_race(server)
    async with chromium() as browser:
        page = await browser.new_page(viewport={"width": 1000, "height": 700})
        await page.set_content(drawing)
        await page.locator("svg").screenshot(path=PICTURE, omit_background=True)
    print(f"Wrote {PICTURE}")


if __name__ == "__main__":
    asyncio.run(main())
