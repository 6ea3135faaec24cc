"""New players connect and start the daily within ten seconds, before any deal has been drawn."""

import argparse
import asyncio
import json
import time

from bench.support.load_client import LoadClient
from bench.support.measuring import cpu_seconds, evenly, latencies, measured_server, run
from bench.support.options import parse


async def rush(server, players, seconds):
    waits, boards = [], set()

    async def arrive(due):
        client = await LoadClient.player(server.port)
        boards.add(json.dumps((await client.start(daily=True))["board"]))
        waits.append(time.monotonic() - due)

    cpu, arrivals = cpu_seconds(server.process), []
    await evenly(
        players / seconds, seconds, lambda _, due: arrivals.append(asyncio.create_task(arrive(due)))
    )
    errors = [error for error in await asyncio.gather(*arrivals, return_exceptions=True) if error]
    each = (cpu_seconds(server.process) - cpu) / players * 1000
    print(
        f"{players:5,} players in {seconds} s: {len(errors)} errors, {len(boards)} deal; "
        f"connection to cards {latencies(waits)}; {each:.2f} ms of CPU each"
    )


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=5000)
    options = parse(parser, players=10)
    for players in [options.players] if options.tiny else [50, options.players]:
        async with measured_server() as server:
            await rush(server, players, 1 if options.tiny else 10)


if __name__ == "__main__":
    run(main)
