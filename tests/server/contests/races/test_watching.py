"""Who sees what of a race."""

import json
import time

import pytest

from freecell_engine import Game, deal
from freecell_server.contests.races import feed
from freecell_server.contests.races.race import Progress
from freecell_server.contests.races.storage import report_progress
from freecell_server.deals.daily import daily_deal
from tests.support.clubs import found
from tests.support.friends import befriend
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


async def test_friends_and_clubmates_see_cards_and_strangers_and_fellow_racers_none(
    server, join, clock, ann, bob, cy
):
    clubmate, stranger = await join(server), await join(server)
    await found(ann, clubmate)
    for friend in (bob, cy):
        await befriend(ann, friend)
    race_id, (anns, bobs) = await running_race(clock, ann, bob)
    for wire in (cy, clubmate):
        assert (await wire.ok("race.boards", race=race_id))["games"] == [anns["id"]]
        assert await sees(wire, anns)
        assert not await sees(wire, bobs)

    since = len(bob.frames)
    for wire in (bob, stranger):
        await wire.ok("race.watch", race=race_id)
        assert (await wire.ok("race.boards", race=race_id))["games"] == []
        assert not await sees(wire, anns, spoil=True)
    move = winning_line(board_of(anns))[0]
    await ann.play(anns, [move])
    assert (await cy.event("played"))["action"] == move
    for wire, frames in ((bob, slice(since, None)), (stranger, slice(None))):
        assert (await wire.event("played"))["action"] is None
        for request in ("log", "review"):
            assert await wire.refused(request, game=anns["id"]) in ("forbidden", "conflict")
        others = [one for one in wire.frames[frames] if one.get("game", {}) != bobs["id"]]
        assert "columns" not in json.dumps(
            [one for one in others if bobs["id"] not in str(one.get("game"))]
        )
    for path in (
        f"/api/games/{anns['id']}",
        f"/api/games/{anns['id']}/log",
        f"/game/{anns['id']}",
        f"/api/races/{race_id}",
    ):
        assert '"columns"' not in (await server.get(path)).text

    await ann.ok("friends.remove", player=cy.id)
    await cy.event(
        "game", lambda event: event["game"]["id"] == anns["id"] and not event["game"]["board"]
    )


async def test_the_host_chooses_who_sees_the_cards_until_the_start(clock, ann, bob, cy):
    await befriend(ann, cy)
    _, (closed, _) = await running_race(clock, ann, bob, open_boards=False)
    assert not await sees(cy, closed)

    race_id = await lobby(ann, bob)
    assert (await bob.ok("race.watch", race=race_id))["race"]["audience"] == "friends"
    assert await bob.refused("race.show_cards", race=race_id, audience="nobody") == "forbidden"
    await ann.ok("race.show_cards", race=race_id, audience="everyone")
    _, bobs = await go(clock, race_id, ann, bob)
    assert await sees(cy, bobs)
    assert await ann.refused("race.show_cards", race=race_id, audience="nobody") == "conflict"


async def test_a_watcher_who_comes_late_gets_the_courses_so_far(server, clock, ann, bob, cy):
    race_id, (game, _) = await running_race(clock, ann, bob, deal=1)
    await ann.play(game, winning_line(board_of(game))[:20])
    now = racer(await race_event(ann, lambda race: racer(race, ann)["moves"] == 20), ann)
    (course,) = (await cy.ok("race.courses", race=race_id))["courses"]
    assert (course["steps"][0], course["steps"][-1][1]) == ([0, 0], now["solved"])

    for seq in range(100, 400):
        progress = Progress(seq=seq, solved=seq % 2, elapsed_ms=1000 * seq)
        await report_progress(server.arena, race_id, {ann.id: progress})
    (course,) = (await cy.ok("race.courses", race=race_id))["courses"]
    assert len(course["steps"]) < 150
    assert course["steps"] == sorted(course["steps"])
