"""Taking bare clients through a race."""

from dataclasses import replace

import pytest

from freecell_server.contests.races.rules import COUNTDOWN_MS
from freecell_server.contests.rivals.manners import MANNERS


async def race_event(wire, condition):
    """The first `race` event not yet taken whose race meets a condition."""
    return (await wire.event("race", lambda event: condition(event["race"])))["race"]


async def race_in(wire, state):
    return await race_event(wire, lambda race: race["state"] == state)


def racer(race, wire):
    return next(one for one in race["racers"] if one["player"] == wire.id)


async def lobby(host, *others, **fields):
    """Returns the race's id."""
    race_id = (await host.ok("race.create", **fields))["race"]["id"]
    for wire in others:
        await wire.ok("race.join", race=race_id)
    return race_id


async def cards(wire, race_id):
    return (await wire.event("game", lambda event: event["game"]["race"] == race_id))["game"]


async def go(clock, race_id, host, *others):
    """Start a race and skip its countdown. Returns each racer's game."""
    await host.ok("race.start", race=race_id)
    clock.advance(COUNTDOWN_MS)
    return [await cards(wire, race_id) for wire in (host, *others)]


async def running_race(clock, *wires, **fields):
    """Returns the race's id, and each racer's game."""
    race_id = await lobby(*wires, **fields)
    return race_id, await go(clock, race_id, *wires)


async def quick_match(clock, *wires, **fields):
    """Returns the race's id, and each racer's game."""
    for wire in wires:
        await wire.ok("match.find", **fields)
    (race_id,) = {(await wire.event("match.found"))["race"]["id"] for wire in wires}
    clock.advance(COUNTDOWN_MS)
    return race_id, [await cards(wire, race_id) for wire in wires]


async def race_now(clock, wire, **fields):
    """Returns the race as it was in its countdown, and the player's game."""
    race = (await wire.ok("race.now", **fields))["race"]
    clock.advance(COUNTDOWN_MS)
    return race, await cards(wire, race["id"])


@pytest.fixture
def rivals_win(monkeypatch):
    """No rival gets stuck."""
    for strength, manner in MANNERS.items():
        monkeypatch.setitem(MANNERS, strength, replace(manner, wins=1))
