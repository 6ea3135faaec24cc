"""One game with a crowd of watchers, beside the same game with none; then watchers that stall."""

import argparse
import asyncio
import time

from bench.support.actions import endless_game
from bench.support.load_client import LoadClient, checked, in_batches
from bench.support.measuring import evenly, latencies, measured_server, resident_bytes, run
from bench.support.options import parse
from freecell_server.transport.connection import STALLED_SECONDS
from freecell_server.transport.gateway import CHECK_SECONDS

ACTIONS_PER_SECOND = 5


async def crowd_of(server, game_id, count, **options):
    async def watcher(_):
        client = await LoadClient.player(server.port, **options)
        await client.ask("watch", game=game_id)
        return client

    return await in_batches(count, watcher)


async def watched_game(server, watchers, seconds):
    player = await LoadClient.player(server.port)
    game_id = (await player.start(deal=1))["id"]
    actions = endless_game(1, ACTIONS_PER_SECOND * seconds)
    due_at, acks, sightings = {}, [], []

    def note(waits):
        return lambda frame: waits.append(time.monotonic() - due_at[checked(frame)["seq"]])

    def act(count, due):
        due_at[count + 1] = due
        player.act(game_id, count + 1, actions[count], note(acks))

    crowd = await crowd_of(server, game_id, watchers)
    for watcher in crowd:
        watcher.on_event = lambda event: event["type"] == "played" and note(sightings)(event)
    await evenly(ACTIONS_PER_SECOND, seconds, act)
    await asyncio.sleep(1)
    assert (len(acks), len(sightings)) == (len(actions), len(actions) * watchers)
    print(f"{watchers:5,} watchers: player {latencies(acks)}")
    if watchers:
        print(f"{'':15} watchers {latencies(sightings)}")
    for client in crowd:
        client.close()


async def stalled_crowd(server, count):
    """Each round, new watchers stop reading, and the game goes on until their buffers are full."""
    player = await LoadClient.player(server.port)
    for round_number in (1, 2, 3):
        game_id = (await player.start(deal=1))["id"]
        crowd = await crowd_of(server, game_id, count, receive_buffer=4096)
        for watcher in crowd:
            watcher.transport.pause_reading()
        await player.play(game_id, ["1a", "undo"] * 1000)
        await asyncio.sleep(STALLED_SECONDS + CHECK_SECONDS + 2)
        for watcher in crowd:
            watcher.transport.resume_reading()
        await asyncio.sleep(2)
        dropped, memory = sum(one.closed for one in crowd), resident_bytes(server.process) / 2**20
        print(
            f"stall {round_number}: {dropped} of {count} dropped; the server holds {memory:.0f} MiB"
        )


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--watchers", type=int, default=2000)
    parser.add_argument("--stalled", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=30)
    options = parse(parser, watchers=5, stalled=0, seconds=1)
    async with measured_server() as server:
        await watched_game(server, 0, min(options.seconds, 5))
        await watched_game(server, options.watchers, options.seconds)
        if options.stalled:
            await stalled_crowd(server, options.stalled)


if __name__ == "__main__":
    run(main)
