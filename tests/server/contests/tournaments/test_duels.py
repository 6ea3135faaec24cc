"""Duels: whose turn it is, who sees what, and what counts."""

import json

import pytest

from freecell_server.fair_play import rulings
from freecell_server.games.result import Standing
from freecell_server.store.keys.players import SECOND_PASS_MS
from freecell_server.store.keys.tags import DAY_MS, MINUTE_MS
from tests.support.clubs import found
from tests.support.friends import befriend
from tests.support.players import PASSWORD, jobs_done, traces
from tests.support.servers import local_server
from tests.support.tournaments import ask, duel, finished, play, points, refused


@pytest.fixture
async def friends(ann, bob):
    await befriend(ann, bob)


async def win_in(clock, wire, duel_id, minutes):
    game = await play(wire, duel_id)
    clock.advance(minutes * MINUTE_MS)
    await wire.win(game)
    return game


async def told(wire):
    items = (await wire.ok("inbox"))["items"]
    return [(one["kind"], one["message"]) for one in items if one["kind"].startswith("duel")]


async def states(wire):
    return [one["state"] for one in (await wire.ok("duels"))["duels"]]


async def score(wire, other):
    reply = await wire.ok("duel.score", player=other.id)
    return reply["won"], reply["lost"], reply["drawn"]


async def test_two_who_are_never_online_together_duel_across_a_restart(redis, clock, join):
    async with local_server(redis.url, clock) as server:
        bob = await join(server, name="Bob")
        link = (await bob.ok("friends.link"))["code"]
        await bob.close()
        ann = await join(server, name="Ann")
        await ann.ok("friends.use_link", code=link)
        await ann.ok("privacy", privacy="nobody")
        id_ = await duel(ann, bob, deals=3)
        anns = [await win_in(clock, ann, id_, 2) for _ in range(3)]
        await jobs_done(server)
        assert await states(ann) == ["theirs"]
        await ann.close()

    async with local_server(redis.url, clock) as server:
        bob = await join(server, token=bob.token)
        assert await told(bob) == [("duel", "Ann challenges you to a duel of 3 deals")]
        assert await states(bob) == ["yours"]
        for number, hers in enumerate(anns):
            bob.frames.clear()
            await ask(bob, "watch", id_)
            for unplayed in anns[number:]:
                assert (await bob.ok("watch", game=unplayed["id"]))["game"]["deal"] is None
                assert await bob.refused("log", game=unplayed["id"]) == "forbidden"
                assert "columns" not in (await server.get(f"/api/games/{unplayed['id']}")).text
            assert "columns" not in json.dumps(bob.frames)

            game = await play(bob, id_)
            assert game["board"] == hers["board"]
            [ghost] = (await bob.ok("ghosts", game=game["id"]))["ghosts"]
            assert (ghost["role"], ghost["game"]) == ("opponent", hers["id"])
            assert await bob.refused("log", game=hers["id"]) == "forbidden"
            clock.advance(MINUTE_MS)
            await bob.win(game)
            await bob.ok("log", game=hers["id"])
        [won, lost] = points(await finished(bob))
        assert (won, lost[0]) == (("Bob", 300), "Ann")
        await jobs_done(server)
        await bob.close()

        ann = await join(server, token=ann.token)
        assert await told(ann) == [("duel_result", f"Bob won your duel, 300 to {lost[1]}")]
        assert (await states(ann), await score(ann, bob)) == (["lost"], (0, 1, 0))


async def test_it_is_for_friends_and_clubmates_and_for_two_alone(ann, bob, cy):
    request = {"format": "anytime", "deals": 1, "against": bob.id}
    assert await ann.refused("tournament.create", **request) == "forbidden"
    await found(ann, bob)
    assert await bob.refused("tournament.create", **request) == "forbidden"
    for wrong in ({"deals": 2}, {"format": "live"}, {"public": True}):
        assert await ann.refused("tournament.create", **request | wrong) == "bad_request"
    id_ = await duel(ann, bob)
    shown = await ask(bob, "join", id_)
    assert (shown["state"], shown["ends_ms"] - shown["starts_ms"]) == ("running", 3 * DAY_MS)
    assert await refused(cy, "join", id_) == "forbidden"
    assert await refused(ann, "remove", id_, player=bob.id) == "forbidden"
    assert await cy.refused("duel.rematch", tournament=id_) == "forbidden"
    assert await ann.refused("duel.rematch", tournament=id_) == "conflict"
    for _ in range(4):
        await duel(ann, bob)
    assert await ann.refused("tournament.create", **request) == "limit"


