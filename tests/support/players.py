"""Helpers for tests of accounts."""

import asyncio

from freecell_server.store.keys import shared
from freecell_server.store.keys.friends import presence
from freecell_server.store.keys.tags import TAGS
from tests.support.waiting import eventually

PASSWORD = "correct horse"


def stored_text(redis):
    """Every key and value in Redis, as one text."""
    client = redis.client
    readers = {
        "string": lambda key: client.execute_command("GET", key, NEVER_DECODE=True),
        "hash": client.hgetall,
        "set": client.smembers,
        "zset": lambda key: client.zrange(key, 0, -1),
        "list": lambda key: client.lrange(key, 0, -1),
        "none": lambda key: None,
    }
    return "\n".join(f"{key} {readers[client.type(key)](key)}" for key in client.keys("*"))


def leases(redis):
    """What the processes say of their connections, as one text."""
    return str(list(map(redis.client.hgetall, redis.client.keys(presence("*")))))


async def traces(redis, *texts):
    """Those that Redis still holds. Leases are renewed in real time, so it waits for them."""
    await eventually(lambda: not any(text in leases(redis) for text in texts), "leases let go")
    stored = stored_text(redis)
    return [text for text in texts if text in stored]


async def jobs_done(server):
    """Run the jobs that are due, and wait until none is due or running."""
    arena = server.arena

    async def is_done():
        await arena.jobs.sweep()
        leased_until = arena.clock.now() + 10_000
        queues = [queue(tag) for queue in (shared.jobs, shared.bulk_jobs) for tag in TAGS]
        counts = (arena.store.call("ZCOUNT", queue, 0, leased_until) for queue in queues)
        return not any(await asyncio.gather(*counts))

    await eventually(is_done, "the jobs are done")


async def closed(wire):
    await asyncio.wait_for(wire.socket.wait_closed(), 30)


async def win_deal(server, wire, **fields):
    game = await wire.start(**(fields or {"deal": 1}))
    await wire.win(game)
    await server.settled(game["id"])
    return game["id"]


async def board_rows(wire, **fields):
    board = await wire.ok("leaderboard", **(fields or {"board": "deal", "deal": 1}))
    return [(entry["name"], entry["game"]) for entry in board["entries"]]
