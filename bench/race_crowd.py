"""What each viewer of a full race receives a second, as the racers go faster and faster."""

import argparse
import asyncio
import time

from bench.support.actions import endless_game
from bench.support.load_client import BINARY, LoadClient, checked, in_batches
from bench.support.measuring import cpu_seconds, evenly, latencies, measured_server, run
from bench.support.options import parse
from freecell_server.contests.races.rules import MOST_RACERS

#: Moves a second, by each racer.
PACES = (0.5, 2, 8, 32)
#: How every `race` event begins in MessagePack. No reply does, since its `id` makes three fields.
RACE_EVENT = b"\x82\xa4type\xa4race"


class Viewer(LoadClient):
    """Counts the race's events without decoding them, which would cost more than sending them."""

    events = 0
    size = 0

    def _received(self, opcode, payload):
        if opcode == BINARY and payload.startswith(RACE_EVENT):
            self.events += 1
            self.size += len(payload)
        else:
            super()._received(opcode, payload)


async def full_race(server, watchers):
    racers = await in_batches(MOST_RACERS, lambda _: Viewer.player(server.port))
    race_id = (await racers[0].ask("race.create", deal=1))["race"]["id"]
    began = time.monotonic()
    await asyncio.gather(*(racer.ask("race.join", race=race_id) for racer in racers))
    print(f"{len(racers)} racers joined at once in {time.monotonic() - began:.2f} s")

    async def watcher(_):
        client = await Viewer.player(server.port)
        await client.ask("race.watch", race=race_id)
        return client

    crowd = await in_batches(watchers, watcher)
    dealt = [asyncio.get_running_loop().create_future() for _ in racers]
    for racer, cards in zip(racers, dealt, strict=True):
        racer.on_event = lambda event, cards=cards: cards.set_result((event["game"], time.time()))
    await racers[0].ask("race.start", race=race_id)
    games = await asyncio.gather(*dealt)
    print(
        f"cards after the go: {latencies([at - game['started_ms'] / 1000 for game, at in games])}"
    )
    for racer, (game, _) in zip(racers, games, strict=True):
        racer.game, racer.seq = game["id"], 0
    return racers, crowd


async def at_pace(server, racers, viewers, actions, pace, seconds):
    """Returns the most events that any viewer received."""
    acks = []

    def act(count, due):
        racer = racers[count % len(racers)]
        racer.seq += 1
        note = lambda reply: checked(reply) and acks.append(time.monotonic() - due)  # noqa: E731
        racer.act(racer.game, racer.seq, actions[racer.seq - 1], note)

    for viewer in viewers:
        viewer.events = viewer.size = 0
    began, cpu = time.monotonic(), cpu_seconds(server.process)
    await evenly(pace * len(racers), seconds, act)
    took = time.monotonic() - began
    events, size = max(one.events for one in viewers), max(one.size for one in viewers)
    print(
        f"{pace * len(racers):6,.0f} moves/s: each viewer at most {events / took:.1f} events/s,"
        f" {size / took / 1024:.0f} KiB/s; server {(cpu_seconds(server.process) - cpu) / took:.0%}"
        f" of a core; acks {latencies(acks)}"
    )
    assert min(one.events for one in viewers) > 0, "a viewer was told nothing"
    return events / took


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--watchers", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=10, choices=range(2, 41), metavar="2..40")
    options = parse(parser, watchers=2, seconds=2)
    paces = PACES[:1] if options.tiny else PACES
    actions = endless_game(1, round(sum(PACES) * options.seconds) + len(PACES))
    async with measured_server() as server:
        racers, crowd = await full_race(server, options.watchers)
        rates = [
            await at_pace(server, racers, racers + crowd, actions, pace, options.seconds)
            for pace in paces
        ]
    print(
        f"{paces[-1] / paces[0]:.0f} times the moves: {rates[-1] / rates[0]:.2f} times the events"
    )


if __name__ == "__main__":
    run(main)
