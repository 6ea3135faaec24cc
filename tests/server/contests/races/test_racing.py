"""From the lobby to the rematch, as frames."""

import json

import pytest

from freecell_engine import Game, deal
from freecell_server.contests.races.rules import ABANDONED_AFTER_MS, COUNTDOWN_MS
from freecell_server.store.keys.tags import MINUTE_MS
from tests.support.lines import board_of, winning_line
from tests.support.races import cards, go, lobby, race_event, race_in, racer, running_race
from tests.support.waiting import eventually


def moves_until_home(game, home):
    played = Game(board_of(game))
    line = []
    for move in winning_line(played.board):
        if played.board.home >= home:
            return line
        played.play(move)
        line.append(move)
    raise AssertionError


async def test_a_race_across_two_servers_goes_as_the_contract_says(servers, join, clock, ann):
    bob = await join(await servers(), name="Bob")
    created = (await ann.ok("race.create", variant="bakers"))["race"]
    race_id = created["id"]
    assert (created["host"], created["state"], created["starts_ms"]) == (ann.id, "waiting", None)
    assert (racer(created, ann)["game"], racer(created, ann)["place"]) == (None, None)

    await bob.ok("race.join", race=race_id)
    await race_event(ann, lambda race: [one["ready"] for one in race["racers"]] == [True, True])
    assert await bob.refused("race.start", race=race_id) == "forbidden"
    starts_ms = (await ann.ok("race.start", race=race_id))["race"]["starts_ms"]
    assert (await race_in(bob, "countdown"))["starts_ms"] == starts_ms
    assert "columns" not in json.dumps(ann.frames + bob.frames)

    clock.set(starts_ms - 200)
    anns, bobs = await cards(ann, race_id), await cards(bob, race_id)
    assert clock.now() >= starts_ms
    assert anns["board"] == bobs["board"]
    assert anns["started_ms"] == bobs["started_ms"]
    assert (anns["origin"], anns["variant"], anns["deal"]) == ("race", "bakers", None)
    assert await ann.refused("hint", game=anns["id"]) == "forbidden"

    won = await bob.win(bobs)
    leading = await race_event(ann, lambda race: racer(race, bob)["status"] == "won")
    assert leading["state"] == "running"
    assert [one["place"] for one in leading["racers"]] == [None, 1]
    await ann.win(anns)
    finished = await race_in(bob, "finished")
    assert [one["place"] for one in finished["racers"]] == [2, 1]
    assert all(racer(finished, bob)[name] == won[name] for name in ("game", "moves", "elapsed_ms"))
    assert Game(deal(finished["deal"], "bakers")).board == board_of(anns)


async def test_at_the_limit_the_rest_are_placed_by_cards_home_then_by_who_was_first(
    server, join, clock
):
    quitter, late, early, behind, winner = wires = [await join(server) for _ in range(5)]
    race_id, games = await running_race(clock, *wires, deal=1, limit_ms=2 * MINUTE_MS)
    far = moves_until_home(games[0], 6)
    await quitter.play(games[0], [*far, "resign"])
    await early.play(games[2], far)
    clock.advance(1000)
    await late.play(games[1], far)
    await early.play(games[2], ["undo", far[-1]])
    await winner.win(games[4])

    clock.set(games[0]["started_ms"] + 2 * MINUTE_MS - 10_000)
    assert (await behind.ok("race.watch", race=race_id))["race"]["state"] == "running"
    clock.advance(10_000)
    finished = await race_in(behind, "finished")
    assert [(one["status"], one["place"]) for one in finished["racers"]] == [
        ("resigned", 5),
        ("expired", 3),
        ("expired", 2),
        ("expired", 4),
        ("won", 1),
    ]
    assert (await behind.event("played"))["action"] == "expire"


async def test_the_default_limit_is_fifteen_minutes(clock, ann, bob):
    _, games = await running_race(clock, ann, bob)
    clock.advance(15 * MINUTE_MS)
    finished = await race_in(ann, "finished")
    assert finished["ends_ms"] == games[0]["started_ms"] + 15 * MINUTE_MS


