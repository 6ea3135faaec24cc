"""What a page costs on a board of a million entries, beside one of a thousand.

Each request takes 50 rows from anywhere on the board, with the asker's rank and the histogram.
"""

import argparse
import asyncio
import gc
import random
import time
from statistics import median

from bench.support.load_client import LoadClient
from bench.support.measuring import cpu_seconds, measured_server, run
from bench.support.options import parse
from freecell_server.results.leaderboards.boards import BoardId
from freecell_server.results.leaderboards.rankings import BoardOrder, Placing, place
from freecell_server.results.statistics.wins import stamp
from freecell_server.store import Store
from freecell_server.store.keys import players as player_keys
from freecell_server.store.keys.tags import TAGS

ROWS, PAGES, ROUNDS = 50, 200, 9
MOST_RATIO = 2
_AT_ONCE = 2000

chance = random.Random(1)


def some_id():
    return "".join(chance.choices(TAGS, k=12))


def enter(store, board, player):
    elapsed_ms = 60_000 + int(chance.lognormvariate(12, 0.6))
    figures = {"elapsed_ms": elapsed_ms, "moves": chance.randint(40, 200)}
    placing = Placing(figures, stamp(int(time.time() * 1000), some_id()))
    return place(store, board, player, [placing, placing])


async def fill(store, size, asker):
    """Make the board of deal `size`, and the players of the pages whose offsets are returned."""
    board = BoardId("deal", "freecell", str(size))
    await enter(store, board, asker)
    for done in range(1, size, _AT_ONCE):
        batch = range(min(_AT_ONCE, size - done))
        await asyncio.gather(*(enter(store, board, some_id()) for _ in batch))
        gc.collect(0)
    offsets = [chance.randrange(size - ROWS) for _ in range(PAGES)]
    for offset in offsets:
        players = (row.player for row in (await BoardOrder(store, board).page(offset, ROWS)).rows)
        names = (("HSET", player_keys.player(player), "name", player) for player in players)
        await asyncio.gather(*(store.call(*command) for command in names))
    return offsets


def cpu_of_both(server):
    redis = server.redis.client.info("cpu")
    return cpu_seconds(server.process) + redis["used_cpu_user"] + redis["used_cpu_sys"]


async def read_pages(server, client, size, offsets):
    """The CPU time and the waiting time for one page, in milliseconds."""
    cpu, began = cpu_of_both(server), time.perf_counter()
    for offset in offsets:
        page = await client.ask(
            "leaderboard", board="deal", deal=size, offset=offset, limit=ROWS, histogram=True
        )
        assert len(page["entries"]) == ROWS
        assert page["own"]
        assert sum(page["histogram"]["counts"]) == page["total"] == size
    waited = time.perf_counter() - began
    return (cpu_of_both(server) - cpu) * 1000 / PAGES, waited * 1000 / PAGES


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=1_000_000)
    options = parse(parser, entries=1001)
    if options.tiny:
        global PAGES, ROUNDS
        PAGES, ROUNDS = 20, 1
    sizes = (1000, options.entries)
    async with measured_server() as server:
        # Rewriting the append-only file in the background would disturb the rounds.
        server.redis.client.config_set("appendonly", "no")
        store, first = await Store.connect(server.redis.url), await LoadClient.player(server.port)
        offsets = [await fill(store, size, first.welcome["player"]["id"]) for size in sizes]
        await store.close()
        client = await LoadClient.player(server.port, first.welcome["token"])
        rounds = [
            [await read_pages(server, client, *one) for one in zip(sizes, offsets, strict=True)]
            for _ in range(ROUNDS)
        ]
    costs = []
    for size, measured in zip(sizes, zip(*rounds, strict=True), strict=True):
        cpu_ms, waited_ms = map(median, zip(*measured, strict=True))
        costs.append(cpu_ms)
        print(f"{size:9,} entries: {cpu_ms:.2f} ms of CPU (server and Redis), {waited_ms:.2f} ms")
    print(f"Ratio of CPU: {costs[1] / costs[0]:.2f} (at most {MOST_RATIO})")


if __name__ == "__main__":
    run(main)
