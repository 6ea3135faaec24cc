"""Making clubs, and reading their tables."""

from freecell_server.runtime.calendar import add_days, monday_of
from freecell_server.store.keys.tags import HOUR_MS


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