async def test_those_not_ready_or_not_connected_get_no_cards_and_keep_their_daily(
    server, join, clock, ann, bob, cy
):
    race_id = await lobby(ann, bob, cy, daily=True)
    await bob.ok("race.ready", race=race_id, ready=False)
    await cy.close()
    await race_event(ann, lambda race: len(race["racers"]) == 3 and not racer(race, cy)["ready"])
    (game,) = await go(clock, race_id, ann)
    running = await race_in(bob, "running")
    assert [one["status"] for one in running["racers"]] == ["playing", "absent", "absent"]

    await ann.win(game)
    assert [one["place"] for one in (await race_in(bob, "finished"))["racers"]] == [1, None, None]
    assert "columns" not in json.dumps(bob.frames)
    assert (await bob.start(daily=True))["ranked"]
    assert (await (await join(server, token=cy.token)).start(daily=True))["ranked"]


async def test_a_countdown_with_nobody_ready_goes_back_to_the_lobby(clock, ann, bob):
    race_id = await lobby(ann, bob)
    await ann.ok("race.start", race=race_id)
    for wire in (ann, bob):
        await wire.ok("race.ready", race=race_id, ready=False)
    ann.events.clear()
    clock.advance(COUNTDOWN_MS)
    assert (await race_in(ann, "waiting"))["starts_ms"] is None


async def test_a_daily_raced_together_is_each_racers_ranked_attempt(server, clock, ann, bob, cy):
    race_id = await lobby(ann, bob, daily=True, limit_ms=MINUTE_MS)
    await cy.start(daily=True)
    assert await cy.refused("race.join", race=race_id) == "forbidden"
    assert await cy.refused("race.create", daily=True) == "forbidden"

    anns, bobs = await go(clock, race_id, ann, bob)
    assert (anns["origin"], anns["day"], anns["ranked"]) == ("daily", server.arena.today(), True)
    assert (await ann.start(daily=True))["id"] == anns["id"]
    clock.advance(60 * MINUTE_MS)
    await ann.win(anns)
    clock.set(server.arena.calendar.closes_ms(bobs["day"]))
    finished = await race_in(ann, "finished")
    assert [one["status"] for one in finished["racers"]] == ["won", "expired"]
    assert finished["deal"] is None


async def test_one_who_starts_the_daily_alone_after_joining_gets_no_second_attempt(clock, ann, bob):
    race_id = await lobby(ann, bob, daily=True)
    await bob.start(daily=True)
    await go(clock, race_id, ann)
    assert racer(await race_in(bob, "running"), bob)["status"] == "absent"


async def test_a_racer_who_drops_returns_to_their_game(servers, join, clock, ann, bob):
    race_id, (_, game) = await running_race(clock, ann, bob)
    await bob.play(game, winning_line(board_of(game))[:3])
    await bob.close()
    await race_event(
        ann, lambda race: racer(race, bob)["moves"] and not racer(race, bob)["connected"]
    )
    back = await join(await servers(), token=bob.token)
    await back.ok("race.join", race=race_id)
    again = await cards(back, race_id)
    assert (again["id"], again["seq"]) == (game["id"], 3)
    await back.win(again)


async def test_a_host_who_leaves_is_replaced(clock, ann, bob, cy):
    race_id = await lobby(ann, bob, cy)
    await ann.close()
    await race_event(cy, lambda race: race["host"] == bob.id)
    await bob.ok("race.leave", race=race_id)
    race = await race_event(cy, lambda race: race["host"] == cy.id)
    assert [one["name"] for one in race["racers"]] == ["Ann", "Cy"]
    await go(clock, race_id, cy)


async def test_leaving_after_the_go_resigns(clock, ann, bob):
    race_id, (game, _) = await running_race(clock, ann, bob)
    await bob.ok("race.leave", race=race_id)
    await ann.win(game)
    left = racer(await race_in(ann, "finished"), bob)
    assert (left["status"], left["place"]) == ("resigned", 2)


async def test_a_lobby_goes_with_its_last_racer(ann, bob):
    race_id = await lobby(ann)
    await bob.ok("race.watch", race=race_id)
    await ann.ok("race.leave", race=race_id)
    assert (await bob.event("race.closed"))["race"] == race_id
    assert await bob.refused("race.join", race=race_id) == "not_found"


