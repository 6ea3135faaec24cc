import asyncio
import json
from dataclasses import replace

import pytest

from freecell_sdk import connect
from freecell_server.play import offline
from freecell_server.transport.limits import Allowance
from tests.support.lines import board_of, winning_line
from tests.support.players import PASSWORD
from tests.support.results import line_of


def sent(actions, key="k", deal=1, pause_ms=1, **fields):
    log = "".join(f"{action} {pause_ms}," for action in actions)
    return {"key": key, "deal": deal, "log": log, **fields}


async def send(server, wire, *arguments, **fields):
    game = (await wire.ok("games.offline", **sent(*arguments, **fields)))["game"]
    await server.settled(game["id"])
    return game


async def test_a_game_is_stored_once_and_counts_for_no_streak_best_or_board(server, join):
    ann = await join(server)
    online = await ann.start(deal=2)
    await ann.win(online)
    await server.settled(online["id"])
    won, again = await asyncio.gather(*(send(server, ann, line_of(1)) for _ in range(2)))
    assert won["id"] == again["id"] == (await send(server, ann, ["resign"], deal=9))["id"]
    assert (won["status"], won["ranked"], won["terms"]["offline"]) == ("won", False, True)
    lost = await send(server, ann, ["1a", "undo", "resign"], key="other")

    (figures,) = (await ann.ok("profile"))["statistics"]
    assert [figures[name] for name in ("played", "won", "win_streak")] == [3, 2, 1]
    assert figures["longest_win_streak"] == 1
    assert figures["best_time"]["game"] == figures["fewest_moves"]["game"] == online["id"]
    assert (await ann.ok("leaderboard", board="deal", deal=1))["total"] == 0
    listed = (await ann.ok("profile.games", variant="freecell"))["games"]
    assert [one["game"]["id"] for one in listed] == [lost["id"], won["id"], online["id"]]


async def test_what_a_guest_sent_is_not_stored_again_after_a_merge(server, join):
    ann, guest = await join(server, name="Ann"), await join(server)
    await ann.ok("account.claim", password=PASSWORD)
    game = await send(server, guest, ["1a", "resign"])
    signed_in = await guest.ok("account.sign_in", name="Ann", password=PASSWORD)
    again = await send(server, await join(server, token=signed_in["token"]), ["1a", "resign"])
    assert again["id"] == game["id"]


async def test_a_game_ends_when_it_arrives_whatever_its_times(server, join):
    before = server.clock.now()
    game = await send(server, await join(server), ["1a", "resign"], pause_ms=10**11 - 1, cells=2)
    assert before <= game["started_ms"] + game["elapsed_ms"] <= server.clock.now()
    assert (game["elapsed_ms"], game["cells"]) == (30 * 86_400_000, 2)


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        (sent(["1a", "2a", "resign"]), "illegal_move"),
        (sent(["1c", "resign"], cells=2), "illegal_move"),
        (sent(["1a"]), "bad_request"),
        (sent(["1a", "expire"]), "bad_request"),
        (sent(["resign"], pause_ms=-1), "bad_request"),
        (sent(["resign"], variant="penguin", cells=2), "bad_request"),
        (sent(["resign", "1a"]), "game_over"),
        (sent(["1a", *["ab", "ba"] * 1000, "resign"]), "limit"),
        (sent(["1a"] * 9000), "bad_request"),
    ],
)
async def test_a_game_that_does_not_hold_up_is_not_stored(server, join, fields, code):
    ann = await join(server)
    assert await ann.refused("games.offline", **fields) == code
    assert (await send(server, ann, line_of(1)))["status"] == "won"


async def test_a_secret_deal_stays_hidden_and_is_no_rehearsal(server, join):
    leader, sly, viewer = [await join(server) for _ in range(3)]
    daily = await leader.start(daily=True)
    number = (await server.arena.games.get(daily["id"])).record.deal
    game = await send(server, sly, winning_line(board_of(daily)), deal=number)
    assert (await viewer.ok("watch", game=game["id"]))["game"]["board"] is None
    await viewer.ok("profile.games", name=sly.name)
    assert str(number) not in json.dumps(viewer.frames)
    assert (await viewer.ok("leaderboard", board="daily"))["total"] == 0
    assert not (await sly.start(daily=True))["ranked"]

    await send(server, leader, ["1a", "resign"], deal=number)
    assert (await leader.ok("resume", game=daily["id"]))["game"]["ranked"]
    assert await leader.refused("log", game=game["id"]) == "forbidden"


async def test_sending_has_an_allowance(servers, join, monkeypatch):
    monkeypatch.setattr(offline, "OFFLINE_GAMES", Allowance("offline-games", 1, 60_000, "Wait"))
    server = await servers(rate_limits=True)
    ann = await join(server)
    await send(server, ann, ["1a", "resign"])
    assert await ann.refused("games.offline", **sent(["resign"], key="more")) == "rate_limited"


async def test_the_sdk_sends_one(server):
    async with connect(server.url) as client:
        game = await client.send_offline_game("k", 1, [(move, 500) for move in line_of(1)])
    assert (game.status, game.elapsed_ms) == ("won", 500 * len(line_of(1)))


async def test_an_address_sends_only_so_much_however_many_guests_it_makes(
    servers, join, monkeypatch
):
    monkeypatch.setattr(offline, "OFFLINE_BYTES", replace(offline.OFFLINE_BYTES, count=5000))
    server, long = await servers(rate_limits=True), "1a 9,undo 9," * 200 + "resign 9,"
    first, second, third = [await join(server) for _ in range(3)]
    for guest in (first, second):
        await guest.ok("games.offline", key="a", deal=1, log=long)
    refusal = await third.ask("games.offline", key="a", deal=1, log="1a 9,resign 9,")
    assert (refusal["code"], refusal["retry_ms"] > 0) == ("rate_limited", True)
    await first.ok("games.offline", key="a", deal=1, log=long)  # a repeat stores nothing
