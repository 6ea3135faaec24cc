import json

import pytest

from freecell_engine import Game, deal
from freecell_protocol.games import Layout
from freecell_server.access.recognition import Fingerprint
from tests.support.lines import board_of, winning_line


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


def test_unrelated_deals_are_not_taken_for_each_other():
    fingerprint = Fingerprint(deal(1))
    assert [number for number in range(1, 3000) if fingerprint.likeness(deal(number))] == [1]
