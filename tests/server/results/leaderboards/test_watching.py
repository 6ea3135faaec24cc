import asyncio

import pytest

from freecell_server.results.leaderboards import watching
from freecell_server.store.keys import leaderboards as keys
from tests.support.results import finish, guest, restand
from tests.support.waiting import eventually

DEAL = {"board": "deal", "deal": 1}


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setattr(watching.LeaderboardFeed, "pause_seconds", 0.01)


@pytest.mark.usefixtures("quick")
async def test_a_watched_page_follows_results_on_another_process(servers, join):
    here, there = await servers(), await servers()
    ann = await join(here)
    assert (await ann.ok("leaderboard.watch", key="top", **DEAL))["total"] == 0

    record = await finish(there, ann.id)
    event = await ann.event("leaderboard")
    assert (event["key"], event["own"]["game"]) == ("top", record.id)
    await restand(there, record, "held")
    assert (await ann.event("leaderboard"))["entries"] == []


@pytest.mark.usefixtures("quick")
async def test_each_watcher_gets_the_page_that_they_would_by_asking(server, join):
    views = [{}, {}, {"by": "moves"}, {"limit": 1}, {"limit": 1, "around_me": True}, {"offset": 1}]
    wires = [await join(server) for _ in views]
    for seconds, wire in enumerate(wires):
        await finish(server, wire.id, 100 + seconds, wasted=9 - seconds)
    for wire, view in zip(wires, views, strict=True):
        await wire.ok("leaderboard.watch", key="top", **DEAL, **view)
    await finish(server, await guest(server), 50)
    for wire, view in zip(wires, views, strict=True):
        event = await wire.event("leaderboard")
        asked = await wire.ok("leaderboard", **DEAL, **view)
        assert event | {"id": asked["id"], "key": None} == asked


async def test_a_burst_of_results_is_merged(server, join):
    ann, players = await join(server), [await guest(server) for _ in range(12)]
    await ann.ok("leaderboard.watch", key="top", **DEAL)
    clock = asyncio.get_running_loop().time
    began = clock()
    for player in players:
        await finish(server, player)
    await ann.event("leaderboard", lambda event: event["total"] == 12)
    assert len(ann.events) <= (clock() - began) / watching.LeaderboardFeed.pause_seconds


@pytest.mark.usefixtures("quick")
async def test_the_subscription_ends_with_the_last_watcher(server, join, redis):
    def subscribers():
        channel = keys.channel("deal:freecell:1")
        return redis.nodes[0].client.pubsub_shardnumsub(channel)[0][1]

    ann, bob = await join(server), await join(server)
    for wire in (ann, ann, bob):
        await wire.ok("leaderboard.watch", key="top", **DEAL)
    await ann.ok("leaderboard.unwatch", key="top")
    await finish(server, ann.id)
    await bob.event("leaderboard")
    await ann.ok("ping")
    assert ann.events == []
    assert subscribers() == 1
    await bob.close()
    await eventually(lambda: subscribers() == 0)


async def test_a_connection_watches_a_bounded_number_of_pages(server, join):
    ann = await join(server)
    for key in range(watching.MOST_WATCHED):
        await ann.ok("leaderboard.watch", key=str(key), **DEAL)
    assert await ann.refused("leaderboard.watch", key="more", **DEAL) == "limit"
    await ann.ok("leaderboard.watch", key="0", board="daily")
