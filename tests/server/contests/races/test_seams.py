"""What a race says and does when the server stops, midnight comes or a racer goes."""

from freecell_engine import Game, deal
from freecell_server.contests.races import rules
from freecell_server.contests.races.conductor import conduct
from freecell_server.contests.races.storage import get_race
from freecell_server.migrations.format_3 import race_bots
from freecell_server.store.keys import races as keys
from freecell_server.store.keys.friends import CHALLENGE_LIFETIME_MS
from freecell_server.store.keys.shared import jobs
from tests.support.friends import befriend
from tests.support.lines import winning_line
from tests.support.races import (
    cards,
    go,
    lobby,
    quick_match,
    race_event,
    race_in,
    racer,
    running_race,
)
from tests.support.servers import local_server
from tests.support.waiting import eventually


async def noticed(server, race_id, wire):
    async def is_noticed():
        return (await get_race(server.arena, race_id)).race.racer([wire.id]).away_since_ms

    await eventually(is_noticed)


async def test_a_long_outage_forfeits_no_rated_racer(redis, servers, join, clock):
    async with local_server(redis.url, clock) as first:
        ann, bob = await join(first), await join(first)
        race_id, _ = await quick_match(clock, ann, bob)
        await ann.close()
        await noticed(first, race_id, ann)
    clock.advance(100_000)

    second = await servers()
    await conduct(second.arena, race_id)
    ann = await join(second, token=ann.token)
    await ann.ok("race.join", race=race_id)
    await ann.win(await cards(ann, race_id))
    clock.advance(rules.AWAY_LIMIT_MS + 10_000)
    race = await race_in(ann, "finished")
    assert (racer(race, ann)["place"], racer(race, bob)["timed_out"]) == (1, True)


async def test_a_rematch_waits_for_one_who_asked_for_it_and_went(server, clock, ann, bob):
    race_id, games = await running_race(clock, ann, bob)
    for wire, game in zip((ann, bob), games, strict=True):
        await wire.play(game, ["resign"])
    rematch = (await ann.ok("race.rematch", race=race_id))["race"]
    assert [one["name"] for one in rematch["awaited"]] == ["Bob"]
    await ann.ok("race.unwatch", race=rematch["id"])
    await bob.ok("race.rematch", race=race_id)
    await conduct(server.arena, rematch["id"])
    assert (await get_race(server.arena, rematch["id"])).race.phase == "waiting"
    assert (await ann.ok("race.watch", race=rematch["id"]))["race"]["state"] == "countdown"


async def test_a_racer_who_had_seen_the_daily_is_told_apart_from_one_who_was_away(
    clock, ann, bob, cy
):
    race_id = await lobby(ann, bob, cy, daily=True)
    await bob.start(daily=True)
    await cy.ok("race.unwatch", race=race_id)
    await go(clock, race_id, ann)
    race = await race_in(ann, "running")
    assert [(one["status"], one["seen_daily"]) for one in race["racers"][1:]] == [
        ("absent", True),
        ("absent", False),
    ]


async def test_a_daily_race_gives_its_result_without_one_who_has_gone(
    server, join, clock, ann, bob
):
    race_id, (anns, bobs) = await running_race(clock, ann, bob, daily=True)
    await bob.close()
    await noticed(server, race_id, bob)
    await ann.win(anns)
    await server.settled(anns["id"])
    clock.advance(rules.DAILY_AWAY_MS)
    race = await race_in(ann, "finished")
    assert [(one["status"], one["place"]) for one in race["racers"]] == [("won", 1), ("playing", 2)]

    bob = await join(server, token=bob.token)
    assert (await bob.ok("watch", game=anns["id"]))["game"]["board"] is None
    again = await bob.start(daily=True)
    assert (again["id"], again["ranked"]) == (bobs["id"], True)
    await bob.win(again)
    assert (
        racer(await race_event(ann, lambda one: racer(one, bob)["status"] == "won"), bob)["place"]
        == 2
    )


async def test_a_daily_lobby_says_when_midnight_has_changed_its_deal(server, clock, ann):
    race = (await ann.ok("race.create", daily=True))["race"]
    assert (race["day"], race["new_day"]) == (server.arena.today(), False)
    clock.set(server.arena.calendar.ends_ms(race["day"]))
    later = await race_event(ann, lambda one: one["new_day"])
    assert race["day"] < later["day"] == server.arena.today()


async def test_a_lobby_names_those_who_are_challenged_until_they_answer(
    server, join, clock, ann, bob, cy
):
    async def awaited():
        return [
            one["name"] for one in (await ann.ok("race.watch", race=race_id))["race"]["awaited"]
        ]

    race_id = await lobby(ann)
    for friend in (bob, cy, await join(server, name="Di")):
        await befriend(ann, friend)
        await ann.ok("challenge", player=friend.id, race=race_id)
    assert await awaited() == ["Bob", "Cy", "Di"]
    await bob.ok("race.join", race=race_id)
    await cy.ok("challenge.decline", player=ann.id)
    assert await awaited() == ["Di"]
    clock.advance(CHALLENGE_LIFETIME_MS)
    await conduct(server.arena, race_id)
    assert await awaited() == []


async def test_a_daily_race_does_not_give_up_on_those_whom_a_drain_sends_away(
    redis, servers, join, clock
):
    async with local_server(redis.url, clock) as server:
        ann, bob = await join(server), await join(server)
        race_id, (anns, _) = await running_race(clock, ann, bob, daily=True)
        await ann.win(anns)
        await server.settled(anns["id"])
        server.arena.outages.begin()
        await bob.close()
        await noticed(server, race_id, bob)
        clock.advance(2 * rules.DAILY_AWAY_MS)
        await conduct(server.arena, race_id)
        assert (await get_race(server.arena, race_id)).race.phase == "running"


async def test_a_bot_of_an_earlier_release_plays_on_along_its_line(server, clock, ann):
    arena, line = server.arena, winning_line(Game(deal(1)).board)
    race_id = await lobby(ann, deal=1)
    await ann.ok("race.add_bot", race=race_id, pace_ms=30_000)
    await go(clock, race_id, ann)
    game_id = (await race_in(ann, "running"))["racers"][1]["game"]
    await eventually(lambda: arena.store.call("DEL", keys.playback(race_id)))
    await arena.store.call("HSET", keys.race(race_id), "line", " ".join(line))
    job = (jobs(game_id[0]), f"bot:{game_id}:1000")
    await arena.store.call("ZADD", job[0], 2 * clock.now(), job[1])

    await race_bots.finish(arena)
    assert await arena.store.call("ZSCORE", *job) is None
    clock.advance(1000 * len(line))
    bot = (await race_event(ann, lambda race: race["racers"][1]["status"] == "won"))["racers"][1]
    assert (bot["moves"], bot["elapsed_ms"]) == (len(line), 1000 * len(line))
