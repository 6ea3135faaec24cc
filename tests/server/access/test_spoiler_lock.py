import json

import pytest

from freecell_engine import Game, deal
from freecell_protocol.games import Layout
from freecell_server.access import secret_deals
from freecell_server.access.recognition import Fingerprint
from freecell_server.access.secret_deals import keep_secret, secret_of_position
from freecell_server.games.record import Secret
from tests.support.lines import board_of, winning_line
from tests.support.races import cards, lobby, race_in
from tests.support.results import line_of


@pytest.fixture
async def leader(server, join):
    """Someone in the middle of today's daily."""
    wire = await join(server)
    wire.game = await wire.start(daily=True)
    wire.line = winning_line(board_of(wire.game))
    wire.number = (await server.arena.games.get(wire.game["id"])).record.deal
    return wire


async def board_seen_by(viewer, game, **fields):
    return (await viewer.ok("watch", game=game["id"], **fields))["game"]["board"]


async def test_only_those_whose_attempt_is_over_see_the_cards(server, join, leader):
    newcomer, rival, finisher = [await join(server) for _ in range(3)]
    await rival.start(daily=True)
    await finisher.play(await finisher.start(daily=True), ["resign"])
    assert await board_seen_by(newcomer, leader.game) is None
    assert await board_seen_by(rival, leader.game) is None
    assert await board_seen_by(finisher, leader.game) == leader.game["board"]

    await leader.play(leader.game, leader.line)

    for viewer, actions in [(newcomer, [None] * len(leader.line)), (finisher, leader.line)]:
        assert [(await viewer.event("played"))["action"] for _ in actions] == actions
    assert await newcomer.refused("log", game=leader.game["id"]) == "forbidden"
    assert (await server.get(f"/api/games/{leader.game['id']}/log")).status == 403
    assert (await server.get(f"/api/games/{leader.game['id']}")).json["board"] is None
    for wire in (leader, newcomer, rival, finisher):
        assert str(leader.number) not in json.dumps(wire.frames)
    assert (await newcomer.start(daily=True))["ranked"]


@pytest.mark.parametrize("begun", [False, True])
async def test_spoiling_gives_up_the_ranked_attempt(server, join, leader, begun):
    viewer = await join(server)
    if begun:
        await viewer.start(daily=True)
    assert await board_seen_by(viewer, leader.game, spoil=True) == leader.game["board"]
    assert not (await viewer.start(daily=True))["ranked"]
    assert (await viewer.start(daily=True, variant="bakers"))["ranked"]


async def test_the_lock_lifts_when_the_day_closes(server, join, leader):
    newcomer = await join(server)
    server.clock.set((await newcomer.ok("daily"))["closes_ms"])
    assert await board_seen_by(newcomer, leader.game) == leader.game["board"]


def disguised(board):
    """The same position with its columns reversed and its colours swapped."""
    text = Layout.of(board._replace(columns=board.columns[::-1])).model_dump_json()
    return json.loads(text.translate(str.maketrans("CDHS", "DCSH")))


@pytest.mark.parametrize("way", ["number", "sister game", "pasted"])
async def test_the_daily_is_the_daily_however_it_is_started(server, join, leader, way):
    copier, newcomer = await join(server), await join(server)
    fields = {
        "number": {"deal": leader.number},
        "sister game": {"deal": leader.number, "variant": "bakers"},
        "pasted": {"position": disguised(Game(deal(leader.number), leader.line[:3]).board)},
    }[way]
    copy = await copier.start(**fields)
    assert (copy["ranked"], copy["deal"]) == (False, None)
    assert await board_seen_by(newcomer, copy) is None
    assert not (await copier.start(daily=True))["ranked"]

    second_game = await leader.start(**fields)
    assert await leader.refused("hint", game=second_game["id"]) == "forbidden"
    assert await leader.refused("outlook", game=second_game["id"]) == "forbidden"
    if way == "pasted":
        assert await leader.refused("par", game=second_game["id"]) == "forbidden"
    assert (await leader.start(daily=True))["ranked"]


