"""Calling a friend to a race."""

import pytest

from tests.support.friends import befriend


@pytest.fixture
async def race(ann, bob):
    """Ann waits in it, and has challenged Bob."""
    await befriend(ann, bob)
    await bob.ok("notices.watch")
    race = (await ann.ok("race.create", deal=1, cells=2))["race"]["id"]
    await ann.ok("challenge", name="Bob", race=race)
    (challenge,) = (await bob.event("notices"))["challenges"]
    assert (challenge["player"]["name"], challenge["race"], challenge["cells"]) == ("Ann", race, 2)
    return race


async def test_a_challenge_waits_on_every_device_until_it_is_accepted(server, join, bob, race):
    phone = await join(server, token=bob.token)
    assert len((await phone.ok("notices.watch"))["challenges"]) == 1
    await bob.ok("race.join", race=race)
    assert (await phone.event("notices"))["challenges"] == []


async def test_the_challenger_hears_of_a_decline(ann, bob, race):
    await ann.ok("notices.watch")
    await bob.ok("challenge.decline", name="Ann")
    declined = await ann.event("challenge.declined")
    assert (declined["player"]["name"], declined["race"]) == ("Bob", race)
    assert (await bob.event("notices"))["challenges"] == []


async def test_a_challenge_goes_when_the_challenger_leaves(ann, bob, race):
    await ann.ok("race.leave", race=race)
    assert (await bob.event("notices"))["challenges"] == []


async def test_only_a_racer_may_challenge_and_only_a_friend(ann, bob, race, cat):
    assert await ann.refused("challenge", name="Cat", race=race) == "forbidden"
    assert await bob.refused("challenge", name="Ann", race=race) == "forbidden"
    assert await ann.refused("challenge", name="Bob", race="") == "not_found"
    await cat.ok("race.join", race=race)
    await ann.ok("race.start", race=race)
    assert await ann.refused("challenge", name="Bob", race=race) == "conflict"


async def test_a_request_and_a_challenge_are_in_the_inbox_while_they_stand(ann, bob):
    async def items():
        return [(one["message"], one["link"]) for one in (await bob.ok("inbox"))["items"]]

    await ann.ok("friends.add", name="Bob")
    assert await items() == [("Ann wants to be friends", "/friends")]
    await bob.ok("friends.add", name="Ann")
    assert await items() == []
    for _ in range(2):
        race = (await ann.ok("race.create"))["race"]["id"]
        await ann.ok("challenge", name="Bob", race=race)
        await ann.ok("challenge", name="Bob", race=race)
    assert await items() == [("Ann challenges you to a race", f"/race/{race}")]
    await ann.ok("race.leave", race=race)
    assert await items() == []
