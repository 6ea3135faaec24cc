import random
from functools import cache

import pytest

from freecell_engine import VARIANTS, Game, deal
from freecell_server.access.secret_deals import keep_secret
from freecell_server.deals.daily import daily_secret
from freecell_server.fair_play import rules
from freecell_server.fair_play.lines import likeness, line_of
from freecell_server.fair_play.thresholds import Thresholds
from freecell_server.store.keys.shared import dailies
from freecell_server.store.keys.tags import DAY_MS
from freecell_solver import solve_short
from tests.support.lines import board_of, winning_line
from tests.support.races import quick_match
from tests.support.results import column
from tests.support.simulated import (
    arrival_times,
    found_line,
    padded_copy,
    play_at,
    play_evenly,
)

DEAL = 2_000_001


async def test_fast_players_with_lines_of_their_own_are_not_held(judged_server, join):
    server = await judged_server(DEAL)
    for seed in range(1, 6):
        wire = await join(server)
        game = await wire.start(daily=True)
        line = found_line(board_of(game), seed)
        times = arrival_times(len(line), random.Random(seed))
        assert len(set(times)) < len(times), "the dropped link brings moves all at once"
        assert (await play_at(server, wire, game, line, times))["standing"] == "counted"
    assert len(await column(wire, "daily")) == 5


async def test_a_numbered_deal_is_held_for_pace_alone(judged_server, join):
    server, line = await judged_server(DEAL), solve_short(deal(1)).moves
    standings = []
    for pace_ms in (300, 300, 0):
        wire = await join(server)
        result = await play_evenly(server, wire, await wire.start(deal=1), line, pace_ms)
        standings.append(result["standing"])
    assert standings == ["counted", "counted", "held"]
    assert len(await column(wire, "deal", deal=1)) == 2


async def test_a_held_result_is_no_ghost_and_is_listed_for_its_player_alone(judged_server, join):
    server = await judged_server(DEAL)
    cheat, other = await join(server), await join(server)
    game = await cheat.start(daily=True)
    await cheat.win(game)
    await server.settled(game["id"])

    assert (await other.ok("ghosts", game=(await other.start(daily=True))["id"]))["ghosts"] == []
    assert (await other.ok("profile.games", name=cheat.name))["games"] == []
    (listed,) = (await cheat.ok("profile.games"))["games"]
    assert (listed["standing"], bool(listed["reason"])) == ("held", True)


async def test_a_held_win_moves_no_rating(judged_server, join):
    server = await judged_server(DEAL)
    cheat, other = await join(server), await join(server)
    _, (game, lost) = await quick_match(server.clock, cheat, other)
    await cheat.win(game)
    await other.play(lost, ["resign"])
    await other.event("race", lambda event: event["race"]["state"] == "finished")
    assert [(await wire.ok("rating"))["races"] for wire in (cheat, other)] == [0, 0]


async def test_a_declared_bot_is_never_held_and_has_its_own_board(judged_server, join):
    server = await judged_server(DEAL)
    bot = await join(server, bot=True)
    game = await bot.start(daily=True)
    await bot.win(game)
    assert (await bot.ok("result", game=game["id"]))["standing"] == "counted"
    assert (await column(bot, "bots"), await column(bot, "daily")) == ([bot.id], [])


async def test_thresholds_are_settings(judged_server, join, monkeypatch):
    monkeypatch.setenv("FREECELL_HOLD_PACE_MS", "0")
    wire = await join(await judged_server(DEAL))
    game = await wire.start(deal=1)
    await wire.win(game)
    assert (await wire.ok("result", game=game["id"]))["standing"] == "counted"


@pytest.mark.parametrize(("elapsed_ms", "held"), [(9_999, True), (10_000, False)])
def test_the_pace_limit_is_a_mean_of_200_ms(elapsed_ms, held):
    assert bool(rules.too_fast(Thresholds(), 50, elapsed_ms)) == held


