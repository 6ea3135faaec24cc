"""Time for a request and the server's memory, as players, games and history grow tenfold."""

import argparse
import asyncio
import time
from functools import cache
from statistics import median

from bench.support.load_client import LoadClient, in_batches
from bench.support.measuring import measured_server, resident_bytes, run
from freecell_engine import deal
from freecell_solver import solve

ROUNDS = 300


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


async def timings(veteran):
    """The median microseconds for each kind of request."""
    old_game = await win(veteran, 1)
    requests = {
        "ping": {},
        "hello": {"token": veteran.welcome["token"]},
        "leaderboard": {"board": "deal", "deal": 1, "around_me": True},
        "profile": {},
        "profile.games": {},
        "log": {"game": old_game},
    }
    spent = {}

    async def timed(name, work):
        began = time.perf_counter()
        await work
        spent.setdefault(name, []).append((time.perf_counter() - began) * 1e6)

    for _ in range(ROUNDS):
        for kind, fields in requests.items():
            if kind == "hello":
                asker = await LoadClient.open(veteran.transport.get_extra_info("peername")[1])
                await timed(kind, asker.ask(kind, **fields))
                asker.close()
            else:
                await timed(kind, veteran.ask(kind, **fields))
    for _ in range(ROUNDS // 10):
        await timed("a whole game", win(veteran, 1))
    return {name: median(times) for name, times in spent.items()}


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1000, help="before the growth")
    players = parser.parse_args().players
    async with measured_server() as server:
        veteran, stages = await LoadClient.player(server.port), []
        for added in (players, 9 * players):
            await populate(server, veteran, added)
            await asyncio.sleep(2)  # for what the last of them left to be done
            stages.append(await timings(veteran))
            stages[-1]["memory, KiB"] = resident_bytes(server.process) / 1024
            stages[-1]["keys"] = server.redis.client.dbsize()
    print(f"{'µs':16}{players:10,}{10 * players:10,} players")
    for name, before in stages[0].items():
        print(f"{name:16}{before:10,.0f}{stages[1][name]:10,.0f}{stages[1][name] / before:7.2f}")


if __name__ == "__main__":
    run(main)
