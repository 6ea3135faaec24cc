"""Server CPU for each validated, stored move at saturation, beside a bare echo of the same frames.

Each player sends its next move when the last is acknowledged.
"""

import argparse
import asyncio
import time
from statistics import median

from bench.support.actions import endless_game
from bench.support.echo import echo_server
from bench.support.load_client import LoadClient, checked
from bench.support.measuring import cpu_seconds, measured_server, run


def keep_busy(client, game_id, actions):
    finished = asyncio.get_running_loop().create_future()
    turns = enumerate(actions, start=1)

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


async def measure(processes, clients, game_ids, games):
    """Microseconds of CPU a move for each process, and moves a second."""
    before, began = [cpu_seconds(process) for process in processes], time.monotonic()
    await asyncio.gather(*map(keep_busy, clients, game_ids, games))
    moves, seconds = sum(map(len, games)), time.monotonic() - began
    spent = [cpu_seconds(process) - cpu for process, cpu in zip(processes, before, strict=True)]
    return *(cpu / moves * 1e6 for cpu in spent), moves / seconds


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
            baseline, echo_rate = await measure([echo], echoed, ids, games)
            processes = [server.process, server.redis.process]
            ours, redis, rate = await measure(processes, players, ids, games)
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
