"""Boards agree with results as they stand now, whatever happened to them and in whatever order."""

import asyncio
import random
from itertools import groupby

import pytest

from freecell_sdk import connect
from freecell_server.accounts.moderation import ban, unban
from freecell_server.results.leaderboards import publishing
from freecell_server.results.leaderboards.boards import BoardId, points_for
from freecell_server.results.leaderboards.rebuilding import rebuild
from freecell_server.results.settlement import result_of, settle
from freecell_server.results.statistics import recording
from freecell_server.runtime.calendar import add_days
from freecell_server.store.keys import leaderboards as keys
from freecell_server.store.keys import players as player_keys
from tests.support.players import jobs_done
from tests.support.results import column, finish, guest, restand
from tests.support.waiting import eventually

DAILY_BOARDS = ("daily", "week", "month", "streak")


async def everything(wire):
    """All that a player can read of today's boards, deal 1 and their profile."""
    pages = [await wire.ok("leaderboard", board=board) for board in DAILY_BOARDS]
    pages += [await wire.ok("leaderboard", board="deal", deal=1, by=by) for by in ("time", "moves")]
    return [page["entries"] for page in pages], (await wire.ok("profile"))["statistics"]


@pytest.mark.parametrize("state", ["held", "removed"])
async def test_clearing_a_daily_restores_its_place_points_and_streak(server, join, state):
    ann, today = await join(server), server.arena.today()
    records = [await finish(server, ann.id, day=add_days(today, back)) for back in (-2, -1, 0)]
    before = await everything(ann)
    points = await column(ann, "month", "points", day=records[1].day)

    await restand(server, records[1], state, "Too fast")
    assert await column(ann, "daily", day=records[1].day) == []
    assert sum(await column(ann, "month", "points", day=records[1].day)) == points[0] - 90
    assert await column(ann, "streak", "streak") == [2 if state == "held" else 1]
    outcome = await ann.ok("result", game=records[1].id)
    assert (outcome["standing"], outcome["reason"], outcome["share"]) == (state, "Too fast", None)

    await restand(server, records[1], "counted")
    assert await column(ann, "daily", day=records[1].day) == [ann.id]
    assert await column(ann, "streak", "streak") == [3]
    assert await everything(ann) == before


async def test_the_next_best_comes_back_when_the_best_is_removed(server, join):
    ann = await join(server)
    next_best, best = await finish(server, ann.id, 200), await finish(server, ann.id, 100)
    await restand(server, best, "removed")
    assert await column(ann, "deal", "game", deal=1) == [next_best.id]
    assert (await ann.ok("profile"))["statistics"][0]["best_time"]["game"] == next_best.id
    await restand(server, next_best, "held")
    assert await column(ann, "deal", deal=1) == []


async def test_a_ban_takes_a_player_off_every_board_until_it_is_lifted(server, join):
    ann, bob = await join(server), await guest(server, "Bob")
    await finish(server, bob, day=server.arena.today())
    await ban(server.arena, bob)
    await finish(server, bob)
    assert (await everything(ann))[0] == [[]] * 6
    assert (await ann.ok("profile", name="Bob"))["statistics"] == []
    assert (await ann.ok("profile.games", name="Bob"))["games"] == []
    assert (await ann.ok("profile.deals", name="Bob"))["deals"] == []

    await unban(server.arena, bob)
    assert [[row["player"] for row in page] for page in (await everything(ann))[0]] == [[bob]] * 6


@pytest.mark.parametrize("earliest_won", [True, False])
async def test_of_two_attempts_at_a_daily_the_earliest_counts(server, join, earliest_won):
    ann, today, now = await join(server), server.arena.today(), server.clock.now()
    later = await finish(server, ann.id, 50, day=today)
    earliest = await finish(server, ann.id, day=today, won=earliest_won, started_ms=now - 500_000)
    await settle(server.arena, later.id)
    for board in DAILY_BOARDS:
        assert await column(ann, board, "game") == [earliest.id] * earliest_won


async def test_a_guests_results_move_to_the_account_that_it_signs_in_to(server):
    today = server.arena.today()
    async with connect(server.url, name="Ann") as ann, connect(server.url) as visitor:
        await ann.claim("correct horse battery")
        await finish(server, ann.player.id, day=add_days(today, -1))
        await finish(server, ann.player.id, 50, day=today)
        earliest = await finish(server, visitor.player.id, 300, day=today)
        await visitor.sign_in("Ann", "correct horse battery")

        async def merged():
            entries = (await ann.leaderboard("streak")).entries
            return [(one.name, one.streak, one.game) for one in entries] == [
                ("Ann", 2, earliest.id)
            ]

        await eventually(merged)
        await jobs_done(server)
        assert (await ann.leaderboard("daily")).own.game == earliest.id
        statistics = (await ann.profile()).statistics[0]
        assert (statistics.played, statistics.won) == (3, 3)
        standings = [(one.standing, one.game.ranked) for one in (await ann.past_games()).games]
        assert standings == [("counted", True), ("counted", False), ("counted", True)]


