from dataclasses import replace

import pytest

from freecell_engine import Game
from freecell_server.play.replays import handlers, reviews
from freecell_server.store.keys import replays as keys
from tests.support.lines import planted_loss
from tests.support.waiting import eventually


async def given_up(wire, number=1):
    game = await wire.start(deal=number)
    await wire.play(game, ["3a", "resign"])
    return game["id"]


async def test_the_sdk_reviews_a_lost_game_with_progress(server, clients):
    client, (start, moves) = await clients(server), planted_loss("seahaven", 0)
    game = await client.start(position=start)
    for move in moves:
        game.play(move)
    game.resign()
    await game.stored()
    progress = []
    review = await client.review(game.id, progress.append)

    losing = review.losing_move
    assert (losing.seq, losing.move) == (len(moves), moves[-1])
    assert Game(start, [*moves[:-1], *losing.line]).won
    assert progress == sorted(set(progress))
    assert progress[-1] == 100
    export = await client.export(game.id)
    read = await client.import_text(export.board, export.solution, variant="seahaven")
    assert read.actions == moves


async def test_thinking_time_is_the_pause_before_each_action(server, join, reviewer):
    ann = await join(server)
    game, times = await ann.start(deal=11982), []
    for action in ("1a", "undo", "resign"):
        server.clock.advance(60_000 * len(action))
        times.append((await ann.play(game, [action]))["elapsed_ms"])
    assessments = (await ann.ok("review", game=game["id"]))["assessments"]
    assert [one["thinking_ms"] for one in assessments] == [0, times[0], times[1] - times[0]]
    assert {(one["verdict"], one["needed"]) for one in assessments} == {("unknown", None)}


async def test_a_review_is_worked_out_once_and_kept_for_a_while(servers, join, reviewer):
    server = await servers()
    ann, bob = await join(server), await join(server)
    game = await given_up(ann)
    reviewer.go.clear()
    asked = [await wire.send("review", game=game) for wire in (ann, bob)]
    await eventually(lambda: reviewer.begun)
    await bob.ok("ping")
    reviewer.go.set()
    first, second = [await reply for reply in asked]
    later = await (await join(await servers())).ok("review", game=game)
    assert first["assessments"] == second["assessments"] == later["assessments"]
    assert reviewer.begun == 1
    assert 0 < await server.arena.store.call("PTTL", keys.review(game)) <= keys.REVIEW_LIFETIME_MS


async def test_moves_and_hints_go_on_during_a_review_but_a_second_review_waits(
    server, join, reviewer
):
    ann = await join(server)
    first, second = await given_up(ann), await given_up(ann)
    reviewer.go.clear()
    asked = await ann.send("review", game=first)
    await eventually(lambda: reviewer.begun)
    other = await ann.start(deal=2)
    await ann.play(other, ["3a"])
    assert (await ann.ok("hint", game=other["id"]))["move"]
    assert await ann.refused("review", game=second) == "rate_limited"
    assert not asked.done()
    reviewer.go.set()
    assert (await asked)["type"] == "review"
    await ann.ok("review", game=second)


async def test_only_new_reviews_count_towards_a_players_limit(servers, join, reviewer, monkeypatch):
    monkeypatch.setattr(reviews, "NEW_REVIEWS", replace(reviews.NEW_REVIEWS, count=1))
    server = await servers(rate_limits=True)
    ann, bob = await join(server), await join(server)
    first, second = await given_up(ann), await given_up(ann)
    await ann.ok("review", game=first)
    assert await ann.refused("review", game=second) == "rate_limited"
    await bob.ok("review", game=second)
    await ann.ok("review", game=second)


async def test_only_a_finished_game_with_moves_is_reviewed(server, join):
    ann = await join(server)
    running, untouched = await ann.start(deal=1), await ann.start(deal=2)
    await ann.play(running, ["3a"])
    await ann.play(untouched, ["resign"])
    for game in (running, untouched):
        assert await ann.refused("review", game=game["id"]) == "conflict"
    assert await ann.refused("review", game="{nothing}") == "not_found"


@pytest.mark.parametrize("when", ["before", "during"])
async def test_a_review_costs_a_ranked_game_on_its_deal_but_asks_first(
    server, join, reviewer, when
):
    ann = await join(server)
    game = await given_up(ann)
    if when == "during":
        reviewer.go.clear()
        asked = await ann.send("review", game=game)
        await eventually(lambda: reviewer.begun)
    again, unrelated = await ann.start(deal=1), await ann.start(deal=2)
    reviewer.go.set()
    reply = await (asked if when == "during" else ann.ask("review", game=game))
    assert reply["code"] == "confirm"
    assert (await server.arena.games.get(again["id"])).ranked

    await ann.ok("review", game=game, unrank=True)
    assert not (await server.arena.games.get(again["id"])).ranked
    assert (await server.arena.games.get(unrelated["id"])).ranked


@pytest.mark.parametrize("when", ["after", "during"])
async def test_a_review_goes_with_a_deleted_account(server, join, reviewer, when):
    ann, bob = await join(server), await join(server)
    game = await given_up(ann)
    await server.settled(game)
    if when == "during":
        reviewer.go.clear()
    asked = await bob.send("review", game=game)
    await (asked if when == "after" else eventually(lambda: reviewer.begun))
    await ann.ok("account.delete")

    async def erased():
        return await server.arena.games.find(game) is None

    await eventually(erased)
    reviewer.go.set()
    assert (await asked)["type"] == ("review" if when == "after" else "error")
    assert not await server.arena.store.call("EXISTS", keys.review(game))


async def test_a_long_review_is_kept_small_and_briefly(server, join, reviewer, redis):
    player = await join(server)
    game = await player.start(deal=1)
    await player.play(game, [*["1a", "undo"] * 600, "resign"])
    review, key = await player.ok("review", game=game["id"]), keys.review(game["id"])
    assert redis.client.strlen(key) < 20_000
    assert 0 < redis.client.pttl(key) <= keys.LARGE_REVIEW_LIFETIME_MS
    assert {**await player.ok("review", game=game["id"]), "id": review["id"]} == review


async def test_reading_reviews_costs_by_the_length_of_the_game(servers, join, monkeypatch):
    monkeypatch.setattr(handlers, "REVIEWED_ACTIONS", replace(handlers.REVIEWED_ACTIONS, count=5))
    ann = await join(await servers(rate_limits=True))
    game = await ann.start(deal=1)
    await ann.play(game, ["3a", "undo", "3a", "resign"])
    await ann.ok("review", game=game["id"])
    assert await ann.refused("review", game=game["id"]) == "rate_limited"
    assert await ann.refused("review.try", game=game["id"], seq=0, move="3a") == "rate_limited"
