import csv
import io
import json
import re

from freecell_engine import deal
from freecell_protocol.games import Position
from freecell_server.contests.tournaments import describing, feed, rules, storage
from freecell_server.fair_play import rulings
from freecell_server.store.keys.tags import DAY_MS, HOUR_MS, MINUTE_MS
from tests.support.players import jobs_done
from tests.support.results import restand
from tests.support.tournaments import (
    anytime,
    ask,
    finished,
    live,
    play,
    points,
    refused,
    row,
    tournament_event,
)


async def test_it_opens_and_closes_by_the_clock(server, clock, ann, bob, cy):
    opens_ms = clock.now() + DAY_MS
    id_ = await anytime(clock, cy, ann, bob, starts_ms=opens_ms, ends_ms=opens_ms + DAY_MS)
    assert await refused(ann, "play", id_) == "conflict"
    clock.set(opens_ms)
    await tournament_event(ann, lambda one: one["state"] == "running")
    assert await refused(cy, "play", id_) == "forbidden"

    first = await play(ann, id_)
    assert (await play(ann, id_))["id"] == first["id"]
    assert await ann.refused("hint", game=first["id"]) == "forbidden"
    clock.advance(2 * MINUTE_MS)
    slow = (await ann.win(first))["elapsed_ms"]
    second = await play(ann, id_)
    await ann.play(second, ["resign"])
    assert await refused(ann, "play", id_) == "conflict"
    await tournament_event(cy, lambda one: points(one)[:1] == [("Ann", 100)])

    clock.advance(HOUR_MS)
    later = await play(bob, id_)
    assert (later["board"], later["elapsed_ms"] < MINUTE_MS) == (first["board"], True)
    clock.advance(MINUTE_MS)
    fast = (await bob.win(later))["elapsed_ms"]
    assert (await play(bob, id_))["board"] == second["board"]
    clock.set(opens_ms + DAY_MS)
    last = await finished(cy)
    assert points(last) == [("Bob", 100), ("Ann", 50 + 50 * fast // slow)]
    assert row(last, bob)["results"][1]["status"] == "expired"
    fastest = {"name": "Bob", "bot": False, "game": later["id"], "elapsed_ms": fast}
    assert last["fastest"] == [fastest, None]
    assert last["ends_ms"] == opens_ms + DAY_MS
    assert await refused(bob, "play", id_) == "conflict"

    (line,) = (await cy.ok("tournaments", player=ann.id))["tournaments"]
    assert (line["placing"]["rank"], line["entrants"], line["winner"]["name"]) == (2, 2, "Bob")
    assert "1. Bob 100" in (await server.get(f"/tournament/{id_}")).text


async def test_no_frame_page_or_route_shows_a_deal_early(server, clock, ann, bob, cy):
    id_ = await anytime(clock, cy, ann, bob, public=True)
    first = await play(ann, id_)
    await ann.win(first)
    second = await play(ann, id_)
    await server.settled(first["id"])
    stored = await storage.get_tournament(server.arena, id_)
    numbers = await storage.deal_numbers(server.arena, stored.tournament)

    shown = []
    for wire in (bob, cy):
        await ask(wire, "watch", id_)
        await wire.ok("profile", name="Ann")
        await wire.ok("tournament.export", tournament=id_, format="csv")
        for game in (first, second):
            assert (await wire.ok("watch", game=game["id"], spoil=True))["game"]["board"] is None
            for kind in ("log", "review", "ghosts", "result", "par"):
                await wire.ask(kind, game=game["id"])
        shown += map(json.dumps, wire.frames)
    parts = {"tournament": id_, "game": first["id"], "name": "Ann", "format": "csv"}
    for pattern in [*server.arena.routes.api, "/tournament/{tournament}", "/game/{game}"]:
        if "schema" not in pattern:
            path = re.sub(r"{(\w+).*?}", lambda part: parts.get(part[1], "1"), pattern)
            shown.append((await server.get(path)).text)
    text = "".join(shown).replace(" ", "")
    for game in (first, second):
        assert json.dumps(game["board"]["columns"][0]).replace(" ", "") not in text
    assert not [one for one in numbers if str(one) in text + json.dumps(ann.frames)]

    own = await play(bob, id_)
    assert (await bob.ok("watch", game=first["id"]))["game"]["hidden"]["game"] == own["id"]
    await bob.play(own, ["resign"])
    assert (await bob.ok("watch", game=first["id"]))["game"]["board"]
    assert (await bob.ok("watch", game=second["id"]))["game"]["board"] is None
    clock.advance(HOUR_MS)
    assert (await finished(cy))["numbers"] == numbers
    assert (await cy.ok("watch", game=second["id"]))["game"]["deal"] == numbers[1]


async def test_a_copy_of_the_cards_gets_no_help_and_costs_the_deal(server, clock, ann, bob):
    id_ = await anytime(clock, ann, ann, bob)
    number = (await server.arena.games.get((await play(ann, id_))["id"])).record.deal
    copy = await bob.start(position=Position.of(deal(number)).model_dump(exclude_none=True))
    assert await bob.refused("hint", game=copy["id"]) == "forbidden"
    await bob.win(await play(bob, id_))
    seen = await tournament_event(bob, lambda one: (row(one, bob)["results"][0] or {}).get("void"))
    assert row(seen, bob)["points"] == 0


async def test_leaving_and_joining_again_gives_no_second_go(clock, ann, bob):
    id_ = await anytime(clock, ann, ann, bob)
    assert (await ask(bob, "leave", id_))["entrants"] == 1
    first = await play(ann, id_)
    assert row(await ask(ann, "leave", id_), ann)["withdrawn"]
    await ask(ann, "join", id_)
    assert (await play(ann, id_))["terms"]["contests"] == {"tournament": f"{id_}:2"}
    assert (await ann.ok("resume", game=first["id"]))["game"]["status"] == "resigned"


async def test_a_large_one_sends_its_leaders_and_the_viewer(monkeypatch, server, join, clock, ann):
    for module in (describing, feed):
        monkeypatch.setattr(module, "MOST_LISTED", 3)
        monkeypatch.setattr(module, "LEADERS", 2)
    monkeypatch.setitem(rules.MOST_ENTRANTS, "anytime", 5)
    wires = [await join(server) for _ in range(5)]
    id_ = await anytime(clock, ann, *wires)
    assert await refused(ann, "join", id_) == "conflict"
    await wires[2].win(await play(wires[2], id_))
    seen = await tournament_event(wires[4], lambda one: one["standings"][0]["points"])
    assert [one["player"] for one in seen["standings"]] == [wires[at].id for at in (2, 0, 4)]
    page = await ann.ok("tournament.standings", tournament=id_, offset=3)
    assert (seen["entrants"], page["total"], len(page["standings"])) == (5, 5, 2)


async def test_its_files_keep_names_as_text(server, join, clock, ann):
    name = "Coupe d'été; ♠♥♦♣♠♥♦♣♠♥♦♣♠♥♦♣♠♥♦♣♠♥♦♣, 1"
    wire = await join(server, name="=1+1", bot=True)
    id_ = await anytime(clock, ann, wire, name=name)
    await wire.win(await play(wire, id_))
    await tournament_event(ann, lambda one: points(one) == [("=1+1", 100)])
    table = (await server.get(f"/api/tournaments/{id_}/tournament.csv")).text
    (line,) = csv.DictReader(io.StringIO(table))
    assert (line["name"], line["deal_1_points"], line["deal_2_points"]) == ("'=1+1", "100", "")
    assert line["bot"] == "True"

    calendar = (await server.get(f"/api/tournaments/{id_}/tournament.ics")).body
    assert max(map(len, calendar.split(b"\r\n"))) <= 75
    lines = calendar.decode().replace("\r\n ", "").split("\r\n")
    assert "SUMMARY:" + name.replace(";", "\\;").replace(",", "\\,") in lines
    assert f"URL:{server.url}/tournament/{id_}" in lines
    german = await server.get(f"/api/tournaments/{id_}/tournament.ics", {"Accept-Language": "de"})
    assert (b"DESCRIPTION:2 FreeCell deals" in calendar, b"deals" in german.body) == (True, False)
    assert await refused(ann, "export", await live(ann), format="ics") == "conflict"


async def test_what_cannot_be_held_is_refused_and_a_key_repeats(clock, ann):
    now_ms = clock.now()
    for fields in (
        {"format": "anytime"},
        {"format": "anytime", "ends_ms": now_ms + 5000},
        {"format": "anytime", "ends_ms": now_ms + 32 * DAY_MS},
        {"format": "anytime", "starts_ms": now_ms + DAY_MS, "ends_ms": now_ms + HOUR_MS},
        {"ends_ms": now_ms + HOUR_MS},
        {"starts_ms": 0},
        {"deals": 21},
        {"name": "a\nb"},
        {"variant": "bakers", "cells": 2},
        {"weekly": True},
        {"zone": "../etc"},
    ):
        request = {"format": "live", "deals": 1, **fields}
        assert await ann.refused("tournament.create", **request) == "bad_request", fields
    assert await refused(ann, "watch", "{none}") == "not_found"
    assert await live(ann, key="once") == await live(ann, key="once")
    assert len((await ann.ok("tournaments", player=ann.id))["tournaments"]) == 1


async def test_only_public_ones_are_listed_for_others(server, clock, ann, bob):
    by_link, public = await live(ann, ann), await anytime(clock, ann, public=True)
    assert await listed(bob) == [public]
    assert await listed(bob, player=ann.id) == []
    assert await bob.refused("tournaments", club=ann.id) == "not_found"
    assert await listed(ann, player=ann.id) == [by_link, public]
    await ask(ann, "cancel", by_link)
    clock.advance(HOUR_MS)
    await tournament_event(ann, lambda one: (one["id"], one["state"]) == (public, "finished"))
    (line,) = (await server.get("/api/tournaments")).json["tournaments"]
    assert (line["id"], line["state"]) == (public, "finished")
    assert await listed(ann, player=ann.id) == [public]


async def listed(wire, **whose):
    return [one["id"] for one in (await wire.ok("tournaments", **whose))["tournaments"]]


async def test_no_winner_is_named_while_a_win_is_held(server, clock, ann, bob):
    id_ = await anytime(clock, ann, ann, bob, deals=1)
    for wire in (ann, bob):
        game = await play(wire, id_)
        await wire.win(game)
        await server.settled(game["id"])
    record = (await server.arena.games.get(game["id"])).record
    await restand(server, record, "held")
    clock.advance(HOUR_MS)

    async def told():
        await jobs_done(server)
        [listed] = (await ann.ok("tournaments", player=ann.id))["tournaments"]
        page = (await server.get(f"/tournament/{id_}")).text
        return listed["held"], bool(listed["winner"]), ": results" in page

    assert await told() == (True, False, False)
    await rulings.ban(server.arena, bob.id, "")
    assert await told() == (False, True, True)
    await rulings.unban(server.arena, bob.id)
    assert await told() == (True, False, False)
    await restand(server, record, "removed")
    assert await told() == (False, True, True)
