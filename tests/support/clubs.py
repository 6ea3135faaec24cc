"""Making clubs, and reading their tables."""

import json
from datetime import date

from freecell_server.results.statistics.scorecard import RECORD
from freecell_server.results.statistics.wins import Win, stamp
from freecell_server.runtime.calendar import add_days, monday_of
from freecell_server.social.clubs.storage import revise_clubs_of
from freecell_server.store.keys.leaderboards import scorecard
from freecell_server.store.keys.tags import HOUR_MS, new_id


async def found(organiser, *members, name="Office", **fields):
    """A club that all have joined."""
    club = (await organiser.ok("club.create", name=name, **fields))["club"]
    for member in members:
        await member.ok("club.join", code=club["code"])
    return club


async def roles(wire, club):
    members = (await wire.ok("club", club=club["id"]))["club"]["members"]
    return {one["name"]: one["role"] for one in members}


async def points(wire, club, **fields):
    table = await wire.ok("club.table", club=club["id"], **fields)
    return [(entry["name"], entry["points"]) for entry in table["entries"]]


def go_to(server, day, hour=11):
    server.clock.set(server.arena.calendar.begins_ms(day) + int(hour * HOUR_MS))
    return day


def go_to_next_monday(server):
    return go_to(server, add_days(monday_of(server.arena.today()), 7))


async def score(arena, player, day, elapsed_ms, variant="freecell"):
    """Put a daily's win, or with None a loss, straight on a scorecard. No game stands behind it."""
    finish = stamp(arena.calendar.begins_ms(day) + 12 * HOUR_MS, new_id())
    won, ordinal = elapsed_ms is not None, f"{date.fromisoformat(day).toordinal():07}"
    win = Win(elapsed_ms or 0, 90, finish).write("time")
    attempt = {"day": ordinal, "start": finish, "win": win, "held": False}
    result = {
        "finish": finish,
        "outcome": "lw"[won],
        "counts": won,
        "bests": [],
        "attempt": attempt,
    }
    await arena.store.run(RECORD, [scorecard(player, variant)], [json.dumps(result)])
    await revise_clubs_of(arena, player)
