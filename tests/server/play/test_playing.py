import asyncio

import pytest

from freecell_engine import VARIANTS, Game, after_automatic, deal
from freecell_protocol.games import Ack, Layout
from freecell_server.games import storage, timeline
from freecell_server.store.keys.games import PRACTICE_LIFETIME_MS, UNTOUCHED_LIFETIME_MS
from tests.support.lines import board_of, winning_line


@pytest.mark.parametrize("encoding", ["json", "msgpack"])
async def test_a_game_is_played_to_a_win_on_the_servers_clock(server, join, encoding):
    player = await join(server, encoding)
    game = await player.start(deal=1)
    assert board_of(game) == deal(1)
    assert (game["origin"], game["deal"], game["seq"], game["ranked"]) == ("deal", 1, 0, True)
    line = winning_line(deal(1))
    server.clock.advance(90_000)

    ack = await player.play(game, ["3a", "undo", *line])

    assert (ack["status"], ack["moves"], ack["home"]) == ("won", len(line) + 1, 52)
    assert 90_000 <= ack["elapsed_ms"] <= server.clock.now() - game["started_ms"]
    assert ack == {**Ack.model_validate(ack).model_dump(), "id": ack["id"]}


@pytest.mark.parametrize("variant", VARIANTS)
async def test_a_random_deal_can_be_won(server, join, variant):
    player = await join(server)
    game = await player.start(variant=variant)
    assert board_of(game) == after_automatic(deal(game["deal"], variant))
    assert (await player.win(game))["home"] == 52


async def test_restart_keeps_the_count_and_cannot_be_undone(server, join):
    player = await join(server)
    game = await player.start(deal=1)
    assert (await player.play(game, ["1a", "2b", "restart"]))["moves"] == 2
    assert await player.refused("undo", game=game["id"], seq=4) == "illegal_move"
    assert board_of((await player.ok("resume", game=game["id"]))["game"]) == deal(1)


async def test_a_repeat_gets_its_original_ack_even_after_the_archive(server, servers, join):
    player = await join(server)
    game = await player.start(deal=1)
    first = await player.play(game, ["3a"])
    last = await player.play(game, ["resign"])
    await server.settled(game["id"])
    elsewhere = await join(await servers(), token=player.token)

    for wire in (player, elsewhere):
        for spelling in ("3a", "3av1"):
            again = await wire.ok("move", game=game["id"], seq=1, move=spelling)
            assert {**again, "id": 0} == {**first, "id": 0}
        assert {**await wire.ok("resign", game=game["id"], seq=2), "id": 0} == {**last, "id": 0}
        assert await wire.refused("undo", game=game["id"], seq=3) == "game_over"
        assert await wire.refused("move", game=game["id"], seq=1, move="3b") == "stale"


async def test_refusals_come_in_the_contracts_order(server, join):
    player, other = await join(server), await join(server)
    game = (await player.start(deal=1))["id"]
    assert await other.refused("move", game="nothing", seq=9, move="h1") == "bad_request"
    assert await other.refused("move", game="nothing", seq=9, move="11") == "not_found"
    assert await other.refused("move", game=game, seq=9, move="11") == "forbidden"
    assert await other.refused("resume", game=game) == "forbidden"
    assert await player.refused("move", game=game, seq=9, move="11") == "stale"
    assert await player.refused("move", game=game, seq=1, move="11") == "illegal_move"
    assert await player.refused("move", game=game, seq=1, move="9a") == "illegal_move"
    assert (await player.ok("resume", game=game))["game"]["seq"] == 0


async def test_a_watcher_cannot_move(server, join):
    player, watcher = await join(server), await join(server)
    game = (await player.start(deal=1))["id"]
    await watcher.ok("watch", game=game)
    assert await watcher.refused("move", game=game, seq=1, move="1a") == "forbidden"


@pytest.mark.parametrize("mended_by", ["resume", "resend"])
async def test_after_a_refusal_later_actions_are_stale(server, join, mended_by):
    tab = await join(server)
    other_tab = await join(server, token=tab.token)
    game = await tab.start(deal=1)
    await other_tab.ok("move", game=game["id"], seq=1, move="1a")

    replies = await asyncio.gather(*await tab.send_actions(game, ["2a", "3b"]))

    assert [reply["code"] for reply in replies] == ["stale", "stale"]
    if mended_by == "resume":
        await tab.ok("resume", game=game["id"])
    else:
        await tab.ok("move", game=game["id"], seq=1, move="1a")
    await tab.ok("move", game=game["id"], seq=2, move="3b")


