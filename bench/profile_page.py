"""What a profile costs with 10,000 games, beside one with 100.

Both players' games are spread over the same twelve months, and are settled as any others are. A
visit asks for all that the page can show: figures, trends, each filter of games, and deals won.
"""

import argparse
import asyncio
import gc
import sys
import time
from statistics import median

from bench.support.measuring import run
from bench.support.options import parse
from freecell_server.store.keys.tags import DAY_MS
from tests.support.redis_servers import redis_server
from tests.support.results import guest, line_of, store_game
from tests.support.servers import MovableClock, local_server
from tests.support.wire import Wire

MONTHS, VISITS, ROUNDS = 12, 20, 9
MOST_RATIO = 1.25
_WON_DEALS = 20
_AT_ONCE = 100


def play(server, player, number):
    """Every other game is won. Each of the rest is given up on a deal of its own."""
    if number % 2:
        return store_game(server, player, [("1a", 500), ("resign", 900)], deal=1000 + number)
    deal = 1 + number // 2 % _WON_DEALS
    timed = [(move, 3000 * count) for count, move in enumerate(line_of(deal), 1)]
    return store_game(server, player, timed, deal=deal)


async def fill(server, players, sizes):
    for month in range(MONTHS):
        for player, size in zip(players, sizes, strict=True):
            numbers = range(size * month // MONTHS, size * (month + 1) // MONTHS)
            for first in range(0, len(numbers), _AT_ONCE):
                batch = numbers[first : first + _AT_ONCE]
                await asyncio.gather(*(play(server, player, number) for number in batch))
                gc.collect(0)
        server.clock.advance(31 * DAY_MS)


def cpu_seconds(redis):
    used = redis.client.info("cpu")
    return time.process_time() + used["used_cpu_user"] + used["used_cpu_sys"]


async def visit(redis, visitor, name, size):
    """The CPU time of one visit, in milliseconds."""
    began = cpu_seconds(redis)
    for _ in range(VISITS):
        assert (await visitor.ok("profile", name=name))["statistics"][0]["played"] == size
        trends = await visitor.ok("profile.trends", name=name)
        assert sum(month["played"] for month in trends["months"]) == size
        for result in (None, "won", "lost", "unwon"):
            page = await visitor.ok("profile.games", name=name, variant="freecell", result=result)
            assert len(page["games"]) == 10
        assert len((await visitor.ok("profile.deals", name=name))["deals"]) == 10
    return (cpu_seconds(redis) - began) * 1000 / VISITS


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    options = parse(parser, games=100)
    if options.tiny:
        global VISITS, ROUNDS
        VISITS, ROUNDS = 1, 1
    sizes, names = (100, options.games), ("Few", "Many")
    with redis_server() as redis:
        async with local_server(redis.url, MovableClock()) as server:
            await fill(server, [await guest(server, name) for name in names], sizes)
            visitor = await Wire.open(server.url)
            await visitor.hello()
            rounds = [
                [await visit(redis, visitor, *one) for one in zip(names, sizes, strict=True)]
                for _ in range(ROUNDS)
            ]
            await visitor.close()
    few, many = map(median, zip(*rounds, strict=True))
    for size, cost in zip(sizes, (few, many), strict=True):
        print(f"{size:6,} games: {cost:.1f} ms of CPU a visit (client, server and Redis)")
    print(f"Ratio: {many / few:.2f} (at most {MOST_RATIO})")
    if many / few > MOST_RATIO and not options.tiny:
        sys.exit(1)


if __name__ == "__main__":
    run(main)