async def test_an_abandoned_lobby_expires_and_one_in_use_does_not(server, clock, ann, bob):
    abandoned, in_use = await lobby(ann), await lobby(bob)
    await ann.ok("race.unwatch", race=abandoned)

    async def is_gone():
        clock.advance(ABANDONED_AFTER_MS)
        return (await server.get(f"/api/races/{abandoned}")).status == 404

    await eventually(is_gone)
    assert (await server.get(f"/api/races/{in_use}")).json["state"] == "waiting"


async def test_requests_can_be_repeated_and_bad_ones_are_refused(ann, bob, cy):
    race_id = await lobby(ann, key="k")
    assert await lobby(ann, key="k") == race_id
    assert await lobby(bob, key="k") != race_id
    assert await ann.refused("race.start", race=race_id) == "conflict"
    for _ in range(2):
        joined = (await bob.ok("race.join", race=race_id))["race"]
    assert len(joined["racers"]) == 2
    assert await bob.refused("race.remove", race=race_id, player=ann.id) == "forbidden"
    assert await ann.refused("race.remove", race=race_id, player=ann.id) == "bad_request"
    assert await cy.refused("race.ready", race=race_id, ready=True) == "forbidden"
    assert await ann.refused("race.rematch", race=race_id) == "conflict"

    first, second = [(await ann.ok("race.start", race=race_id))["race"] for _ in range(2)]
    assert first["starts_ms"] == second["starts_ms"]
    assert await cy.refused("race.join", race=race_id) == "conflict"
    for kind in ("join", "start", "watch", "leave", "rematch", "head_to_head", "add_bot"):
        for unknown in ("0" * 12, "", "{x}*"):
            assert await ann.refused(f"race.{kind}", race=unknown) == "not_found"
    for fields in ({"deal": 1, "daily": True}, {"limit_ms": 1}, {"deal": 0}, {"rated": True}):
        assert await ann.refused("race.create", **fields) == "bad_request"


async def test_the_host_can_remove_a_racer(ann, bob):
    race_id = await lobby(ann, bob)
    race = (await ann.ok("race.remove", race=race_id, player=bob.id))["race"]
    assert [one["name"] for one in race["racers"]] == ["Ann"]


async def test_a_rematch_starts_when_all_are_back_and_adds_to_the_record(clock, ann, bob, cy):
    race_id, (anns, bobs) = await running_race(clock, ann, bob, deal=1, variant="eight-off")
    assert await ann.refused("race.rematch", race=race_id) == "conflict"
    await ann.win(anns)
    await bob.play(bobs, ["resign"])
    await race_in(bob, "finished")
    assert await cy.refused("race.rematch", race=race_id) == "forbidden"

    rematch = (await bob.ok("race.rematch", race=race_id))["race"]
    assert (rematch["state"], rematch["source"]) == ("waiting", "secret")
    await race_event(ann, lambda race: race["rematch"] == rematch["id"])
    assert (await ann.ok("race.rematch", race=race_id))["race"]["state"] == "countdown"
    clock.advance(COUNTDOWN_MS)
    for wire in (ann, bob):
        game = await cards(wire, rematch["id"])
        assert game["variant"] == "eight-off"
        await wire.play(game, ["resign"])
    await race_event(ann, lambda race: (race["id"], race["state"]) == (rematch["id"], "finished"))

    assert (await ann.ok("race.head_to_head", race=race_id))["rivals"] == [
        {"player": bob.id, "name": "Bob", "ahead": 1, "behind": 0, "level": 1}
    ]
    (anns_side,) = (await bob.ok("race.head_to_head", race=race_id))["rivals"]
    assert (anns_side["ahead"], anns_side["behind"]) == (0, 1)
    assert (await ann.ok("rating", variant="eight-off"))["races"] == 0


@pytest.mark.parametrize(
    ("source", "told"), [({}, [False, False, True]), ({"deal": 617}, [False, True, True])]
)
async def test_a_deals_number_is_told_no_earlier_than_it_may_be(
    server, clock, ann, bob, source, told
):
    race_id = await lobby(ann, bob, **source)

    async def is_told():
        return (await server.get(f"/api/races/{race_id}")).json["deal"] is not None

    in_lobby, games = await is_told(), await go(clock, race_id, ann, bob)
    while_running = await is_told()
    for wire, game in zip((ann, bob), games, strict=True):
        await wire.play(game, ["resign"])
    await race_in(ann, "finished")
    assert [in_lobby, while_running, await is_told()] == told