@pytest.mark.parametrize(
    ("variant", "moves", "elapsed_ms", "held"),
    [
        ("freecell", 45, 39_999, True),
        ("freecell", 47, 39_999, False),
        ("freecell", 40, 40_000, False),
        ("bakers", 45, 19_999, True),
        ("bakers", 40, 20_000, False),
    ],
)
def test_near_par_is_held_only_without_time_to_plan(variant, moves, elapsed_ms, held):
    win = rules.Win(deal(1, variant), moves, elapsed_ms, ())
    assert bool(rules.too_good(Thresholds(), win, par=40)) == held


@pytest.mark.parametrize("variant", VARIANTS)
def test_other_cells_and_padding_do_not_hide_a_copy(variant):
    start = deal(2, variant)
    line = winning_line(start)
    copy = padded_copy(start, line, random.Random(variant))
    assert Game(start, copy).won
    assert len(copy) > len(line)
    assert likeness(line_of(start, copy), line_of(start, line)) == 1


@pytest.mark.parametrize(
    ("variant", "cells", "length", "changed", "source", "seconds", "state"),
    [
        ("freecell", 4, 40, 6, "game", 19, "held"),
        ("freecell", 4, 40, 6, "game", 20, "counted"),
        ("freecell", 4, 40, 6, "solver", 300, "held"),
        ("freecell", 4, 40, 0, "game", 300, "held"),
        ("freecell", 4, 40, 7, "game", 19, None),
        ("freecell", 4, 19, 0, "solver", 19, "counted"),
        ("freecell", 4, 19, 0, "game", 18, "held"),
        ("freecell", 4, 19, 1, "game", 18, None),
        ("freecell", 2, 40, 0, "game", 20, "counted"),
        ("seahaven", 4, 40, 0, "game", 19, "held"),
        ("seahaven", 4, 40, 0, "game", 20, "counted"),
        ("seahaven", 4, 40, 0, "solver", 300, "held"),
        ("seahaven", 4, 40, 1, "game", 19, None),
        ("seahaven", 4, 60, 9, "game", 19, "held"),
        ("seahaven", 4, 60, 0, "game", 300, "held"),
    ],
)
def test_when_a_likeness_is_held_or_noted(variant, cells, length, changed, source, seconds, state):
    other = tuple(map(str, range(length)))
    start = deal(1, variant, cells if variant == "freecell" else None)
    win = rules.Win(start, length, seconds * 1000, ("own",) * changed + other[changed:])
    standing = rules.too_alike(Thresholds(), win, {source: other})
    assert (standing and standing.state) == state


async def test_a_likeness_that_may_be_chance_passes_twice(servers, join):
    server, standings = await servers(fair_play=True), []
    arena, ann, bob = server.arena, await join(server), await join(server)
    for number in (5_000_001, 5_000_002, 5_000_003):
        secret = daily_secret(arena, "penguin", arena.today())
        await keep_secret(arena, number, "penguin", secret)
        await arena.store.call("HSET", dailies("penguin"), arena.today(), number)
        for wire in (ann, bob):
            game = await wire.start(daily=True, variant="penguin")
            result = await play_evenly(server, wire, game, found_line(board_of(game), 1), 1000)
            standings.append(result["standing"])
        server.clock.advance(DAY_MS)
    assert standings == ["counted"] * 5 + ["held"]
    assert "previous win" in result["reason"]


def test_likeness_is_the_longest_common_subsequence():
    @cache
    def longest(one, other):
        if not one or not other:
            return 0
        if one[0] == other[0]:
            return 1 + longest(one[1:], other[1:])
        return max(longest(one[1:], other), longest(one, other[1:]))

    chance = random.Random(1)
    for _ in range(200):
        one, other = (tuple(chance.choices("abcd", k=chance.randint(1, 12))) for _ in range(2))
        assert likeness(one, other) == longest(one, other) / len(other)


async def test_a_very_long_copy_is_judged_too(servers, join):
    server = await servers(fair_play=True)
    for wire in (await join(server), await join(server)):
        game = await wire.start(daily=True)
        server.clock.advance(600_000)
        line = winning_line(board_of(game))
        await wire.play(game, [line[0], "undo"] * 160 + list(line))
        await server.settled(game["id"])
        standing = await server.arena.archive.standing(
            (await server.arena.games.get(game["id"])).record
        )
        assert standing.evidence["rule"] == "likeness"
