"""Many connected, some moving once a second, some reconnecting; beside an echo under that load.

An acknowledgement is timed from when its move was due, so a late sender is not excused.
"""

import argparse
import asyncio
import random
import time
from functools import partial

from bench.support.actions import endless_game
from bench.support.echo import echo_server
from bench.support.load_client import LoadClient, checked, in_batches
from bench.support.measuring import (
    cpu_seconds,
    evenly,
    latencies,
    measured_server,
    resident_bytes,
    run,
)
from bench.support.options import parse
from bench.support.releases import add_beside_option, check_no_worse, programs


class Visitor:
    """Everyone holds a game; only movers play it."""

    def __init__(self, port, is_echo, number, actions, waits):
        self.port, self.is_echo, self.number, self.actions = port, is_echo, number, actions
        self.waits = waits
        self.token, self.game, self.client = None, None, None
        self.seq = 0
        self.unanswered = {}

    async def connect(self):
        if self.client:
            self.client.close()
        self.client = None
        client = await LoadClient.player(self.port, self.token)
        if self.is_echo:
            self.game = "0" * 12
        elif self.game:
            await client.ask("resume", game=self.game)
        else:
            self.token = client.welcome["token"]
            self.game = (await client.start(deal=self.number))["id"]
        self.client = client
        for seq in self.unanswered:
            self._send(seq)
        return self

    def move(self, due):
        self.seq += 1
        self.unanswered[self.seq] = due
        if self.client:
            self._send(self.seq)

    def _send(self, seq):
        self.client.act(self.game, seq, self.actions[seq - 1], partial(self._answered, seq))

    def _answered(self, seq, reply):
        checked(reply)
        self.waits.append(time.monotonic() - self.unanswered.pop(seq))


async def measure(name, process, port, options):
    games = [endless_game(number, options.seconds + 1) for number in range(1, 101)]
    waits, chance, empty = [], random.Random(1), resident_bytes(process)
    visitors = await in_batches(
        options.connections,
        lambda n: Visitor(port, name == "echo", n % 100 + 1, games[n % 100], waits).connect(),
    )
    cpu = cpu_seconds(process)
    async with asyncio.TaskGroup() as tasks:

        def reconnect(count, due):
            visitor = chance.choice(visitors)
            if visitor.client:
                tasks.create_task(visitor.connect())

        def move(count, due):
            visitors[count % options.movers].move(due)

        tasks.create_task(evenly(options.connections / 100, options.seconds, reconnect))
        tasks.create_task(evenly(options.movers, options.seconds, move))
    await asyncio.sleep(1)
    assert len(waits) == options.movers * options.seconds, "some moves were never answered"
    assert not any(visitor.client.closed for visitor in visitors), "some connections were dropped"
    each = (resident_bytes(process) - empty) / options.connections / 1024
    busy = (cpu_seconds(process) - cpu) / options.seconds
    print(f"{name:7} {latencies(waits)}; {each:.1f} KiB a connection; {busy:.0%} of a core")
    for visitor in visitors:
        visitor.client.close()
    return each


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--connections", type=int, default=10_000)
    parser.add_argument("--movers", type=int, default=2000)
    parser.add_argument("--seconds", type=int, default=120)
    parser.add_argument("--echo-seconds", type=int, default=20)
    add_beside_option(parser)
    options = parse(parser, connections=100, movers=10, seconds=1, echo_seconds=1)
    print(
        f"{options.connections:,} connected, {options.movers:,} moving once a second, "
        f"1% reconnecting each second, {options.seconds} s"
    )
    memory = {}
    for name, program in programs(options).items():
        async with measured_server(program=program) as server:
            memory[name] = await measure(name, server.process, server.port, options)
    options.seconds = options.echo_seconds
    async with echo_server() as echo:
        await measure("echo", echo, echo.port, options)
    if options.beside:
        check_no_worse("memory a connection", memory["server"] / memory["beside"])


if __name__ == "__main__":
    run(main)
