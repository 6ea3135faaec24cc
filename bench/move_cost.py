"""Server CPU for each validated, stored move at saturation, beside a bare echo of the same frames.

Each player sends its next move when the last is acknowledged. Within a run the servers take
short turns, so that all meet the same moods of a shared machine.
"""

import argparse
import asyncio
import time
from contextlib import AsyncExitStack
from itertools import repeat
from operator import sub, truediv
from statistics import median

from bench.support.actions import endless_game
from bench.support.echo import echo_server
from bench.support.load_client import LoadClient, checked
from bench.support.measuring import loop_cpu_seconds, measured_server, run
from bench.support.options import parse
from bench.support.releases import add_beside_option, check_no_worse, programs

MOVES_A_TURN = 30


def keep_busy(client, game_id, actions, done):
    finished = asyncio.get_running_loop().create_future()
    turns = enumerate(actions[done : done + MOVES_A_TURN], start=done + 1)

    def send_next(reply=None):
        try:
            if reply:
                checked(reply)
            client.act(game_id, *next(turns), send_next)
        except StopIteration:
            finished.set_result(None)
        except Exception as error:
            finished.set_exception(error)

    send_next()
    return finished


async def measure(sides, games):
    """For each side, microseconds of CPU a move for each of its processes, and moves a second."""
    before = [list(map(loop_cpu_seconds, processes)) for processes, _, _ in sides]
    seconds, moves = [0] * len(sides), sum(map(len, games))
    for done in range(0, len(games[0]), MOVES_A_TURN):
        for side, (_, clients, game_ids) in enumerate(sides):
            began = time.monotonic()
            await asyncio.gather(*map(keep_busy, clients, game_ids, games, repeat(done)))
            seconds[side] += time.monotonic() - began
    for (processes, _, _), earlier, busy in zip(sides, before, seconds, strict=True):
        spent = map(sub, map(loop_cpu_seconds, processes), earlier)
        yield *(cpu / moves * 1e6 for cpu in spent), moves / busy


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--moves", type=int, default=300, help="for each player, in each run")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--replica", action="store_true", help="also on a Redis with a replica")
    add_beside_option(parser)
    options = parse(parser, players=20, moves=60, runs=1)
    numbers = range(1, options.players + 1)
    games = [endless_game(number, options.moves) for number in numbers]

    contenders = {name: {"program": program} for name, program in programs(options).items()}
    if options.replica:
        contenders["with a replica"] = {"replicated": True}
    ratios = {name: [] for name in contenders}
    async with AsyncExitStack() as stack:
        echo = await stack.enter_async_context(echo_server())
        echoed = [await LoadClient.open(echo.port) for _ in numbers]
        servers = []
        for how in contenders.values():
            server = await stack.enter_async_context(measured_server(**how))
            players = [await LoadClient.player(server.port) for _ in numbers]
            servers.append(([server.process, server.redis.process], players))
        for _ in range(options.runs):
            sides = [([echo], echoed, ["0" * 12] * len(echoed))]
            for processes, players in servers:
                ids = [(await one.start(deal=n))["id"] for n, one in enumerate(players, start=1)]
                sides.append((processes, players, ids))
            (baseline, echo_rate), *measured = [side async for side in measure(sides, games)]
            print(f"echo {baseline:.1f} µs ({echo_rate:,.0f}/s)")
            for name, (ours, redis, rate) in zip(ratios, measured, strict=True):
                ratios[name].append(ours / max(baseline, 1))
                print(
                    f"  {name} {ours:.1f} µs ({rate:,.0f}/s)"
                    f"   ratio {ours / max(baseline, 1):.2f}   Redis besides {redis:.1f} µs"
                )
            for _, players, ids in sides[1:]:
                for player, game_id in zip(players, ids, strict=True):
                    await player.ask("unwatch", game=game_id)
    for name, measured in ratios.items():
        print(f"{name}: a move costs {median(measured):.2f} times an echo (median)")
    if options.beside:
        check_no_worse("a move's cost", median(map(truediv, ratios["server"], ratios["beside"])))


if __name__ == "__main__":
    run(main)