async def test_requests_about_a_game_take_effect_in_order(server, join):
    player = await join(server)
    game = await player.start(deal=1)
    await player.send_actions(game, ["1a", "2b", "3c"])
    log, resumed = await player.send("log", game=game["id"]), player.ok("resume", game=game["id"])
    assert board_of((await resumed)["game"]) == Game(deal(1), ["1a", "2b", "3c"]).board
    assert [one["action"] for one in (await log)["actions"]] == ["1a", "2b", "3c"]


async def test_a_start_with_the_same_key_gives_the_same_game(server, join):
    player, other = await join(server), await join(server)
    game = await player.start(key="one")
    await player.play(game, ["resign"])
    await server.settled(game["id"])
    again = await player.start(key="one")
    assert (again["id"], again["deal"], again["status"]) == (game["id"], game["deal"], "resigned")
    assert (await other.start(key="one"))["id"] != game["id"]


async def test_a_position_is_played_unranked(server, join):
    player = await join(server)
    position = Layout.of(Game(deal(5, "penguin"), ["1a"]).board).model_dump()
    game = await player.start(variant="penguin", position=position)
    assert (game["origin"], game["deal"], game["ranked"]) == ("position", None, False)
    assert game["board"] == position

    position["columns"][1].pop()
    refusal = await player.ask("start", variant="penguin", position=position)
    assert (refusal["code"], "missing" in refusal["message"]) == ("bad_request", True)


async def test_the_cap_on_actions_never_blocks_an_undo(server, join, monkeypatch):
    monkeypatch.setattr(timeline, "MOST_ACTIONS", 2)
    player = await join(server)
    game = await player.start(deal=1)
    await player.play(game, ["1a", "2b"])
    assert await player.refused("move", game=game["id"], seq=3, move="3c") == "limit"
    assert await player.refused("restart", game=game["id"], seq=3) == "limit"
    assert (await player.play(game, ["undo", "undo", "resign"]))["status"] == "resigned"


async def test_open_games_are_capped_but_the_daily_is_not(server, join, monkeypatch):
    monkeypatch.setattr(storage, "MOST_OPEN_GAMES", 2)
    player = await join(server)
    first, second = await player.start(deal=1), await player.start(deal=2)
    assert await player.refused("start", deal=3) == "limit"
    await player.play(first, ["resign"])
    await server.settled(first["id"])
    third, daily = await player.start(deal=3), await player.start(daily=True)
    listed = (await player.ok("games.open"))["games"]
    assert {game["id"] for game in listed} == {second["id"], third["id"], daily["id"]}


async def test_practice_games_expire_and_untouched_ones_sooner(server, join):
    player = await join(server)
    untouched, begun = await player.start(deal=1), await player.start(deal=2)
    await player.play(begun, ["1a"])

    server.clock.advance(UNTOUCHED_LIFETIME_MS)
    event = await player.event("played")
    assert (event["game"], event["action"], event["seq"]) == (untouched["id"], "expire", 1)
    await player.play(begun, ["undo"])

    server.clock.advance(PRACTICE_LIFETIME_MS)
    event = await player.event("played")
    assert (event["game"], event["status"], event["seq"]) == (begun["id"], "expired", 3)
    assert event["elapsed_ms"] == PRACTICE_LIFETIME_MS


async def test_stored_times_never_decrease(server, join):
    player = await join(server)
    game = await player.start(deal=1)
    server.clock.advance(60_000)
    first = await player.play(game, ["1a"])
    server.clock.advance(-50_000)
    assert (await player.play(game, ["undo"]))["elapsed_ms"] == first["elapsed_ms"]


async def test_one_connection_can_play_any_number_of_games(server, join, monkeypatch):
    monkeypatch.setattr("freecell_server.transport.session.MOST_INTERESTS", 8)
    monkeypatch.setattr("freecell_server.games.tables.MOST_INTERESTS", 8)
    player = await join(server)
    for _ in range(20):
        assert (await player.play(await player.start(deal=1), ["resign"]))["status"] == "resigned"


async def test_practice_on_the_daily_is_capped_like_any_other(server, join, monkeypatch):
    monkeypatch.setattr(storage, "MOST_OPEN_GAMES", 1)
    player = await join(server)
    attempt = await player.start(daily=True)
    await player.play(attempt, ["resign"])
    await server.settled(attempt["id"])
    await player.start(daily=True)
    assert await player.refused("start", daily=True) == "limit"
