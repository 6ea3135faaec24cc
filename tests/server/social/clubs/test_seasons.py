"""Handicaps, seasons and titles."""

import asyncio
import json
import random
from functools import cache
from itertools import combinations

import pytest

from freecell_server.accounts.erasing import delete_player
from freecell_server.accounts.moderation import ban, unban
from freecell_server.deals import handlers as daily
from freecell_server.migrations.format_3 import clubs as migration
from freecell_server.runtime.calendar import add_days
from freecell_server.social.clubs.own import OwnClubsFeed
from freecell_server.social.clubs.season_rules import season_of, weeks_of
from freecell_server.store.keys import clubs as keys
from freecell_server.store.keys.shared import jobs
from tests.support.clubs import found, go_to, points, score
from tests.support.players import PASSWORD, jobs_done, traces
from tests.support.results import finish, restand

NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jon", "Kim", "Lee"]
#: The first Monday of a season, and its last.
JANUARY, MARCH = "2099-01-05", "2099-03-30"


@pytest.fixture
async def server(servers):
    server = await servers()
    go_to(server, add_days(MARCH, -7))
    return server


class League:
    """The written rules, worked out with nothing of the server's."""

    def __init__(self):
        #: By day and name: milliseconds, or None for an attempt that is no win that counts.
        self.results = {}
        #: By Monday.
        self.members, self.handicaps = {}, {}
        self.week = cache(self._week)

    def wins(self, monday, index):
        results = self.results.get(add_days(monday, index), {})
        return {name: ms for name, ms in results.items() if ms and name in self.members[monday]}

    def fix_handicaps(self, monday):
        ratios = {name: [] for name in NAMES}
        for week in (add_days(monday, -7 * back) for back in range(8, 0, -1)):
            for wins in (self.wins(week, day) for day in range(7) if week in self.members):
                for name, ms in wins.items() if len(wins) >= 2 else ():
                    ratios[name].append(100 * ms // min(wins.values()))
        self.handicaps[monday] = {}
        for name, own in ratios.items():
            lowest = sorted(own[-12:])[: -(-len(own[-12:]) // 2)]
            mean = sum(lowest) // len(lowest) if len(own) >= 3 else 100
            self.handicaps[monday][name] = min(mean, 400)

    def _week(self, monday, handicap):
        """By name: points, and the negated time."""
        days = {name: [] for name in self.members[monday]}
        for index in range(7):
            wins = {
                name: 100 * ms // (self.handicaps[monday][name] if handicap else 100)
                for name, ms in self.wins(monday, index).items()
            }
            for name, ms in wins.items():
                days[name].append((50 + 50 * min(wins.values()) // ms, -ms))
        return {name: best(own, 5) for name, own in days.items()}

    def season(self, mondays, handicap):
        weeks = [self.week(monday, handicap) for monday in mondays]
        names = set().union(*weeks)
        return {name: best([week[name] for week in weeks if name in week], 10) for name in names}


def best(scores, count):
    chosen = combinations(scores, min(count, len(scores)))
    return max((sum(one[0] for one in each), sum(one[1] for one in each)) for each in chosen)


def with_ranks(scores):
    return {
        name: (1 + sum(other > own for other in scores.values()), own[0], -own[1])
        for name, own in scores.items()
    }


def shown(reply):
    entries = reply["entries"]
    assert [one["rank"] for one in entries] == sorted(one["rank"] for one in entries)
    return {
        one["name"].replace("Phone", "Jon"): (one["rank"], one["points"], one["elapsed_ms"])
        for one in entries
    }


async def inbox(wire, kind):
    return [one["message"] for one in (await wire.ok("inbox"))["items"] if one["kind"] == kind]


async def medals(wire):
    listed = (await wire.ok("medals"))["medals"]
    return [one for one in listed if one["earned_ms"] and one["key"] == "club-week"]


async def test_twelve_players_over_fourteen_weeks(servers, join, monkeypatch):
    """Fay is held, Lee is late, Kim leaves, and Jon merges. Summer time begins on 29 March."""
    monkeypatch.setattr(daily, "prepare", lambda arena, day: asyncio.sleep(0))  # no deal is played
    server = await servers(day_zone="Europe/Berlin")
    arena, mondays = server.arena, [add_days("2099-01-19", 7 * week) for week in range(14)]
    go_to(server, mondays[0])
    wires = {name: await join(server, name=name) for name in NAMES}
    phone, reader = await join(server, name="Phone"), await join(await servers())
    for wire in (*wires.values(), reader):  # or they would be deleted as idle guests
        await wire.ok("account.claim", password=PASSWORD)
    club = await found(*(wires[name] for name in NAMES[:9]), wires["Kim"], phone)
    ids = {name: wire.id for name, wire in wires.items()} | {"Jon": phone.id}
    league, members, dice = League(), set(NAMES) - {"Lee"}, random.Random(27)

    async def check(monday):
        season = [one for one in league.members if (one <= MARCH) == (monday <= MARCH)]
        for handicap in (False, True):
            asked = {"club": club["id"], "day": add_days(monday, 6), "handicap": handicap}
            table = await reader.ok("club.table", **asked)
            assert shown(table) == with_ranks(league.week(monday, handicap))
            for one in table["entries"]:
                name = one["name"].replace("Phone", "Jon")
                assert one["handicap"] == league.handicaps[monday][name]
            expected = with_ranks(league.season(season, handicap))
            assert shown(await reader.ok("club.season", **asked)) == expected
        board = await reader.ok("leaderboard", board="week", club=club["id"], day=monday)
        assert shown(board) == with_ranks(league.week(monday, False))

    for number, monday in enumerate(mondays):
        if number:  # the week closes an hour after midnight, in winter and in summer
            go_to(server, monday, hour=0.9)
            last = await reader.ok("club.table", club=club["id"], day=mondays[number - 1])
            waiting = await reader.ok("club.table", club=club["id"])
            handicaps = [
                {one["name"]: one["handicap"] for one in t["entries"]} for t in (last, waiting)
            ]
            assert (last["closed"], handicaps[0]) == (False, handicaps[1])
            go_to(server, monday, hour=1.1)
            assert (await reader.ok("club.table", club=club["id"], day=last["day"]))["closed"]
        league.fix_handicaps(monday)
        go_to(server, add_days(monday, 6))
        games = []
        for day in (add_days(monday, index) for index in range(7)):
            today = league.results[day] = {
                name: dice.randrange(60_000, 200_000) * (2 + place) // 2
                if dice.random() > 0.1
                else None
                for place, name in enumerate(NAMES)
                if dice.random() > (0.7 if name == "Jon" and number < 5 else 0.25)
            }
            if day == "2099-03-25":
                today.pop("Fay", None)
            games += (
                finish(server, phone.id, (ms or 9000) / 1000, day=day, won=bool(ms))
                if ids[name] == phone.id
                else score(arena, ids[name], day, ms)
                for name, ms in today.items()
            )
        await asyncio.gather(*games)
        if number == 2:  # Jon's own win, of a day on which he was in no club
            unplayed = next(day for day, today in league.results.items() if "Jon" not in today)
            await finish(server, wires["Jon"].id, 20, day=unplayed)
        if number == 3:
            await wires["Lee"].ok("club.join", code=club["code"])
            members.add("Lee")
        if number == 4:
            await phone.ok("account.sign_in", name="Jon", password=PASSWORD)
            await jobs_done(server)
            ids["Jon"] = wires["Jon"].id
        if number == 7:
            await wires["Kim"].ok("club.leave", club=club["id"])
            members.remove("Kim")
        if number == 9:
            held = await finish(server, ids["Fay"], 30, day="2099-03-25")
            await restand(server, held, "held")
        if number == 12:  # after the season has closed. Handicaps that are fixed stay so
            assert (await reader.ok("club.season", club=club["id"], day=MARCH))["held"]
            assert (await reader.ok("club.seasons", club=club["id"]))["seasons"][0]["held"]
            weeks = (await reader.ok("club.weeks", club=club["id"]))["weeks"]
            assert [one["day"] for one in weeks if one["held"]] == ["2099-03-23"]
            await restand(server, held, "counted")
            league.results["2099-03-25"]["Fay"] = 30_000
            league.week.cache_clear()
        league.members[monday] = set(members)
        await check(monday)

    await asyncio.gather(*map(check, mondays))
    assert {100, 400} < {one for week in league.handicaps.values() for one in week.values()}

    season = await reader.ok("club.season", club=club["id"], day="2099-04-05")
    assert (season["day"], season["closed"], season["held"]) == (JANUARY, True, False)
    assert (season["honours"]["fastest"]["name"], season["weeks"]) == ("Fay", mondays[:11])
    leader = season["lead"][0]
    assert leader["points"] == [
        league.season(mondays[: count + 1], False)[leader["name"]][0] for count in range(11)
    ]
    [past] = (await reader.ok("club.seasons", club=club["id"]))["seasons"]
    for handicap, field in ((False, "champions"), (True, "handicap_champions")):
        scores = league.season(mondays[:11], handicap)
        champion = max(scores, key=scores.get)
        assert [one["name"] for one in past[field]] == [champion]
        [titles] = (await reader.ok("titles", player=ids[champion]))["clubs"]
        assert {"day": JANUARY, "handicap": handicap} in titles["seasons"]
        weeks = [league.week(monday, handicap) for monday in mondays[:13]]
        won = sum(week[champion] == max(week.values()) for week in weeks if champion in week)
        assert titles["handicap_weeks" if handicap else "weeks"] == won

    march = dict.fromkeys(NAMES, 0)
    for monday in mondays:
        for index in (one for one in range(7) if add_days(monday, one).startswith("2099-03")):
            for name, ms in (wins := league.wins(monday, index)).items():
                march[name] += 50 + 50 * min(wins.values()) // ms
    board = await reader.ok("leaderboard", board="month", club=club["id"], day="2099-03-31")
    assert {one["name"]: one["points"] for one in board["entries"]} == march


def test_a_season_is_the_weeks_whose_mondays_lie_in_a_quarter():
    assert season_of("2027-01-03") == "2026-10-05"
    assert season_of("2027-04-04") == season_of("2027-01-04") == "2027-01-04"
    assert [len(weeks_of(one)) for one in ("2024-07-01", "2024-10-07", "2025-04-07")] == [
        14,
        13,
        13,
    ]


async def test_honours_and_the_time_needed_today(server, ann, cat, monkeypatch):
    monkeypatch.setattr(OwnClubsFeed, "pause_seconds", 0.02)
    go_to(server, MARCH)
    assert (await cat.ok("clubs.watch"))["clubs"] == []
    club = await found(ann, cat)
    await cat.event("clubs", lambda event: event["clubs"])
    for index, seconds in enumerate([400, 400, 400, 150, 150, 150, 150]):
        await score(server.arena, cat.id, add_days(MARCH, index), seconds * 1000)
        await score(server.arena, ann.id, add_days(MARCH, index), None if index == 6 else 100_000)
    today = go_to(server, add_days(MARCH, 7))
    honours = (await ann.ok("club.season", club=club["id"], day=MARCH))["honours"]
    assert (honours["fastest"]["name"], honours["fastest"]["elapsed_ms"]) == ("Ann", 100_000)
    assert (honours["streak"]["name"], honours["streak"]["days"]) == ("Cat", 7)
    assert [honours["improved"][one] for one in ("name", "before", "after")] == ["Cat", 400, 150]

    [own] = (await cat.ok("clubs"))["clubs"]
    assert (own["needed_ms"], own["needed_last_week_ms"]) == (None, 149_999)
    win = await finish(server, ann.id, 120, day=today)
    await restand(server, win, "held")
    assert (await cat.ok("clubs"))["clubs"][0]["needed_last_week_ms"] is None
    await restand(server, win, "counted")
    [own] = (await cat.event("clubs", lambda one: one["clubs"] and one["clubs"][0]["needed_ms"]))[
        "clubs"
    ]
    assert (own["handicap"], own["needed_ms"], own["leads_on_handicap"]) == (150, 179_999, False)
    assert own["needed_last_week_ms"] is None
    await finish(server, cat.id, 179.999, day=today)
    assert (await points(ann, club, handicap=True))[0] == ("Cat", 100)
    assert await cat.refused("club.configure", club=club["id"], leading="handicap") == "forbidden"
    await ann.ok("club.configure", club=club["id"], leading="handicap")
    [own] = (await cat.ok("clubs"))["clubs"]
    assert (own["rank"], own["needed_ms"]) == (1, None)
    assert (own["rank_today"], own["leads_on_handicap"]) == (2, True)


async def test_a_merge_neither_gives_nor_takes_a_closed_title(server, ann, cat, join):
    """Cat and the guest won two days each, and the guest had seen a deal before Cat won it."""
    go_to(server, MARCH)
    guest = await join(server, name="Guest")
    await cat.ok("account.claim", password=PASSWORD)
    club = await found(ann, cat, guest)
    go_to(server, add_days(MARCH, 6))
    for wire, days in ((ann, (0, 1, 2)), (cat, (3, 4)), (guest, (5, 6))):
        for index in days:
            await finish(server, wire.id, day=add_days(MARCH, index))
    await finish(server, guest.id, 500, day=add_days(MARCH, 3), won=False)
    go_to(server, add_days(MARCH, 7))
    await guest.ok("account.sign_in", name="Cat", password=PASSWORD)
    await jobs_done(server)
    assert await points(ann, club, day=MARCH) == [("Ann", 300), ("Cat", 200)]
    season = await ann.ok("club.season", club=club["id"], day=MARCH)
    assert [(one["name"], one["points"]) for one in season["entries"]] == [
        ("Ann", 300),
        ("Cat", 200),
    ]
    day = await ann.ok("club.day", club=club["id"], day=add_days(MARCH, 3))
    assert [(one["name"], one["points"]) for one in day["entries"]] == [("Cat", 100), ("Ann", None)]


async def test_a_title_is_told_and_follows_a_ruling_a_ban_and_a_deletion(server, redis, ann, cat):
    go_to(server, MARCH)
    club = await found(ann, cat)
    await finish(server, ann.id, 200, day=MARCH)
    win = await finish(server, cat.id, 100, day=MARCH)
    go_to(server, add_days(MARCH, 7))

    async def holders():
        await jobs_done(server)
        return [
            (
                len(await inbox(one, "title")),
                len(await medals(one)),
                len((await one.ok("titles", player=one.id))["clubs"]),
            )
            for one in (ann, cat)
        ]

    anns, cats = [(2, 1, 1), (0, 0, 0)], [(0, 0, 0), (2, 1, 1)]
    assert await holders() == cats
    assert "You are champion of Office for the week of 30 March 2099" in await inbox(cat, "title")
    await restand(server, win, "held")
    assert await holders() == [(0, 0, 0), (0, 0, 0)]
    await restand(server, win, "removed")
    assert await holders() == anns
    await restand(server, win, "counted")
    await ban(server.arena, cat.id)
    assert await holders() == anns
    await unban(server.arena, cat.id)
    assert await holders() == cats

    await delete_player(server.arena, cat.id)
    await jobs_done(server)
    assert await points(ann, club, day=MARCH) == [("Ann", 100)]
    assert len(await inbox(ann, "title")) == 2
    assert cat.id not in str(redis.client.hgetall(keys.season(club["id"], JANUARY)))
    await ann.ok("club.close", club=club["id"])
    await jobs_done(server)
    assert await inbox(ann, "title") == []
    assert await traces(redis, club["id"]) == []


async def test_a_held_win_keeps_back_the_titles_of_its_week_and_its_season(server, ann, cat):
    earlier = server.arena.today()
    await found(ann, cat)
    await finish(server, ann.id, 200, day=earlier)
    win = await finish(server, cat.id, 100, day=earlier)
    await restand(server, win, "held")
    await finish(server, ann.id, 200, day=go_to(server, MARCH))
    go_to(server, add_days(MARCH, 7))

    async def anns_titles():
        await jobs_done(server)
        [titles] = (await ann.ok("titles", player=ann.id))["clubs"]
        return titles["weeks"], len(titles["seasons"]), len(await inbox(ann, "title"))

    assert await anns_titles() == (1, 0, 1)
    await restand(server, win, "removed")
    assert await anns_titles() == (2, 2, 3)


async def test_a_season_is_listed_from_its_end_and_has_champions_an_hour_later(server, ann):
    club = await found(ann)
    await score(server.arena, ann.id, go_to(server, MARCH), 100_000)

    async def listed_at(hour):
        go_to(server, add_days(MARCH, 7), hour)
        seasons = (await ann.ok("club.seasons", club=club["id"]))["seasons"]
        return [(one["day"], one["closed"], len(one["champions"])) for one in seasons]

    assert await listed_at(-0.1) == []
    assert await listed_at(0.1) == [(JANUARY, False, 0)]
    assert await listed_at(1.1) == [(JANUARY, True, 1)]


async def test_an_old_title_that_passes_on_is_no_news(server, ann, cat):
    await found(ann, cat)
    await ann.ok("account.claim", password=PASSWORD)
    monday = server.arena.today()
    await finish(server, ann.id, 200, day=monday)
    await finish(server, cat.id, 100, day=monday)
    go_to(server, add_days(monday, 7 * 6))
    await jobs_done(server)
    await ban(server.arena, cat.id)
    await jobs_done(server)
    assert (await ann.ok("titles", player=ann.id))["clubs"][0]["weeks"] == 1
    assert await inbox(ann, "title") == []


async def test_an_older_club_gets_its_past_seasons_in_true_times(server, redis, ann, cat):
    monday = go_to(server, add_days(MARCH, -7))
    club = await found(ann, cat)
    await jobs_done(server)
    for index in range(14):
        for wire, ms in ((ann, 100_000 + index), (cat, 300_000 - 9000 * index)):
            await score(server.arena, wire.id, add_days(monday, index), ms)
    # As release 1.1 left it: no word of handicaps, no job, and so nothing stored of its weeks.
    details = json.loads(redis.client.hget(keys.club(club["id"]), "details"))
    del details["handicaps_from"]
    redis.client.hset(keys.club(club["id"]), "details", json.dumps(details))
    redis.client.zrem(jobs(club["id"][0]), f"club-closing:{club['id']}")
    go_to(server, add_days(MARCH, 14))
    for _ in range(2):
        await migration.migrate(server.arena)
    await jobs_done(server)
    [past] = (await cat.ok("club.seasons", club=club["id"]))["seasons"]
    assert ([one["name"] for one in past["champions"]], past["handicap_champions"]) == (["Ann"], [])
    assert await points(ann, club, day=MARCH, handicap=True) == await points(ann, club, day=MARCH)
    assert await inbox(ann, "title") == []
    assert (await cat.ok("clubs"))["clubs"][0]["handicap"] > 150


async def test_whoever_led_the_day_is_told_while_the_faster_win_counts(server, ann, bob, cat):
    today = go_to(server, MARCH)
    await found(ann, bob, cat)
    await finish(server, ann.id, 200, day=today)
    await finish(server, bob.id, 300, day=today)
    server.clock.advance(1000)
    win = await finish(server, cat.id, 100, day=today)
    assert await inbox(ann, "overtaken") == ["Cat has taken today's lead from you in Office"]
    assert await inbox(bob, "overtaken") == await inbox(cat, "overtaken") == []
    await restand(server, win, "removed")
    assert await inbox(ann, "overtaken") == []
    await restand(server, win, "counted")
    assert len(await inbox(ann, "overtaken")) == 1
    go_to(server, add_days(today, 1))
    assert await inbox(ann, "overtaken") == []