async def test_nothing_is_left_of_a_player_erased_while_a_result_was_being_projected(server):
    arena, ann = server.arena, await guest(server)
    await finish(server, ann)
    result = await result_of(arena, (await finish(server, ann, day=arena.today())).id)
    assert await projected_keys(arena)

    await arena.store.call("DEL", player_keys.player(ann))
    for erased in arena.hooks.player_erased:
        await erased(result.player)
    assert await projected_keys(arena) == []
    await recording.project(arena, result)
    assert await projected_keys(arena) == []


async def test_a_slow_write_of_an_older_best_does_not_stay(server, join, monkeypatch):
    ann, place, better = await join(server), publishing.place, []

    async def overtaken(*arguments):
        monkeypatch.setattr(publishing, "place", place)
        better.append(await finish(server, ann.id, 50))
        await place(*arguments)

    monkeypatch.setattr(publishing, "place", overtaken)
    await finish(server, ann.id, 100)
    assert await column(ann, "deal", "game", deal=1) == [better[0].id]


@pytest.mark.parametrize("seed", range(3))
async def test_any_order_of_results_and_rulings_agrees_with_counting_afresh(servers, join, seed):
    chance, both = random.Random(seed), [await servers(), await servers()]
    arena, ann = both[0].arena, await join(both[0])
    days = [add_days(arena.today(), -back) for back in range(14)]

    def play(day):
        figures = {"seconds": chance.randint(60, 900), "wasted": chance.randint(0, 9)}
        return finish(chance.choice(both), ann.id, day=day, won=chance.random() < 0.85, **figures)

    records = await asyncio.gather(*map(play, chance.sample(days + [None] * 14, 28)))
    for states in (["held", "removed"], ["counted"], ["held", "counted"]):
        ruled = chance.sample(records, 9)
        await asyncio.gather(
            *(restand(chance.choice(both), one, chance.choice(states)) for one in ruled),
            *(settle(chance.choice(both).arena, one.id) for one in records[::3]),
        )
        await check_against_records(arena, ann, records, days)

    before = await everything(ann)
    await arena.store.call("ZADD", keys.ranking("deal:freecell:1", 0), 1, "a stray member")
    await arena.store.call("DEL", keys.scorecard(ann.id, "freecell"))
    assert await rebuild(arena) == len(records)
    assert await everything(ann) == before
    assert (await ann.ok("leaderboard", board="deal", deal=1))["total"] == 1


async def check_against_records(arena, wire, records, days):
    results = [await result_of(arena, record.id) for record in records]
    results.sort(key=lambda one: (one.finished_ms, one.record.id))
    wins = [one for one in results if one.counts]
    by_day = {one.record.day: one for one in wins}
    statistics = (await wire.ok("profile"))["statistics"][0]

    held = [one for one in results if one.won and one.standing.state == "held"]
    decided = [one for one in results if one not in held]
    held_days = {one.record.day for one in held}
    counts = (statistics["played"], statistics["won"], statistics["held"])
    assert counts == (len(decided), len(wins), len(held))
    for name, outcomes in (
        ("win_streak", [one.counts for one in decided]),
        ("daily_streak", [day in by_day for day in reversed(days) if day not in held_days]),
    ):
        streaks = [sum(run) for _, run in groupby(outcomes)]
        assert (statistics[name], statistics[f"longest_{name}"]) == (streaks[-1], max(streaks))
    assert sum(await column(wire, "streak", "streak")) == statistics["daily_streak"]
    assert statistics["best_time"]["elapsed_ms"] == min(one.elapsed_ms for one in wins)

    on_deal = [(one.moves, one.elapsed_ms) for one in wins if not one.record.day]
    own = (await wire.ok("leaderboard", board="deal", deal=1, by="moves"))["own"]
    assert (own["moves"], own["elapsed_ms"]) == min(on_deal)
    for week, its_days in groupby(days, lambda day: BoardId.on_day("week", "freecell", day)):
        points = sum(points_for(by_day[day].elapsed_ms) for day in its_days if day in by_day)
        assert sum(await column(wire, "week", "points", day=week.first_day)) == points


async def projected_keys(arena):
    found = [key for pattern in keys.PATTERNS async for key in arena.store.scan(pattern)]
    return [key for key in found if key != keys.won_deals("freecell")]
