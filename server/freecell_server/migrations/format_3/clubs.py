"""Clubs get handicaps from this week on, and a job that stores their past weeks and seasons."""

import json

from freecell_server.arena import Arena
from freecell_server.runtime.calendar import monday_of


async def migrate(arena: Arena) -> None:
    async for key in arena.store.scan("fc:{?}:club:*"):
        details = json.loads(await arena.store.call("HGET", key, "details"))
        race = details.pop("race", None)
        details = {
            "handicaps_from": monday_of(arena.today()),
            "races": [race] if race else [],
            **details,
        }
        await arena.store.call("HSET", key, "details", json.dumps(details))
        await arena.jobs.schedule("club-closing", key.rpartition(":")[2])
