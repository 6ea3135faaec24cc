from datetime import date

from freecell_engine import deal
from freecell_server.deals.daily import daily_deal
from freecell_server.deals.drawing import draw_deal
from freecell_server.runtime.calendar import add_days
from freecell_server.store.keys import shared
from freecell_solver.rating import grade
from tests.support.clubs import go_to
from tests.support.results import column, finish, guest


async def own_day(wire, day):
    days = (await wire.ok("leaderboard.calendar", day=day))["days"]
    return next((one["won"], one["won_late"]) for one in days if one["day"] == day)


async def test_an_earlier_day_is_practice_with_its_ghosts_and_a_would_be_place(server, clock, join):
    ann, day = await join(server), server.arena.today()
    number = await daily_deal(server.arena, "freecell", day)
    rivals = [await guest(server) for _ in range(2)]
    for rival, seconds in zip(rivals, (60, 600), strict=True):
        await finish(server, rival, seconds, day=day, deal=number)
    go_to(server, add_days(day, 3))

    game = await ann.start(daily=True, day=day)
    assert (game["day"], game["deal"], game["ranked"]) == (day, number, False)
    assert [one["player"] for one in (await ann.ok("ghosts", game=game["id"]))["ghosts"]] == [
        rivals[0]
    ]
    assert await own_day(ann, day) == (None, False)
    clock.advance(120_000)
    await ann.win(game)

    outcome = await ann.ok("result", game=game["id"])
    assert outcome["would_be"] == {"rank": 2, "total": 3}
    assert (outcome["own"], outcome["points"], outcome["share"]) == (None, None, None)
    assert await own_day(ann, day) == (None, True)
    assert await column(ann, "daily", day=day) == rivals
    assert await column(ann, "deal", deal=number) == await column(ann, "streak") == []
    assert (await ann.ok("daily"))["attempt"] == "open"


async def test_a_late_win_stands_in_for_the_players_own_and_a_repeat_is_not_late(
    server, clock, join
):
    ann, day = await join(server), server.arena.today()
    await ann.win(await ann.start(daily=True))
    repeat = await ann.start(daily=True, day=day)
    await ann.win(repeat)
    assert (await ann.ok("result", game=repeat["id"]))["would_be"] is None
    assert await own_day(ann, day) == (True, False)

    go_to(server, add_days(day, 1))
    late = await ann.start(daily=True, day=day)
    clock.advance(120_000)
    await ann.win(late)
    assert (await ann.ok("result", game=late["id"]))["would_be"] == {"rank": 1, "total": 1}


async def test_yesterdays_deal_is_secret_for_its_last_hour(server, join):
    ann, bob, day = await join(server), await join(server), server.arena.today()
    go_to(server, day, 23.9)
    attempt = await ann.start(daily=True)
    go_to(server, day, 24.2)

    assert (await ann.start(daily=True, day=day))["id"] == attempt["id"]
    late = await bob.start(daily=True, day=day)
    assert (late["deal"], late["ranked"], late["board"]) == (None, False, attempt["board"])
    assert (await ann.ok("watch", game=late["id"]))["game"]["board"] is None
    await bob.play(late, ["1a"])
    go_to(server, day, 25.1)
    resumed = (await bob.ok("resume", game=late["id"]))["game"]
    assert (resumed["status"], bool(resumed["deal"])) == ("playing", True)


async def test_a_later_day_and_one_without_a_deal_are_not_found(server, join):
    ann, today = await join(server), server.arena.today()
    await daily_deal(server.arena, "freecell", add_days(today, 1))
    for day in (add_days(today, 1), add_days(today, -1)):
        assert await ann.refused("start", daily=True, day=day) == "not_found"
    assert await ann.refused("start", day=today) == "bad_request"


async def test_a_late_win_with_a_hint_claims_no_place(server, join):
    ann, day = await join(server), server.arena.today()
    await daily_deal(server.arena, "freecell", day)
    go_to(server, add_days(day, 3))
    game = await ann.start(daily=True, day=day)
    await ann.ok("hint", game=game["id"])
    await ann.win(game)
    assert (await ann.ok("result", game=game["id"]))["would_be"] is None


async def test_a_replay_of_a_daily_that_was_won_leaves_the_win_streak_alone(server, clock, join):
    ann, day = await join(server), server.arena.today()
    await ann.win(await ann.start(daily=True))
    for later in (0, 3):
        if later:
            go_to(server, add_days(day, later))
        replay = await ann.start(daily=True, day=day)
        await ann.play(replay, ["1a", "resign"])
        await server.settled(replay["id"])
    (statistics,) = (await ann.ok("profile"))["statistics"]
    assert [statistics[name] for name in ("played", "won", "win_streak")] == [3, 1, 1]


async def test_the_dailys_grade_follows_the_weekday_and_a_drawn_deal_keeps_its_own(
    server, join, monkeypatch
):
    monkeypatch.setattr("freecell_server.deals.daily.draw_deal", draw_deal)
    ann, today = await join(server), server.arena.today()
    monday = add_days(today, 7 - date.fromisoformat(today).weekday())
    for offset, expected in enumerate([1, 2, 2, 3, 3, 4, 5]):
        day = add_days(monday, offset)
        go_to(server, day)
        assert (await ann.ok("daily", variant="seahaven"))["grade"] == expected
        assert grade(deal(await daily_deal(server.arena, "seahaven", day), "seahaven")) == expected

    await server.arena.store.call("HSET", shared.dailies("freecell"), "2020-01-06", 1941)
    assert (await ann.ok("daily", day="2020-01-06"))["grade"] == 5
    assert (await ann.ok("daily", day="2020-01-07"))["grade"] is None
    days = (await ann.ok("leaderboard.calendar", day="2020-01-06"))["days"]
    assert [one["day"] for one in days if one["dealt"]] == ["2020-01-06"]