@pytest.mark.parametrize(
    ("ending", "word"),
    [
        ("declined", ["Bob declined your duel"]),
        ("unplayed", ["Bob did not play in time, so your duel counts for nobody"]),
        ("block", []),
    ],
)
async def test_one_that_ends_so_counts_for_nobody(server, clock, friends, ann, bob, ending, word):
    id_ = await duel(ann, bob)
    await win_in(clock, ann, id_, 1)
    if ending == "declined":
        await ask(bob, "leave", id_)
    elif ending == "unplayed":
        clock.advance(3 * DAY_MS)
    else:
        await play(bob, id_)
        await bob.ok("friends.block", player=ann.id)
    last = await finished(ann)
    assert (last["cancelled"], last["cause"]) == (True, None if ending == "block" else ending)
    await jobs_done(server)
    assert ([text for _, text in await told(ann)], await told(bob)) == (word, [])
    assert (await states(ann), await score(ann, bob)) == ([], (0, 0, 0))


async def test_once_both_have_begun_nothing_spares_a_loss(server, clock, friends, ann, bob):
    id_ = await duel(ann, bob, deals=3)
    await ask(bob, "watch", id_)
    await win_in(clock, bob, id_, 1)
    await play(ann, id_)
    assert await refused(ann, "cancel", id_) == "conflict"
    await ask(ann, "leave", id_)
    await jobs_done(server)
    assert await told(bob) == [("duel", "Ann has played. It is your turn in the duel")]
    clock.advance(3 * DAY_MS)
    assert points(await finished(bob)) == [("Bob", 100), ("Ann", 0)]
    assert await score(bob, ann) == (1, 0, 0)


@pytest.mark.parametrize("challenger_plays", [True, False])
async def test_a_challenger_cannot_back_out_of_a_loss(clock, friends, ann, bob, challenger_plays):
    id_ = await duel(ann, bob)
    await ask(bob, "watch", id_)
    if challenger_plays:
        assert (await play(ann, id_))["origin"] == "duel"
        assert await refused(ann, "cancel", id_) == "conflict"
        await ask(ann, "leave", id_)
    await win_in(clock, bob, id_, 1)
    if not challenger_plays:
        clock.advance(3 * DAY_MS)
    assert points(await finished(bob)) == [("Bob", 100), ("Ann", 0)]
    assert await score(bob, ann) == (1, 0, 0)


async def test_a_held_win_keeps_the_result_back_until_the_ruling(server, clock, friends, ann, bob):
    async def hold_anns(result):
        return Standing(state="held") if result.player.id == ann.id else None

    server.arena.hooks.judges.append(hold_anns)
    id_ = await duel(ann, bob)
    held = await win_in(clock, ann, id_, 1)
    await win_in(clock, bob, id_, 2)
    assert (await finished(ann))["held"]
    await jobs_done(server)
    assert (await told(bob), await states(bob), await score(bob, ann)) == ([], ["held"], (0, 0, 0))

    await rulings.rule_on_game(server.arena, held["id"], "counted")
    await jobs_done(server)
    assert not (await ask(bob, "watch", id_))["held"]
    assert (await states(bob), await score(bob, ann)) == (["lost"], (0, 1, 0))
    [(kind, message)] = await told(bob)
    assert (kind, message.startswith("Ann won your duel")) == ("duel_result", True)


async def test_the_score_follows_a_rematch_a_ruling_a_merge_and_a_deletion(
    server, redis, clock, friends, ann, bob, cy
):
    id_ = await duel(ann, bob)
    await bob.ok("duels.watch")
    won = await win_in(clock, ann, id_, 1)
    await win_in(clock, bob, id_, 2)
    await bob.event("duels", lambda event: event["duels"][0]["state"] == "lost")
    again = {
        (await one.ok("duel.rematch", tournament=id_))["tournament"]["id"] for one in (bob, ann)
    }
    [rematch] = again
    for wire in (ann, bob):
        await wire.play(await play(wire, rematch), ["resign"])
    await jobs_done(server)
    assert await score(ann, bob) == (1, 0, 1)

    await rulings.rule_on_game(server.arena, won["id"], "removed")
    await jobs_done(server)
    assert await score(ann, bob) == (0, 1, 1)
    assert ("duel_result", "Bob won your duel, 100 to 0") in await told(ann)

    await cy.ok("account.claim", password=PASSWORD)
    await bob.ok("account.sign_in", name="Cy", password=PASSWORD)
    await jobs_done(server)
    assert (await score(cy, ann), sorted(await states(cy))) == ((1, 0, 1), ["drawn", "won"])

    await ann.ask("account.delete")
    await jobs_done(server)
    clock.advance(SECOND_PASS_MS)
    await jobs_done(server)
    assert (await states(cy), await told(cy)) == ([], [])
    assert await traces(redis, "duel-results", f"tournaments:{ann.id}") == []
