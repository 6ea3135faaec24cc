"""Taking bare clients through a tournament."""

from freecell_server.contests.tournaments import schedule
from freecell_server.store.keys.tags import HOUR_MS, MINUTE_MS


def hold_rounds_back(monkeypatch):
    """No round begins until the test moves the clock, however slowly the test runs."""
    for name in ("COUNTDOWN_MS", "LONG_COUNTDOWN_MS", "STANDINGS_MS", "_LATE_MS"):
        monkeypatch.setattr(schedule, name, 5 * MINUTE_MS)


async def tournament_event(wire, condition):
    """The first `tournament` event not yet taken whose tournament meets a condition."""
    event = await wire.event("tournament", lambda event: condition(event["tournament"]))
    return event["tournament"]


async def in_phase(wire, phase, rounds):
    return await tournament_event(
        wire, lambda one: one["phase"] == phase and len(one["rounds"]) == rounds
    )


async def finished(wire):
    return await tournament_event(wire, lambda one: one["state"] == "finished")


async def ask(wire, what, tournament_id, **fields):
    return (await wire.ok(f"tournament.{what}", tournament=tournament_id, **fields))["tournament"]


async def refused(wire, what, tournament_id, **fields):
    return await wire.refused(f"tournament.{what}", tournament=tournament_id, **fields)


async def live(host, *entrants, deals=2, **fields):
    """Returns the tournament's id."""
    reply = await host.ok("tournament.create", **{"format": "live", "deals": deals, **fields})
    for wire in entrants:
        await ask(wire, "join", reply["tournament"]["id"])
    return reply["tournament"]["id"]


async def anytime(clock, host, *entrants, **fields):
    fields = {"format": "anytime", "ends_ms": clock.now() + HOUR_MS, **fields}
    return await live(host, *entrants, **fields)


async def play(wire, tournament_id):
    return (await wire.ok("tournament.play", tournament=tournament_id))["game"]


async def go(clock, tournament, *wires):
    """Skip to the next round's go. Returns each one's game."""
    contest = f"{tournament['id']}:{len(tournament['rounds']) + 1}"
    clock.set(tournament["next_ms"])

    def is_its_game(event):
        return event["game"]["terms"]["contests"].get("tournament") == contest

    return [(await wire.event("game", is_its_game))["game"] for wire in wires]


def points(tournament):
    return [(one["name"], one["points"]) for one in tournament["standings"]]


def row(tournament, wire):
    return next(one for one in tournament["standings"] if one["player"] == wire.id)


async def duel(challenger, against, deals=1):
    return await live(challenger, format="anytime", deals=deals, against=against.id)
