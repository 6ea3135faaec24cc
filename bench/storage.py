"""What a finished game of 120 actions takes in Redis, beside its log as plain JSON."""

import argparse
import asyncio
import json
import random
from collections import Counter

from bench.support.options import parse
from freecell_engine import deal
from freecell_server.store.keys.leaderboards import PATTERNS
from freecell_solver import solve
from tests.support.redis_servers import redis_server
from tests.support.results import guest, store_game
from tests.support.servers import local_server

ACTIONS = 120


def timed_game(number):
    """A win with undone moves put in, and the uneven pauses of a person, which pack badly."""
    chance, actions = random.Random(number), list(solve(deal(number)).moves)
    line, at_ms = actions.copy(), 0
    for place in sorted(chance.choices(range(len(line) - 1), k=(ACTIONS - len(line) + 1) // 2))[
        ::-1
    ]:
        actions[place:place] = [line[place], "undo"]
    return [(action, at_ms := at_ms + round(chance.lognormvariate(7.3, 1))) for action in actions]


def bytes_by_kind(client):
    boards = {key for pattern in PATTERNS for key in client.scan_iter(pattern)}
    sizes = Counter()
    for key in client.scan_iter("fc:*"):
        sizes[key.split(":")[2], key in boards] += client.memory_usage(key, samples=0)
    return sizes


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=50)
    parser.add_argument("--games", type=int, default=20, help="for each player")
    asked = parse(parser, players=2, games=2)
    with redis_server() as redis:
        async with local_server(redis.url) as server:
            players = [await guest(server) for _ in range(asked.players)]
            before, games = (
                bytes_by_kind(redis.client),
                list(map(timed_game, range(1, asked.games + 1))),
            )
            for number, timed in enumerate(games, 1):
                await asyncio.gather(
                    *(store_game(server, one, timed, deal=number) for one in players)
                )
            grown = bytes_by_kind(redis.client) - before
    count = asked.players * asked.games
    for (kind, is_board), size in grown.most_common():
        print(f"{kind:12} {size / count:6.0f} bytes a game{' (boards and statistics)' * is_board}")
    own = sum(size for (_, is_board), size in grown.items() if not is_board) / count
    actions = sum(map(len, games)) / len(games)
    plain = sum(len(json.dumps(timed)) for timed in games) / len(games)
    print(f"A game of {actions:.0f} actions: {own:.0f} bytes, {own / plain:.2f} times its JSON log")


if __name__ == "__main__":
    asyncio.run(main())