async def test_the_server_says_why_cards_are_hidden_and_what_opens_them(server, join, leader):
    newcomer, rival, latecomer = [await join(server) for _ in range(3)]
    own, daily = await rival.start(daily=True), await rival.ok("daily")

    async def hidden(viewer, **fields):
        why = (await viewer.ok("watch", game=leader.game["id"], **fields))["game"]["hidden"]
        return why and (why["opened_by"], why["game"], why["until_ms"])

    assert await hidden(newcomer) == (["play", "spoil"], None, daily["ends_ms"])
    assert await hidden(rival) == (["finish", "spoil"], own["id"], daily["closes_ms"])
    server.clock.set(daily["ends_ms"])
    assert await hidden(latecomer) == (["ask"], None, daily["closes_ms"])
    assert await hidden(latecomer, spoil=True) is None
    assert (await latecomer.start(daily=True))["ranked"]


async def test_nobody_gives_up_an_attempt_for_cards_that_a_race_hides(server, join):
    host, rival, friend = [await join(server) for _ in range(3)]
    race = await lobby(host, rival, daily=True, open_boards=False)
    server.clock.set((await host.ok("race.start", race=race))["race"]["starts_ms"])
    game = await cards(host, race)
    seen = (await friend.ok("watch", game=game["id"], spoil=True))["game"]
    assert (seen["hidden"]["contest"], seen["hidden"]["opened_by"]) == ("race", [])
    assert (await friend.start(daily=True))["ranked"]


async def test_no_position_of_a_running_daily_gets_help(server, join, leader):
    start = deal(leader.number)
    await leader.play(leader.game, leader.line[:1])
    for count in range(1, len(leader.line)):  # positions that it has yet to reach, too
        copy = await leader.start(position=disguised(Game(start, leader.line[:count]).board))
        assert await leader.refused("hint", game=copy["id"]) == "forbidden", count
    assert (await leader.ok("resume", game=leader.game["id"]))["game"]["ranked"]
    assert (await leader.ok("hint", game=(await leader.start(deal=1))["id"]))["move"]


async def test_help_with_a_late_position_unranks_the_numbered_game(server, join):
    ann, line = await join(server), line_of(1)
    game, other = await ann.start(deal=1), await ann.start(deal=2)
    copy = await ann.start(position=disguised(Game(deal(1), line[: len(line) * 2 // 3]).board))
    await ann.ok("hint", game=copy["id"])
    assert not (await ann.ok("resume", game=game["id"]))["game"]["ranked"]
    assert (await ann.ok("resume", game=other["id"]))["game"]["ranked"]


async def test_a_racers_second_account_gets_no_help_until_the_race_is_over(server, join):
    host, rival, second = [await join(server) for _ in range(3)]
    race = await lobby(host, rival)
    server.clock.set((await host.ok("race.start", race=race))["race"]["starts_ms"])
    games = [await cards(wire, race) for wire in (host, rival)]
    copy = await second.start(position=games[0]["board"])
    assert await second.refused("hint", game=copy["id"]) == "forbidden"
    for wire, game in zip((host, rival), games, strict=True):
        await wire.play(game, ["resign"])
    await race_in(host, "finished")
    assert (await second.ok("hint", game=copy["id"]))["move"]


async def test_a_position_is_compared_with_no_unrelated_secret_deal(server, monkeypatch):
    arena, dealt = server.arena, []
    until_ms = arena.clock.now() + 60_000
    for number in range(1, 300):
        await keep_secret(arena, number, "freecell", Secret(id=f"race:{number}", until_ms=until_ms))
    monkeypatch.setattr(secret_deals, "deal", lambda *args: dealt.append(args[0]) or deal(*args))
    assert (await secret_of_position(arena, deal(7))).id == "race:7"
    assert await secret_of_position(arena, deal(300)) is None
    assert dealt == [7]


def test_unrelated_deals_are_not_taken_for_each_other():
    fingerprint = Fingerprint(deal(1))
    assert [number for number in range(1, 3000) if fingerprint.likeness(deal(number))] == [1]
