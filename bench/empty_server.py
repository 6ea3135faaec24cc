"""What a new server with default settings costs while nobody is there, and how soon it then serves.

CPU is that of the server, its Redis and all that they start. The servers run at the same time.
"""

import argparse
import asyncio
import time
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil
from redis import Redis

from bench.support.load_client import LoadClient
from bench.support.measuring import run
from bench.support.options import parse
from bench.support.releases import add_beside_option, programs
from freecell_server.store.embedded.folder import Folder
from tests.support.servers import server_process

MOST_AT_FIRST, MOST_LATER, MOST_COMMANDS, MOST_WAIT_SECONDS = 1 / 5, 1 / 3, 20, 1
#: An empty value leaves the server's own default.
DEFAULTS = dict.fromkeys(
    (f"FREECELL_{name}" for name in ("RATE_LIMITS", "FAIR_PLAY", "STOCKED_DEALS", "BACKUP_HOURS")),
    "",
)
FIRSTS = {
    "graded deal": ("start", {"grade": 5, "variant": "seahaven"}),
    "puzzle": ("puzzle.next", {}),
    "rival": ("race.now", {"strength": 4}),
}


class Used(NamedTuple):
    cpu_seconds: float
    commands: int
    written_bytes: int


def used(server):
    process = psutil.Process(server.process.pid)
    family = [process, *process.children(recursive=True)]
    with Redis.from_url(Folder(server.folder).url, protocol=2) as redis:
        info = redis.info()
    cpu = sum(sum(one.cpu_times()[:4]) for one in family)
    return Used(cpu, info["total_commands_processed"], info["aof_current_size"])


async def first_waits(server):
    client, waits = await LoadClient.player(server.port), {}
    for name, (kind, fields) in FIRSTS.items():
        began = time.monotonic()
        await client.ask(kind, **fields)
        waits[name] = time.monotonic() - began
    client.close()
    return waits


async def countdown_late_ms(server):
    host, guest = [await LoadClient.player(server.port) for _ in range(2)]
    dealt = asyncio.get_running_loop().create_future()

    def note(event):
        if event["type"] == "game" and not dealt.done():
            dealt.set_result(time.time() * 1000)

    host.on_event = note
    race = (await host.ask("race.create", deal=1))["race"]["id"]
    await guest.ask("race.join", race=race)
    starts_ms = (await host.ask("race.start", race=race))["race"]["starts_ms"]
    return await dealt - starts_ms


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minute", type=float, default=60, help="its length in seconds")
    add_beside_option(parser)
    options = parse(parser, minute=0.1)
    async with AsyncExitStack() as stack:
        servers = {}
        for name, program in programs(options).items():
            folder = Path(stack.enter_context(TemporaryDirectory()))
            starting = server_process("--data-dir", folder, program=program, **DEFAULTS)
            servers[name] = await stack.enter_async_context(starting)
            servers[name].folder = folder
        readings = []
        for _ in range(2):
            await asyncio.sleep(2 * options.minute)
            readings.append([used(server) for server in servers.values()])
        costs = []
        for name, first, then in zip(servers, *readings, strict=True):
            cpu, commands, written = ((b - a) / 2 for a, b in zip(first, then, strict=True))
            costs.append((first.cpu_seconds, cpu, commands / options.minute))
            print(
                f"{name}: {first.cpu_seconds:.1f} s of CPU in two minutes; then {cpu:.2f} s a "
                f"minute, {costs[-1][2]:.1f} commands a second, {written * 1440 / 1e6:.2f} MB a day"
            )
        waits = await first_waits(servers["server"])
        print("The first", ", ".join(f"{name}: {1000 * s:.0f} ms" for name, s in waits.items()))
        for name, server in () if options.tiny else servers.items():
            print(f"{name}: a countdown ends {await countdown_late_ms(server):.0f} ms late")
    (at_first, later, commands), *others = costs
    missed = commands >= MOST_COMMANDS or max(waits.values()) > MOST_WAIT_SECONDS
    for their_first, their_later, _ in others:
        missed |= at_first > MOST_AT_FIRST * their_first or later > MOST_LATER * their_later
    if missed and not options.tiny:
        raise SystemExit("Missed a target")


if __name__ == "__main__":
    run(main)
