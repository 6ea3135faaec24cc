"""The gauntlet: its runs, its boards, and what they meet."""

import asyncio

import pytest

from freecell_sdk import Forbidden
from freecell_server.contests.gauntlet.rules import LIMIT_MS, grade_of
from freecell_server.fair_play import rulings
from freecell_server.results.leaderboards.rebuilding import rebuild
from freecell_server.store.keys.players import SECOND_PASS_MS
from freecell_solver.rating import grade
from tests.support.lines import board_of, winning_line
from tests.support.players import PASSWORD, jobs_done, traces
from tests.support.results import befriend, restand


async def win(wire, count=1):
    """Returns the games. Nothing waits for their settlement."""
    games = []
    for _ in range(count):
        games.append(await wire.start(gauntlet=True))
        await wire.win(games[-1])
    return games


async def lose(wire):
    game = await wire.start(gauntlet=True)
    await wire.play(game, ["resign"])
    return game


async def state(wire, *names):
    gauntlet = await wire.ok("gauntlet")
    return tuple(gauntlet[name] for name in names)


async def boards(server, wire, **query):
    """The longest runs, and those that are alive."""
    await jobs_done(server)
    pages = [
        await wire.ok("leaderboard", board="gauntlet", alive=a, **query) for a in (False, True)
    ]
    return tuple([(row["name"], row["wins"]) for row in page["entries"]] for page in pages)


async def record_of(server, game):
    return (await server.arena.games.get(game["id"])).record


def test_deals_get_harder():
    assert [grade_of(n) for n in (1, 2, 3, 5, 6, 9, 10, 14, 15, 999)] == sorted([*range(1, 6)] * 2)


async def test_a_run_grows_ends_and_stays_on_the_boards(server, ann, bob, cy):
    games = await win(ann, 3)
    assert [grade((await record_of(server, one)).start()) for one in games] == [1, 1, 2]
    await win(bob)
    both = [("Ann", 3), ("Bob", 1)]
    assert await boards(server, cy) == (both, both)
    await befriend(cy, bob)
    assert await boards(server, cy, friends=True) == ([("Bob", 1)],) * 2
    club = (await bob.ok("club.create", name="Office"))["club"]["id"]
    assert await boards(server, cy, club=club) == ([("Bob", 1)],) * 2

    lost = await lose(ann)
    *figures, ended_by = await state(ann, "wins", "longest", "number", "ended_by")
    assert (figures, ended_by["id"]) == ([0, 3, 1], lost["id"])
    assert (await ann.start(deal=ended_by["deal"]))["ranked"]
    await win(ann)
    expected = (both, [("Bob", 1), ("Ann", 1)])
    assert await boards(server, cy) == expected
    await rebuild(server.arena)
    assert await boards(server, cy) == expected


async def test_two_tabs_on_two_processes_get_one_game(servers, join):
    first, second = await servers(), await servers()
    tab = await join(first)
    other = await join(second, token=tab.token)
    for _ in range(2):
        one, same = await asyncio.gather(tab.start(gauntlet=True), other.start(gauntlet=True))
        assert (one["id"], one["board"]) == (same["id"], same["board"])
        await tab.win(one)
    keyed = await other.start(gauntlet=True, key="k")
    await other.play(keyed, ["resign"])
    assert (await tab.start(gauntlet=True, key="k"))["id"] == keyed["id"]
    assert await state(tab, "longest", "game") == (2, None)


