"""The SDK's methods, on Redis Cluster, where a script must keep to one hash tag."""

import asyncio

import pytest


@pytest.fixture
def redis(strict_redis):
    return strict_redis


async def until(stream, wanted):
    async with asyncio.timeout(30):
        return await anext(item async for item in stream if wanted(item))


async def test_a_stranger_follows_and_then_becomes_a_friend(server, link, clients):
    ann, bob = await clients(server, name="Ann"), await clients(link, name="Bob")
    await ann.set_privacy("everyone")
    with await bob.follow("ann") as following:
        assert (await anext(following)).playing is None
        first = await ann.start(1)
        await until(following, lambda one: one.playing and one.playing.game == first.id)
        link.cut()
        second = await ann.start(2)
        link.mend()
        await until(following, lambda one: one.playing and one.playing.game == second.id)
    assert [entry.game.id for entry in await bob.live_games()] == [second.id]

    with await ann.watch_audience(second.id) as audience:
        await bob.watch(second.id)
        await bob.react(second.id, "good_luck")
        assert (await until(audience, lambda one: one.reactions)).reactions[0].name == "Bob"

    with await ann.watch_friends() as lists, await bob.watch_notices() as notices:
        address = await ann.friend_link()
        assert (await bob.read_friend_link(address)).player.name == "Ann"
        await bob.use_friend_link(address)
        await until(lists, lambda one: one.friends)
        await ann.challenge("Bob", (await ann.create_race(1)).link)
        await until(notices, lambda one: one.challenges)
        await bob.decline_challenge("Ann")
        await until(notices, lambda one: not one.challenges)

    await ann.remove_friend("Bob")
    await ann.block("Bob")
    await ann.unblock("Bob")
    assert (await ann.friends()).friends == []
