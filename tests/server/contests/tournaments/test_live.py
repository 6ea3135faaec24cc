import pytest

from freecell_server.contests.tournaments import schedule
from freecell_server.social.friends import notices
from freecell_server.store.keys.tags import HOUR_MS, MINUTE_MS
from tests.support.servers import local_server
from tests.support.tournaments import (
    ask,
    finished,
    go,
    hold_rounds_back,
    in_phase,
    live,
    play,
    points,
    refused,
    row,
    tournament_event,
)
from tests.support.waiting import eventually


async def test_rounds_follow_by_themselves_and_add_up(server, ann, bob, cy):
    id_ = await live(cy, ann, bob, name="Friday", cells=3)
    assert await refused(ann, "start", id_) == "forbidden"
    assert await refused(ann, "play", id_) == "conflict"
    started = await ask(cy, "start", id_)
    assert (started["state"], started["phase"]) == ("running", "countdown")

    first, second = await go(server.clock, started, ann, bob)
    assert first["board"] == second["board"]
    assert (len(first["board"]["cells"]), first["deal"]) == (3, None)
    assert await ann.refused("hint", game=first["id"]) == "forbidden"
    assert (await play(ann, id_))["id"] == first["id"]
    server.clock.advance(MINUTE_MS)
    best = (await ann.win(first))["elapsed_ms"]
    server.clock.advance(MINUTE_MS)
    share = 50 + 50 * best // (await bob.win(second))["elapsed_ms"]
    between = await in_phase(cy, "standings", 1)
    assert points(between) == [("Ann", 100), ("Bob", share)]
    assert await ann.refused("race.rematch", race=first["race"]) == "conflict"

    third, fourth = await go(server.clock, between, ann, bob)
    assert third["board"] != first["board"]
    await ann.play(third, ["resign"])
    await bob.win(fourth)
    last = await finished(cy)
    assert points(last) == [("Bob", share + 100), ("Ann", 100)]
    assert [one["status"] for one in row(last, ann)["results"]] == ["won", "resigned"]
    assert [one["race"] for one in last["rounds"]] == [first["race"], third["race"]]
    assert all(last["numbers"])
    assert not [event for event in cy.events if event["type"] == "game"]
    assert await refused(cy, "join", id_) == "conflict"


async def test_the_host_ends_a_round_pauses_and_resumes(server, ann, bob, cy):
    id_ = await live(ann, cy, bob)
    first, straggling = await go(server.clock, await ask(ann, "start", id_), cy, bob)
    await cy.win(first)
    assert (await ask(ann, "pause", id_))["phase"] == "playing"
    assert await refused(ann, "end_round", id_, round=2) == "conflict"
    await ask(ann, "end_round", id_, round=1)
    paused = await in_phase(bob, "paused", 1)
    assert (row(paused, bob)["results"][0]["status"], paused["next_ms"]) == ("expired", None)
    assert (await bob.event("played"))["game"] == straggling["id"]

    server.clock.advance(10 * MINUTE_MS)
    await go(server.clock, await ask(ann, "pause", id_, paused=False), cy, bob)
    assert (await ask(ann, "end_round", id_, round=1))["phase"] == "playing"
    await ask(ann, "cancel", id_)
    last = await finished(bob)
    assert last["cancelled"]
    assert [one["results"][1]["status"] for one in last["standings"]] == ["expired"] * 2


@pytest.mark.parametrize(("won_after", "ends_after"), [(1, 5), (4, 8)])
async def test_a_host_who_plays_ends_a_round_only_after_a_fair_wait(
    clock, ann, bob, won_after, ends_after
):
    id_ = await live(ann, ann, bob)
    first, straggling = await go(clock, await ask(ann, "start", id_), ann, bob)
    clock.advance(won_after * MINUTE_MS)
    await ann.win(first)
    await ask(ann, "end_round", id_, round=1)
    told = await tournament_event(bob, lambda one: any(r["ended_by_host"] for r in one["rounds"]))
    [round_] = told["rounds"]
    assert (round_["ends_ms"] - round_["starts_ms"]) // MINUTE_MS == ends_after
    clock.set(round_["ends_ms"] - 30_000)
    assert (await ask(ann, "end_round", id_, round=1))["rounds"] == [round_]
    assert (await play(bob, id_))["id"] == straggling["id"]
    clock.set(round_["ends_ms"])
    assert row(await in_phase(bob, "standings", 1), bob)["results"][0]["status"] == "expired"


