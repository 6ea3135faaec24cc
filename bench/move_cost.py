"""Server CPU for each validated, stored move at saturation, beside a bare echo of the same frames.

Each player sends its next move when the last is acknowledged. Within a run the two servers take
short turns, so that both meet the same moods of a shared machine.
"""

import argparse
import asyncio
import time
from itertools import repeat
from operator import sub
from statistics import median

from bench.support.actions import endless_game
from bench.support.echo import echo_server
from bench.support.load_client import LoadClient, checked
from bench.support.measuring import cpu_seconds, measured_server, run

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


async def measure(sides, game_ids, games):
    """For each side, microseconds of CPU a move for each of its processes, and moves a second."""
    before = [list(map(cpu_seconds, processes)) for processes, _ in sides]
    seconds, moves = [0] * len(sides), sum(map(len, games))
    for done in range(0, len(games[0]), MOVES_A_TURN):
        for side, (_, clients) in enumerate(sides):
            began = time.monotonic()
            await asyncio.gather(*map(keep_busy, clients, game_ids, games, repeat(done)))
            seconds[side] += time.monotonic() - began
    for (processes, _), earlier, busy in zip(sides, before, seconds, strict=True):
        spent = map(sub, map(cpu_seconds, processes), earlier)
        yield *(cpu / moves * 1e6 for cpu in spent), moves / busy


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--moves", type=int, default=300, help="for each player, in each run")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    numbers = range(1, options.players + 1)
    games = [endless_game(number, options.moves) for number in numbers]

    ratios = []
    async with echo_server() as echo, measured_server() as server:
        echoed = [await LoadClient.open(echo.port) for _ in numbers]
        players = [await LoadClient.player(server.port) for _ in numbers]
        for _ in range(options.runs):
            ids = [(await one.start(deal=n))["id"] for n, one in zip(numbers, players, strict=True)]
            sides = [([echo], echoed), ([server.process, server.redis.process], players)]
            measured = [side async for side in measure(sides, ids, games)]
            (baseline, echo_rate), (ours, redis, rate) = measured
            ratios.append(ours / baseline)
            print(
                f"echo {baseline:.1f} µs ({echo_rate:,.0f}/s)   move {ours:.1f} µs ({rate:,.0f}/s)"
                f"   ratio {ratios[-1]:.2f}   Redis besides {redis:.1f} µs"
            )
            for player, game_id in zip(players, ids, strict=True):
                await player.ask("unwatch", game=game_id)
    print(
        f"{options.players} busy players: a move costs {median(ratios):.2f} times an echo (median)"
    )


if __name__ == "__main__":
    run(main)
