"""Entrants who are held, banned, blocked, merged or deleted."""

import math

from freecell_server.contests.races import feed as race_feed
from freecell_server.contests.tournaments import conductor, storage
from freecell_server.contests.tournaments.lifecycle import merge_costs
from freecell_server.fair_play import rulings
from freecell_server.store.keys import tournaments as keys
from freecell_server.store.keys.players import SECOND_PASS_MS
from freecell_server.store.keys.tags import HOUR_MS, MINUTE_MS
from tests.support.players import PASSWORD, jobs_done, traces
from tests.support.tournaments import (
    anytime,
    ask,
    finished,
    go,
    live,
    play,
    points,
    refused,
    row,
    tournament_event,
)


async def win_in(server, wire, tournament_id, minutes):
    game = await play(wire, tournament_id)
    server.clock.advance(minutes * MINUTE_MS)
    await wire.win(game)
    await server.settled(game["id"])
    return game["id"]


async def test_fair_play_holds_a_win_and_a_ruling_reaches_the_finished_standings(
    servers, join, clock
):
    server = await servers(fair_play=True)
    ann, bob = await join(server, name="Ann"), await join(server, name="Bob", bot=True)
    id_ = await anytime(clock, ann, ann, bob, deals=1)
    held = await win_in(server, ann, id_, 0)
    await win_in(server, bob, id_, 10)
    clock.advance(HOUR_MS)
    last = await finished(ann)
    assert (points(last), row(last, ann)["results"][0]["void"]) == (
        [("Bob", 100), ("Ann", 0)],
        True,
    )

    await rulings.rule_on_game(server.arena, held, "counted")
    await tournament_event(bob, lambda one: points(one) == [("Ann", 100), ("Bob", 50)])
    await jobs_done(server)
    (line,) = (await bob.ok("tournaments", player=bob.id))["tournaments"]
    assert (line["placing"]["rank"], line["winner"]["name"]) == (2, "Ann")


async def test_a_ban_and_a_block_keep_a_player_out(server, clock, ann, bob, cy):
    id_ = await anytime(clock, ann, ann, bob, public=True)
    await win_in(server, bob, id_, 1)
    await win_in(server, ann, id_, 2)
    ann.events.clear()
    await rulings.ban(server.arena, bob.id, "")
    await tournament_event(ann, lambda one: points(one) == [("Ann", 100)])
    await bob.event("account", lambda event: event["banned"])
    assert await refused(bob, "join", await live(cy)) == "forbidden"
    await ann.ok("friends.block", player=cy.id)
    assert await refused(cy, "join", id_) == "forbidden"


async def test_a_merge_leaves_one_entrant_whose_earlier_game_counts(server, join, clock, ann, cy):
    id_ = await anytime(clock, cy, cy, ann)
    earlier = await play(cy, id_)
    await cy.play(earlier, ["resign"])
    await win_in(server, ann, id_, 1)
    await ann.ok("account.claim", password=PASSWORD)
    await cy.ok("account.sign_in", name="Ann", password=PASSWORD)
    await jobs_done(server)
    clock.advance(SECOND_PASS_MS)
    await jobs_done(server)
    merged = await ask(ann, "watch", id_)
    assert (points(merged), merged["host"], merged["may_host"]) == ([("Ann", 0)], ann.id, True)
    assert row(merged, ann)["results"][0]["game"] == earlier["id"]
    assert (await play(ann, id_))["terms"]["contests"] == {"tournament": f"{id_}:2"}
    (line,) = (await ann.ok("account.export"))["sections"]["tournaments"]
    assert (line["id"], line["hosted"], len(line["games"])) == (id_, True, 3)


async def test_a_merge_in_a_live_round_keeps_the_game_that_ended_first(server, clock, ann, cy):
    id_ = await live(ann, ann, cy, deals=1)
    games = await go(clock, await ask(ann, "start", id_), ann, cy)
    # The one that an order by id would put last.
    won, winner = max(zip(games, (ann, cy), strict=True), key=lambda pair: pair[0]["id"])
    await winner.win(won)
    await ann.ok("account.claim", password=PASSWORD)
    await cy.ok("account.sign_in", name="Ann", password=PASSWORD)
    await tournament_event(ann, lambda one: points(one) == [("Ann", 100)])
    clock.set((await ask(ann, "end_round", id_, round=1))["rounds"][0]["ends_ms"])
    assert points(await finished(ann)) == [("Ann", 100)]


async def test_a_block_in_a_round_shuts_a_watcher_out_at_once(monkeypatch, clock, ann, bob):
    monkeypatch.setattr(race_feed, "_PLAYERS_SECONDS", math.inf)
    id_ = await live(ann, ann)
    (game,) = await go(clock, await ask(ann, "start", id_), ann)
    await bob.ok("race.watch", race=game["race"])
    await ann.ok("friends.block", player=bob.id)
    await bob.event("race.closed")


async def test_a_deleted_entrant_leaves_no_trace_and_stalls_nothing(server, redis, clock, ann, bob):
    id_, unstarted = await anytime(clock, ann, ann, bob), await live(bob, ann, name="Bob's own")
    won = await win_in(server, bob, id_, 1)
    await win_in(server, ann, id_, 2)
    await play(bob, id_)
    await bob.ask("account.delete")
    await jobs_done(server)
    gone = await tournament_event(ann, lambda one: one["id"] == unstarted and one["cancelled"])
    assert gone["host_name"] == "Deleted player"
    clock.advance(HOUR_MS)
    last = await tournament_event(ann, lambda one: (one["id"], one["state"]) == (id_, "finished"))
    assert points(last) == [("Ann", 100)]
    await jobs_done(server)
    assert await traces(redis, "Bob", won, f"tournaments:{bob.id}") == []


async def test_a_host_who_is_deleted_before_the_end_gets_no_list(server, redis, clock, ann, bob):
    await anytime(clock, bob, ann)
    await bob.ask("account.delete")
    await jobs_done(server)
    clock.advance(HOUR_MS)
    await finished(ann)
    await jobs_done(server)
    assert redis.client.keys("*past-tournaments*") == [keys.past_tournaments(ann.id)]


async def test_a_merge_says_first_that_it_would_cost_a_result(server, clock, ann, cy):
    id_ = await anytime(clock, ann, ann, cy, name="Cup")
    pair = [await server.arena.players.get(one.id) for one in (cy, ann)]
    await play(cy, id_)
    assert await merge_costs(server.arena, *pair) == []
    await play(ann, id_)
    assert [cost.args for cost in await merge_costs(server.arena, *pair)] == [{"tournament": "Cup"}]


async def test_deletions_from_a_large_one_share_one_working_out(monkeypatch, server, clock, join):
    monkeypatch.setattr(conductor, "MOST_LISTED", 0)
    stays, *leavers = [await join(server) for _ in range(4)]
    id_ = await anytime(clock, stays, stays, *leavers)
    clock.advance(HOUR_MS)
    await finished(stays)
    await jobs_done(server)
    for leaver in leavers:
        await leaver.ask("account.delete")
        await jobs_done(server)
    assert len(await storage.places_of(server.arena, id_)) == 4
    clock.advance(conductor.REPLACING_MS)
    await jobs_done(server)
    assert [*await storage.places_of(server.arena, id_)] == [stays.id]
