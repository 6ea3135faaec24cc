from freecell_server.contests.tournaments import schedule
from freecell_server.social.friends import notices
from freecell_server.store.keys.tags import HOUR_MS, MINUTE_MS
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


async def test_the_host_ends_a_round_pauses_and_resumes(server, ann, bob):
    id_ = await live(ann, ann, bob)
    first, straggling = await go(server.clock, await ask(ann, "start", id_), ann, bob)
    await ann.win(first)
    assert (await ask(ann, "pause", id_))["phase"] == "playing"
    assert await refused(ann, "end_round", id_, round=2) == "conflict"
    await ask(ann, "end_round", id_, round=1)
    paused = await in_phase(bob, "paused", 1)
    assert (row(paused, bob)["results"][0]["status"], paused["next_ms"]) == ("expired", None)
    assert (await bob.event("played"))["game"] == straggling["id"]

    server.clock.advance(10 * MINUTE_MS)
    await go(server.clock, await ask(ann, "pause", id_, paused=False), ann, bob)
    assert (await ask(ann, "end_round", id_, round=1))["phase"] == "playing"
    await ask(ann, "cancel", id_)
    last = await finished(bob)
    assert last["cancelled"]
    assert [one["results"][1]["status"] for one in last["standings"]] == ["expired"] * 2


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
    await ann.play(own, ["resign"])
    server.clock.advance(2 * MINUTE_MS)
    last = await finished(bob)
    assert [(one["bot"], one["points"]) for one in last["standings"]] == [(True, 100), (False, 0)]
    assert [one["name"] for one in last["removed"]] == ["Bob"]
    assert (await server.get(f"/api/tournaments/{id_}")).json["removed"] == []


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

    await ask(ann, "end_round", id_, round=1)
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
