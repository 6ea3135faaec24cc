"""Midnight, a day's close, a week's end and streaks, on the injected clock."""

import time

import pytest

from freecell_server.results.leaderboards.boards import BoardId, points_for
from freecell_server.runtime.calendar import Calendar, add_days
from freecell_server.store.keys.tags import HOUR_MS, MINUTE_MS
from tests.support.results import column, finish, guest
from tests.support.servers import MovableClock

SATURDAY, SUNDAY, MONDAY, TUESDAY = "2090-04-29", "2090-04-30", "2090-05-01", "2090-05-02"


@pytest.fixture
def clock():
    """It begins on the Friday before, or a guest would be forgotten during the jump."""
    clock = MovableClock()
    clock.advance(Calendar("UTC").begins_ms(SATURDAY) - 12 * HOUR_MS - int(time.time() * 1000))
    return clock


def go_to(server, day, after_ms=12 * HOUR_MS):
    server.clock.set(server.arena.calendar.begins_ms(day) + after_ms)


@pytest.mark.parametrize("zone", ["UTC", "Pacific/Auckland"])
async def test_a_game_begun_before_midnight_belongs_to_its_day_week_and_month(servers, join, zone):
    server = await servers(day_zone=zone)
    ann = await join(server)
    go_to(server, MONDAY, -2 * MINUTE_MS)
    game = await ann.start(daily=True)
    go_to(server, MONDAY, 3 * MINUTE_MS)
    ack = await ann.win(game)
    await server.settled(game["id"])

    for board in ("daily", "week", "month"):
        assert await column(ann, board) == []
        assert await column(ann, board, "game", day=SUNDAY) == [game["id"]]
    assert await column(ann, "week", "points", day=SATURDAY) == [points_for(ack["elapsed_ms"])]
    assert await column(ann, "streak", "streak") == [1]


async def test_a_week_adds_up_until_it_ends(server, join):
    ann, bob = await join(server), await guest(server)
    go_to(server, SATURDAY)
    await finish(server, ann.id, 700, day=SATURDAY)
    go_to(server, SUNDAY)
    latest = await finish(server, ann.id, 300, day=SUNDAY)
    await finish(server, bob, 60, day=SUNDAY)
    go_to(server, MONDAY, -MINUTE_MS)
    week = await ann.ok("leaderboard", board="week")
    figures = [(row["points"], row["wins"], row["elapsed_ms"]) for row in week["entries"]]
    assert figures == [(110, 2, 1_000_000), (94, 1, 60_000)]
    assert (week["day"], week["own"]["game"]) == ("2090-04-24", latest.id)

    go_to(server, MONDAY, 0)
    assert await column(ann, "week") == []
    await finish(server, bob, 60, day=MONDAY)
    assert await column(ann, "week", "points") == [94]
    assert await ann.ok("leaderboard", board="week", day=SUNDAY) | {"id": week["id"]} == week


async def test_a_streak_lives_through_the_next_day_and_breaks_when_that_is_missed(server, join):
    ann = await join(server)
    for day in (SATURDAY, SUNDAY):
        go_to(server, day)
        await finish(server, ann.id, day=day)

    go_to(server, TUESDAY, -MINUTE_MS)
    assert await column(ann, "streak", "streak") == [2]
    assert await daily_streaks(ann) == (2, 2)
    go_to(server, TUESDAY, 0)
    assert await column(ann, "streak") == []
    assert await daily_streaks(ann) == (0, 2)
    await finish(server, ann.id, day=TUESDAY)
    assert await column(ann, "streak", "streak") == [1]
    assert await daily_streaks(ann) == (1, 2)


async def test_a_lost_daily_breaks_a_streak_at_once(server, join):
    ann, today = await join(server), server.arena.today()
    await finish(server, ann.id, day=add_days(today, -1))
    assert await column(ann, "streak") == [ann.id]
    await finish(server, ann.id, day=today, won=False)
    assert await column(ann, "streak") == []
    assert await daily_streaks(ann) == (0, 1)


async def test_the_calendar_shows_finishers_and_own_results_up_to_today(server, join):
    ann = await join(server)
    go_to(server, SATURDAY)
    await finish(server, ann.id, day="2090-04-01")
    await finish(server, await guest(server), day="2090-04-01")
    unfinished = await ann.start(daily=True)
    go_to(server, SUNDAY, HOUR_MS)
    await server.settled(unfinished["id"])
    go_to(server, TUESDAY)

    april = (await ann.ok("leaderboard.calendar", day=SATURDAY))["days"]
    assert len(april) == 30
    assert april[0] == {
        "day": "2090-04-01",
        "total": 2,
        "won": True,
        "won_late": False,
        "dealt": True,
    }
    assert [(day["total"], day["won"]) for day in april[-2:]] == [(0, False), (0, None)]
    may = (await server.get("/api/leaderboard/calendar")).json["days"]
    assert [day["day"] for day in may] == [MONDAY, TUESDAY]
    assert await ann.refused("leaderboard.calendar", day="2090-06-01") == "not_found"


@pytest.mark.parametrize(
    ("kind", "day", "span"),
    [
        ("week", "2027-01-03", ("2026-12-28", "2027-01-03")),
        ("week", "2027-01-04", ("2027-01-04", "2027-01-10")),
        ("month", "2028-02-29", ("2028-02-01", "2028-02-29")),
    ],
)
def test_the_days_of_a_period(kind, day, span):
    board = BoardId.on_day(kind, "freecell", day)
    assert (board.first_day, board.last_day) == span


async def daily_streaks(wire):
    statistics = (await wire.ok("profile"))["statistics"][0]
    return statistics["daily_streak"], statistics["longest_daily_streak"]