async def test_a_start_that_fell_in_an_outage_waits_for_entrants_to_return(redis, clock, join):
    async with local_server(redis.url, clock) as server:
        ann, bob = await join(server), await join(server)
        id_ = await live(ann, ann, bob, starts_ms=clock.now() + MINUTE_MS)
    clock.advance(HOUR_MS)
    back_ms = clock.now()
    async with local_server(redis.url, clock) as server:
        ann = await join(server, token=ann.token)
        await ask(ann, "watch", id_)
        await eventually(lambda: waits_until(server, id_, back_ms + MINUTE_MS))
        clock.advance(30_000)
        bob = await join(server, token=bob.token)
        await ask(bob, "watch", id_)
        clock.advance(1000)
        sooner = await tournament_event(bob, lambda one: one["next_ms"] < back_ms + MINUTE_MS)
        await go(clock, sooner, ann, bob)


async def waits_until(server, id_, at_ms):
    return ((await server.get(f"/api/tournaments/{id_}")).json["next_ms"] or 0) >= at_ms


async def test_entrants_inboxes_say_that_it_is_about_to_start_until_it_has(clock, ann, bob):
    starts_ms = clock.now() + HOUR_MS
    id_ = await live(ann, ann, bob, starts_ms=starts_ms, name="Friday")
    assert (await bob.ok("inbox.watch"))["items"] == []
    clock.set(starts_ms - schedule.NEAR_MS)
    [item] = (await bob.event("inbox"))["items"]
    assert (item["message"], item["link"]) == ("Friday is about to start", f"/tournament/{id_}")
    clock.set(starts_ms)
    await go(clock, await in_phase(ann, "countdown", 0), ann)
    await bob.event("inbox", lambda inbox: not inbox["items"])


async def test_a_latecomer_plays_from_the_next_round_and_one_who_drops_returns(
    server, join, ann, bob, cy
):
    id_ = await live(ann, ann, bob)
    first, dropped = await go(server.clock, await ask(ann, "start", id_), ann, bob)
    await ask(cy, "join", id_)
    assert await refused(cy, "play", id_) == "conflict"
    await bob.close()
    bob = await join(server, token=bob.token)
    await ask(bob, "watch", id_)
    assert (await bob.event("game"))["game"]["id"] == dropped["id"]
    await bob.ok("tournament.unwatch", tournament=id_)
    await ann.play(first, ["resign"])
    server.clock.advance(10 * MINUTE_MS)

    await go(server.clock, await in_phase(ann, "standings", 1), ann, cy)
    playing = await ask(ann, "watch", id_)
    assert [bool(one) for one in row(playing, cy)["results"]] == [False, True]
    assert [bool(one) for one in row(playing, bob)["results"]] == [True, False]


async def test_bots_play_and_a_removed_entrant_is_out(server, ann, bob):
    id_ = await live(ann, ann, bob, deals=1)
    for _ in range(2):
        lobby = await ask(ann, "add_bot", id_, pace_ms=200, key="once")
    assert [one["bot"] for one in lobby["standings"]] == [False, False, True]
    own, _ = await go(server.clock, await ask(ann, "start", id_), ann, bob)
    assert (await ask(ann, "remove", id_, player=bob.id))["removed"][0]["name"] == "Bob"
    assert (await bob.event("played"))["status"] == "expired"
    assert await refused(bob, "join", id_) == "forbidden"
    racers = (await ann.ok("race.watch", race=own["race"]))["race"]["racers"]
    assert [one["name"] for one in racers] == ["Ann", "Magpie"]
    await ann.play(own, ["resign"])
    server.clock.advance(2 * MINUTE_MS)
    last = await finished(bob)
    assert [(one["bot"], one["points"]) for one in last["standings"]] == [(True, 100), (False, 0)]
    assert [one["name"] for one in last["removed"]] == ["Bob"]
    assert (await server.get(f"/api/tournaments/{id_}")).json["removed"] == []