async def test_there_is_no_undo_and_no_help_through_a_copy_either(server, ann, bob):
    for fields in ({"cells": 4}, {"deal": 1}, {"daily": True}, {"grade": 1}):
        assert await ann.refused("start", gauntlet=True, **fields) == "bad_request"
    game = await ann.start(gauntlet=True)
    number = (await record_of(server, game)).deal
    assert (game["deal"], (await bob.ok("watch", game=game["id"]))["game"]["deal"]) == (None, None)
    await ann.play(game, winning_line(board_of(game))[:1])
    for action in ("undo", "restart"):
        assert await ann.refused(action, game=game["id"], seq=2) == "forbidden"
    for question in ("hint", "outlook"):
        assert await ann.refused(question, game=game["id"], unrank=True) == "forbidden"
    for wire in (ann, bob):
        assert await wire.refused("start", position=game["board"]) == "forbidden"
        assert await wire.refused("start", deal=number, cells=3) == "forbidden"
        assert (await wire.ask("review", game=game["id"]))["type"] == "error"
    assert await bob.refused("race.create", deal=number) == "conflict"

    await ann.ok("resign", game=game["id"], seq=2)
    await ann.ok("gauntlet")
    copy = await ann.start(position=game["board"])
    assert (await ann.ok("hint", game=copy["id"]))["move"]


async def test_expiry_ends_a_run_but_a_pause_between_deals_does_not(server, clock, ann):
    await win(ann)
    clock.advance(3 * LIMIT_MS)
    left = await ann.start(gauntlet=True)
    assert await state(ann, "wins", "game", "number") == (1, left["id"], 2)
    clock.advance(LIMIT_MS)
    assert await boards(server, ann) == ([("Ann", 1)], [])
    number, ended_by = await state(ann, "number", "ended_by")
    assert (number, ended_by["status"]) == (1, "expired")


async def test_a_hold_a_ruling_and_a_ban(server, ann, bob):
    games = await win(ann, 3)
    await jobs_done(server)
    second = await record_of(server, games[1])
    await restand(server, second, "held")
    assert await state(ann, "wins", "held", "number") == (2, 1, 4)
    assert await boards(server, bob) == ([("Ann", 2)],) * 2
    await restand(server, second, "removed")
    assert await state(ann, "wins", "longest", "number") == (0, 1, 1)
    assert await boards(server, bob) == ([("Ann", 1)], [])
    await restand(server, second, "counted")
    assert await boards(server, bob) == ([("Ann", 3)],) * 2
    await rulings.ban(server.arena, ann.id, "")
    assert await boards(server, bob) == ([], [])


async def test_fair_play_holds_a_win_that_is_too_fast(servers, join):
    server = await servers(fair_play=True)
    ann = await join(server, name="Ann")
    await win(ann)
    assert await state(ann, "wins", "held", "number") == (0, 1, 2)
    assert await boards(server, ann) == ([], [])


async def test_merged_runs_never_add_up_and_a_deletion_leaves_nothing(server, redis, clock, join):
    account, guest = await join(server, name="Ann"), await join(server)
    await account.ok("account.claim", name="Ann", password=PASSWORD)
    await win(account)
    await win(guest, 2)
    unfinished = await guest.start(gauntlet=True)
    await guest.ok("account.sign_in", name="Ann", password=PASSWORD)
    assert await boards(server, account) == ([("Ann", 2)],) * 2
    assert (await win(account))[0]["id"] == unfinished["id"]
    await lose(account)
    assert await boards(server, account) == ([("Ann", 3)], [("Ann", 1)])

    last = await record_of(server, await account.start(gauntlet=True))
    await account.ok("account.delete", password=PASSWORD)
    await jobs_done(server)
    clock.advance(SECOND_PASS_MS)
    await jobs_done(server)
    assert await traces(redis, last.player, last.secret.id) == []


async def test_the_sdk_runs_the_gauntlet(server, clients):
    client = await clients(server)
    game = await client.start(gauntlet=True, variant="eight-off")
    first, *rest = winning_line(game.board)
    game.play(first)
    with pytest.raises(Forbidden):
        game.undo()
    for move in rest:
        game.play(move)
    await game.stored()
    assert (await client.gauntlet("eight-off")).wins == 1
    assert (await client.gauntlet()).wins == 0
    await server.settled(game.id)
    assert (await client.leaderboard("gauntlet", variant="eight-off", alive=True)).own.wins == 1
