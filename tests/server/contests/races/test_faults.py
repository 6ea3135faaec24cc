"""Races while processes die, Redis restarts and players vanish."""

import asyncio

from freecell_server.contests.races import conductor
from freecell_server.contests.races.rules import COUNTDOWN_MS
from freecell_server.store import StoreUnavailable
from freecell_server.store.keys.tags import MINUTE_MS
from tests.support.races import cards, lobby, race_event, race_in, racer, running_race
from tests.support.servers import MovableClock, forked_server, local_server
from tests.support.waiting import eventually


async def test_a_race_finishes_although_the_hosts_process_is_killed_in_the_countdown(redis, join):
    clock = MovableClock()
    async with (
        forked_server("--redis-url", redis.url) as doomed,
        local_server(redis.url, clock) as survivor,
    ):
        host, stranded, bob = await join(doomed), await join(doomed), await join(survivor)
        race_id = await lobby(host, stranded, bob)
        await host.ok("race.add_bot", race=race_id, pace_ms=2000)
        await host.ok("race.start", race=race_id)
        await doomed.kill()

        back = await join(survivor, token=host.token)
        await back.ok("race.join", race=race_id)
        hosts, bobs = await cards(back, race_id), await cards(bob, race_id)
        assert hosts["board"] == bobs["board"]
        await bob.win(bobs)
        await back.win(hosts)
        clock.advance(10 * MINUTE_MS)
        finished = await race_in(back, "finished")
        assert [(one["status"], one["place"]) for one in finished["racers"]] == [
            ("won", 2),
            ("absent", None),
            ("won", 1),
            ("won", 3),
        ]


async def test_a_race_and_its_bot_outlive_the_only_server(redis, servers, join, clock):
    async with local_server(redis.url, clock) as first:
        ann = await join(first)
        race_id = await lobby(ann)
        await ann.ok("race.add_bot", race=race_id, pace_ms=2000)
        await ann.ok("race.start", race=race_id)
        clock.advance(COUNTDOWN_MS)
        await cards(ann, race_id)
        clock.advance(10_000)
        await race_event(ann, lambda race: race["racers"][1]["moves"])

    ann = await join(await servers(), token=ann.token)
    await ann.ok("race.join", race=race_id)
    await ann.win(await cards(ann, race_id))
    clock.advance(10 * MINUTE_MS)
    finished = await race_in(ann, "finished")
    assert [(one["status"], one["place"]) for one in finished["racers"]] == [("won", 1), ("won", 2)]


async def test_dealing_that_fails_half_way_gives_each_racer_one_game(monkeypatch, clock, ann, bob):
    deal_games, failures = conductor.deal_games, [StoreUnavailable("away")]

    async def failing(*arguments):
        refused = await deal_games(*arguments)
        if failures:
            raise failures.pop()
        return refused

    monkeypatch.setattr(conductor, "deal_games", failing)
    _, games = await running_race(clock, ann, bob, daily=True)
    assert not failures
    for wire, game in zip((ann, bob), games, strict=True):
        assert game["ranked"]
        assert [one["id"] for one in (await wire.ok("games.open"))["games"]] == [game["id"]]


async def test_a_race_finishes_although_a_racer_is_deleted(clock, ann, bob):
    _, (game, _) = await running_race(clock, ann, bob)
    await bob.ask("account.delete")
    await ann.win(game)
    gone = racer(await race_in(ann, "finished"), bob)
    assert (gone["name"], gone["place"]) == ("Deleted player", 2)


async def test_many_who_join_at_once_on_two_servers_are_all_kept(server, servers, join, ann):
    other = await servers()
    wires = [await join(one) for one in (server, other) * 10]
    race_id = await lobby(ann)
    await asyncio.gather(*(wire.ok("race.join", race=race_id) for wire in wires))
    await race_event(ann, lambda race: [one["ready"] for one in race["racers"]] == [True] * 21)


async def test_a_room_leaves_nothing_behind(redis, ann, bob):
    race_id = await lobby(ann, bob)
    assert redis.client.pubsub_shardchannels(f"*{race_id}*")
    for wire in (ann, bob):
        await wire.ok("race.leave", race=race_id)
    await eventually(lambda: not redis.client.pubsub_shardchannels(f"*{race_id}*"))
    assert redis.client.keys(f"*{race_id}*") == []
