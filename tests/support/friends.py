"""Making friends, and reading their lists."""


async def befriend(one, other):
    await one.ok("friends.add", player=other.id)
    assert (await other.ok("friends.add", player=one.id))["relation"] == "friend"


async def lists_of(wire):
    """The names in each of a player's lists that has any."""
    reply = await wire.ok("friends")
    kinds = ("friends", "incoming", "outgoing", "blocked")
    return {kind: [one["name"] for one in reply[kind]] for kind in kinds if reply[kind]}


async def first_friend(wire, where):
    """Wait for a list whose first friend is as wanted, and forget the lists before it."""
    event = await wire.event("friends", lambda one: one["friends"] and where(one["friends"][0]))
    wire.events[:] = [one for one in wire.events if one["type"] != "friends"]
    return event["friends"][0]
