"""Who sees what of a race."""

import json
import time

import pytest

from freecell_engine import Game, deal
from freecell_server.contests.races import feed
from freecell_server.deals.daily import daily_deal
from tests.support.lines import board_of, winning_line
from tests.support.races import go, lobby, quick_match, race_event, race_in, racer, running_race


async def sees(wire, game, **fields):
    return (await wire.ok("watch", game=game["id"], **fields))["game"]["board"] is not None


async def cards_open(wire, game):
    await wire.event(
        "game", lambda event: event["game"]["id"] == game["id"] and event["game"]["board"]
    )


@pytest.mark.parametrize("open_boards", [False, True])
async def test_a_racer_sees_the_others_cards_once_their_own_game_is_over(
    clock, ann, bob, open_boards
):
    _, (anns, bobs) = await running_race(clock, ann, bob, open_boards=open_boards)
    assert not await sees(ann, bobs, spoil=True)
    assert await ann.refused("log", game=bobs["id"]) == "forbidden"
    await ann.win(anns)
    await cards_open(ann, bobs)
    assert not await sees(bob, anns)


async def test_watchers_see_cards_if_the_host_chose_so_and_else_at_the_end(
    server, clock, ann, bob, cy
):
    _, (shown, _) = await running_race(clock, ann, bob, open_boards=True)
    assert await sees(cy, shown)

    race_id, games = await running_race(clock, ann, bob)
    assert (await cy.ok("race.watch", race=race_id))["race"]["watchers"] == 1
    assert not await sees(cy, games[0])
    assert (await server.get(f"/api/games/{games[0]['id']}")).json["board"] is None
    for wire, game in zip((ann, bob), games, strict=True):
        await wire.play(game, ["resign"])
    await cards_open(cy, games[0])


async def test_a_rated_race_shows_progress_alone_until_it_ends(clock, ann, bob, cy):
    _, (anns, bobs) = await quick_match(clock, ann, bob)
    await ann.win(anns)
    assert not await sees(ann, bobs)
    assert not await sees(cy, anns)
    await bob.play(bobs, ["resign"])
    await cards_open(ann, bobs)


async def test_a_daily_race_obeys_the_spoiler_lock_even_after_its_finish(clock, ann, bob, cy):
    _, (anns, bobs) = await running_race(clock, ann, bob, daily=True)
    assert not await sees(cy, anns)
    assert not await sees(bob, anns, spoil=True)
    assert (await bob.ok("resume", game=bobs["id"]))["game"]["ranked"]
    await ann.win(anns)
    await bob.win(bobs)
    await race_in(ann, "finished")
    assert not await sees(cy, anns)
    assert await sees(cy, anns, spoil=True)


async def test_a_numbered_deal_is_told_to_nobody_before_the_go(server, clock, ann, bob, cy):
    race_id = await lobby(ann, bob, deal=987654)
    await cy.ok("race.watch", race=race_id)
    pages = [(await server.get(path + race_id)).text for path in ("/api/races/", "/race/")]
    assert "Join Ann" in pages[1]
    assert "987654" not in json.dumps([ann.frames, bob.frames, cy.frames, pages])
    game, _ = await go(clock, race_id, ann, bob)
    assert board_of(game) == Game(deal(987654)).board
    assert (await race_in(cy, "running"))["deal"] == 987654


async def test_a_secret_deal_is_guarded_until_the_finish(server, clock, ann, bob, cy):
    race_id, games = await running_race(clock, ann, bob, open_boards=True)
    number = (await server.arena.games.get(games[0]["id"])).record.deal
    await cy.ok("race.watch", race=race_id)
    await cy.ok("watch", game=games[0]["id"])
    assert str(number) not in json.dumps([ann.frames, cy.frames])
    assert await cy.refused("race.create", deal=number) == "conflict"
    second = await ann.start(deal=number)
    assert not second["ranked"]
    assert await ann.refused("hint", game=second["id"]) == "forbidden"

    for wire, game in zip((ann, bob), games, strict=True):
        await wire.play(game, ["resign"])
    assert (await race_in(cy, "finished"))["deal"] == number
    assert (await cy.start(deal=number))["ranked"]


async def test_nobody_can_be_drawn_into_the_daily_by_its_number(server, ann):
    number = await daily_deal(server.arena, "freecell", server.arena.today())
    assert await ann.refused("race.create", deal=number, variant="bakers") == "conflict"


async def test_progress_is_merged(monkeypatch, clock, ann, bob, cy):
    monkeypatch.setattr(feed, "PAUSE_SECONDS", 0.25)
    race_id, (game, _) = await running_race(clock, ann, bob, deal=1)
    await cy.ok("race.watch", race=race_id)
    began, line = time.monotonic(), winning_line(board_of(game))
    while time.monotonic() - began < 0.6 and game["seq"] < 1500:
        await ann.play(game, [line[0], "undo"])
    await ann.win(game)
    await race_event(cy, lambda race: racer(race, ann)["status"] == "won")
    updates = sum(frame["type"] == "race" and "id" not in frame for frame in cy.frames)
    assert updates <= 2 + (time.monotonic() - began) / feed.PAUSE_SECONDS


async def test_reactions_are_fixed_limited_and_cross_servers(servers, join, ann, cy):
    bob = await join(await servers(rate_limits=True), name="Bob")
    race_id = await lobby(ann, bob)
    assert await cy.refused("race.react", race=race_id, reaction="wow") == "forbidden"
    assert await bob.refused("race.react", race=race_id, reaction="free text") == "bad_request"
    await bob.ok("race.react", race=race_id, reaction="good_luck")
    assert (await ann.event("race.reactions"))["reactions"] == [
        {"player": bob.id, "name": "Bob", "reaction": "good_luck"}
    ]
    replies = [await bob.ask("race.react", race=race_id, reaction="wow") for _ in range(11)]
    assert "rate_limited" in [reply.get("code") for reply in replies]