async def test_rivals_enter_by_name_and_are_not_waited_for(server, redis, ann):
    id_ = await live(ann, ann, deals=1)
    for strength in (1, 8):
        await ask(ann, "add_bot", id_, strength=strength)
    assert await refused(ann, "add_bot", id_, strength=8) == "conflict"
    (game,) = await go(server.clock, await ask(ann, "start", id_), ann)
    await ann.win(game)
    ann_first, *rivals = (await finished(ann))["standings"]
    assert (ann_first["name"], ann_first["points"]) == ("Ann", 100)
    assert {(one["name"], one["bot"]) for one in rivals} == {("Dawdle", True), ("Zenith", True)}
    assert all(one["results"][0]["status"] != "playing" for one in rivals)
    assert redis.client.keys("*past-tournaments*") == [
        f"fc:{{{ann.id[0]}}}:past-tournaments:{ann.id}"
    ]


async def test_it_starts_at_its_time_and_calls_those_on_other_pages(monkeypatch, server, ann, bob):
    async def is_called_to(*rounds):
        def is_so():
            latest = next(one for one in reversed(bob.frames) if one["type"] == "notices")
            return [one["round"] for one in latest["tournaments"]] == [*rounds]

        await eventually(is_so, f"Bob is called to rounds {rounds}")

    hold_rounds_back(monkeypatch)
    monkeypatch.setattr(notices, "_TOURNAMENT_POLL_SECONDS", None)
    starts_ms = server.clock.now() + HOUR_MS
    id_ = await live(ann, ann, bob, deals=3, starts_ms=starts_ms, name="Friday")
    await bob.ok("tournament.unwatch", tournament=id_)
    assert (await bob.ok("notices.watch"))["tournaments"] == []
    server.clock.set(starts_ms - schedule.NEAR_MS)
    called = await bob.event("notices", lambda event: event["tournaments"])
    assert [(one["name"], one["starts_ms"]) for one in called["tournaments"]] == [
        ("Friday", starts_ms)
    ]
    server.clock.set(starts_ms)
    counting = await in_phase(ann, "countdown", 0)
    await is_called_to(1)
    await ask(bob, "watch", id_)
    await is_called_to()
    await go(server.clock, counting, ann, bob)
    await bob.ok("tournament.unwatch", tournament=id_)
    await is_called_to(1)  # back to his game

    server.clock.set((await ask(ann, "end_round", id_, round=1))["rounds"][0]["ends_ms"])
    await is_called_to(2)
    await ask(ann, "pause", id_)
    await is_called_to()
    server.clock.advance(schedule.LONGEST_PAUSE_MS)
    await is_called_to(2)
    await go(server.clock, await in_phase(ann, "countdown", 1), ann)
    await is_called_to()  # until round 3 is near


async def test_one_that_nobody_comes_to_is_called_off(server, ann, bob):
    id_ = await live(ann)
    assert await refused(ann, "start", id_) == "conflict"
    await ask(bob, "join", id_)
    await bob.ok("tournament.unwatch", tournament=id_)
    shown = await ask(ann, "start", id_)
    server.clock.set(shown["next_ms"])
    later = await tournament_event(ann, lambda one: (one["next_ms"] or 0) > shown["next_ms"])
    assert (later["phase"], later["rounds"]) == ("deserted", [])

    server.clock.advance(schedule.DESERTED_AFTER_MS)
    now_ms = server.clock.now()
    last_call = await tournament_event(ann, lambda one: (one["next_ms"] or 0) > now_ms)
    server.clock.set(last_call["next_ms"])
    assert (await finished(ann))["cancelled"]


async def test_an_entrants_display_gets_them_no_cards(server, ann, bob):
    id_ = await live(ann, ann, bob)
    await ask(ann, "watch", id_, plays=False)
    started = await ask(ann, "start", id_)
    assert [one["connected"] for one in started["standings"]] == [False, True]
    await go(server.clock, started, bob)
    assert row(await in_phase(ann, "playing", 1), ann)["results"] == [None, None]
