"""Photograph a race, a puzzle and a club for the manual: python -m scripts.screenshots"""

import asyncio
import random
from pathlib import Path

from freecell_engine import Game, apply_move, deal
from freecell_server.runtime.calendar import add_days
from tests.support.browser import PHONE, Visitors, chromium, settled
from tests.support.clubs import found, go_to, go_to_next_monday
from tests.support.puzzles import next_puzzle, solve
from tests.support.races import go, lobby
from tests.support.redis_servers import redis_server
from tests.support.results import finish
from tests.support.servers import local_server
from tests.support.table import expect_board, figure, line_for, points
from tests.support.wire import Wire

IMAGES = Path(__file__).parents[1] / "docs" / "images"
NAMES = ("QuietOtter", "AceOfMugs", "LuckyHeron", "CellDweller", "SlowBadger")
DEAL = 617
#: How many moves each player has made when the race is photographed.
MOVES = (26, 31, 22, 17, 11)
RACE_SECONDS = 107
CLUB_DAYS = 6
PUZZLES_SOLVED = 6


async def visit(visitors, url, player, size, **options):
    stored = {"token": player.token, "tips-read": 9}
    return await visitors.open(url, size=size, stored=stored, reduced_motion="reduce", **options)


async def save(page, name):
    await page.screenshot(path=IMAGES / name)
    print(f"Wrote {IMAGES / name}")


async def photograph_race(visitors, server, players):
    """The first player's table, with a card in hand."""
    line = line_for(DEAL)
    race_id = await lobby(*players, deal=DEAL)
    games = await go(server.clock, race_id, *players)
    server.clock.advance(RACE_SECONDS * 1000)
    for player, game, moves in zip(players, games, MOVES, strict=True):
        await player.play(game, line[:moves])
    page = await visit(visitors, f"{server.url}/race/{race_id}", players[0], (1120, 700))
    board = Game(deal(DEAL), line[: MOVES[0]]).board
    await expect_board(page, board)
    await figure(page, "Par").filter(has_not_text="–").wait_for()
    await page.locator(".portrait").first.wait_for(state="attached")

    move = line[MOVES[0]]
    grip, (x, y) = await points(page, apply_move(board, move).cards[0], move[1])
    await page.mouse.move(*grip)
    await page.mouse.down()
    await page.mouse.move(x - 28, y + 150, steps=2)
    await save(page, "race.png")
    await page.close()


async def photograph_puzzle(visitors, server, player):
    """One beyond a beginner's first few, on a phone."""
    for _ in range(PUZZLES_SOLVED):
        await solve(player, await next_puzzle(player))
    page = await visit(visitors, f"{server.url}/puzzle", player, PHONE, touch=True)
    await page.get_by_role("heading", name="Win in").wait_for()
    await settled(page)
    await save(page, "puzzle.png")
    await page.close()


async def photograph_club(visitors, server, players):
    """Late in a week, so that the table is well filled."""
    monday, chance = go_to_next_monday(server), random.Random(3)
    club = await found(*players, name="Third Floor")
    for offset in range(CLUB_DAYS):
        day = go_to(server, add_days(monday, offset))
        for player in players:
            if chance.random() < 0.85:
                seconds, wasted = chance.uniform(110, 420), chance.randrange(30)
                await finish(server, player.id, seconds, deal=DEAL, day=day, wasted=wasted)
    page = await visit(visitors, f"{server.url}/club/{club['id']}", players[0], (1120, 760))
    await settled(page)
    await page.get_by_text(NAMES[-1]).first.wait_for()
    await save(page, "club.png")


async def main():
    with redis_server() as redis:
        async with local_server(redis.url) as server, chromium() as browser:
            players = [await Wire.open(server.url) for _ in NAMES]
            for player, name in zip(players, NAMES, strict=True):
                await player.hello(name=name)
            visitors = Visitors(browser)
            await photograph_race(visitors, server, players)
            await photograph_puzzle(visitors, server, players[0])
            await photograph_club(visitors, server, players)
            for player in players:
                await player.close()


if __name__ == "__main__":
    asyncio.run(main())
