"""Time for a request and the server's memory, with ten times the players, games and history.

The two servers are asked in turn, so that both meet the same moods of a shared machine.
"""

import argparse
import time
from functools import cache
from statistics import median

from bench.support.load_client import LoadClient, in_batches
from bench.support.measuring import measured_server, resident_bytes, run
from bench.support.options import parse
from freecell_engine import deal
from freecell_solver import solve


@cache
def line(number):
    return solve(deal(number)).moves


async def win(client, number):
    game_id = (await client.start(deal=number))["id"]
    await client.play(game_id, line(number))
    await client.ask("result", game=game_id)
    await client.ask("unwatch", game=game_id)
    return game_id


async def populate(server, veteran, players):
    """Each newcomer wins deal 1 and leaves a game open. The veteran wins once for every five."""

    async def visit(_):
        client = await LoadClient.player(server.port)
        await win(client, 1)
        await client.play((await client.start(deal=2))["id"], line(2)[:5])
        client.close()

    await in_batches(players, visit)
    await in_batches(players // 5, lambda count: win(veteran, 1 + count % 100), size=20)


async def questions(veteran):
    """For each kind of request, a function that makes one and returns the seconds that it took."""
    port, old_game = veteran.transport.get_extra_info("peername")[1], await win(veteran, 1)

    async def timed(work):
        began = time.perf_counter()
        await work
        return time.perf_counter() - began

    async def hello():
        asker = await LoadClient.open(port)
        seconds = await timed(asker.ask("hello", token=veteran.welcome["token"]))
        asker.close()
        return seconds

    board = {"board": "deal", "deal": 1, "around_me": True}
    return {
        "hello": hello,
        "leaderboard": lambda: timed(veteran.ask("leaderboard", **board)),
        "profile": lambda: timed(veteran.ask("profile")),
        "profile.games": lambda: timed(veteran.ask("profile.games")),
        "log": lambda: timed(veteran.ask("log", game=old_game)),
        "a whole game": lambda: timed(win(veteran, 1)),
    }


def show(name, small, large):
    print(f"{name:16}{small:10,.1f}{large:10,.1f}{large / small:7.2f}")


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1000, help="on the smaller server")
    parser.add_argument("--rounds", type=int, default=100)
    options = parse(parser, players=1, rounds=1)
    players = options.players
    async with measured_server() as small, measured_server() as large:
        asked = []
        for server, count in ((small, players), (large, 10 * players)):
            veteran = await LoadClient.player(server.port)
            await populate(server, veteran, count)
            asked.append(await questions(veteran))
        print(f"{'ms':16}{players:10,}{10 * players:10,} players")
        for name in asked[0]:
            rounds = [[await one[name]() for one in asked] for _ in range(options.rounds)]
            show(name, *(median(times) * 1000 for times in zip(*rounds, strict=True)))
        show("memory, MiB", *(resident_bytes(one.process) / 2**20 for one in (small, large)))
        show("keys", *(one.redis.client.dbsize() for one in (small, large)))


if __name__ == "__main__":
    run(main)
