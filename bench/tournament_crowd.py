"""What each viewer of a tournament of 1,000 entrants receives a second, as results come faster."""

import argparse
import asyncio
import sys
import time

from bench.support.load_client import BINARY, LoadClient, in_batches
from bench.support.measuring import cpu_seconds, measured_server, run
from freecell_protocol.tournaments import MOST_DEALS
from freecell_server.contests.tournaments.describing import LEADERS
from freecell_server.contests.tournaments.rules import MOST_ENTRANTS
from tests.support.waiting import eventually

#: Results a second, of all entrants together.
RATES = (2, 10, 50)
#: The target, for any viewer at any rate.
MOST_KIB_A_SECOND = 10
#: How every `tournament` event begins in MessagePack. No reply does: its `id` makes three fields.
EVENT = b"\x82\xa4type\xaatournament"


class Viewer(LoadClient):
    """Counts the events without decoding them, which would cost more than sending them."""

    events = 0
    size = 0

    def _received(self, opcode, payload):
        if opcode == BINARY and payload.startswith(EVENT):
            self.events += 1
            self.size += len(payload)
        else:
            super()._received(opcode, payload)


async def finish_a_deal(entrant, tournament):
    game = (await entrant.ask("tournament.play", tournament=tournament))["game"]
    await entrant.ask("resign", game=game["id"], seq=1)


async def full_tournament(server, count):
    """Its leaders have played nearly all deals, so that their rows are long."""
    entrants = await in_batches(count, lambda _: Viewer.player(server.port))
    fields = {"format": "anytime", "deals": MOST_DEALS, "ends_ms": int(time.time() + 3600) * 1000}
    tournament = (await entrants[0].ask("tournament.create", **fields))["tournament"]["id"]
    await in_batches(count, lambda at: entrants[at].ask("tournament.join", tournament=tournament))
    for _ in range(MOST_DEALS - len(RATES)):
        await asyncio.gather(*(finish_a_deal(one, tournament) for one in entrants[:LEADERS]))
    return tournament, entrants


async def at_rate(server, tournament, entrants, rate, seconds):
    """Returns the most KiB a second that any viewer received."""
    for entrant in entrants:
        entrant.events = entrant.size = 0
    began, cpu, count = time.monotonic(), cpu_seconds(server.process), rate * seconds
    async with asyncio.TaskGroup() as tasks:
        for at in range(min(count, len(entrants))):  # the leaders first, whom all are told of
            tasks.create_task(finish_a_deal(entrants[at], tournament))
            await asyncio.sleep(1 / rate)
    await eventually(lambda: all(one.events for one in entrants), "every viewer is told")
    took = time.monotonic() - began
    events, size = max(one.events for one in entrants), max(one.size for one in entrants)
    print(
        f"{rate:4} results/s: each viewer at most {events / took:.2f} events/s,"
        f" {size / took / 1024:.1f} KiB/s; server {(cpu_seconds(server.process) - cpu) / took:.0%}"
        " of a core"
    )
    return size / took / 1024


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entrants", type=int, default=MOST_ENTRANTS["anytime"])
    parser.add_argument("--seconds", type=int, default=10, choices=range(7, 21), metavar="7..20")
    parser.add_argument("--tiny", action="store_true", help="A quick run, with no target")
    options = parser.parse_args()
    if options.tiny:
        options.entrants, options.seconds = 12, 1
    async with measured_server() as server:
        tournament, entrants = await full_tournament(server, options.entrants)
        sizes = [await at_rate(server, tournament, entrants, one, options.seconds) for one in RATES]
    print(f"{RATES[-1] // RATES[0]} times the results: {sizes[-1] / sizes[0]:.2f} times the bytes")
    if max(sizes) > MOST_KIB_A_SECOND and not options.tiny:
        sys.exit(f"A viewer received more than {MOST_KIB_A_SECOND} KiB a second")


if __name__ == "__main__":
    run(main)
