import asyncio
import json
import random
import re
import unicodedata
from contextlib import AsyncExitStack
from datetime import date
from fractions import Fraction
from itertools import combinations
from math import floor
from pathlib import Path

import pytest

from freecell_server.accounts.moderation import ban, unban
from freecell_server.players.wording import chat_safe
from freecell_server.results.statistics.scorecard import dailies_of_many
from freecell_server.runtime.calendar import add_days
from freecell_server.social.clubs import closing
from freecell_server.store.keys.tags import DAY_MS
from tests.support.clubs import found, go_to, go_to_next_monday, points
from tests.support.players import PASSWORD, jobs_done
from tests.support.results import finish, guest, restand
from tests.support.servers import local_server

NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jon", "Kim", "Lee"]


def worked_out(results, members, monday):
    """The table from the written rules. `results[day][name]` is seconds, or None for no win."""
    rows = {}
    for name in members:
        days, times = [], []
        for day in (add_days(monday, index) for index in range(7)):
            played = {who: time for who, time in results.get(day, {}).items() if who in members}
            own, wins = played.get(name), [time for time in played.values() if time]
            nothing = 0 if name in played else None
            days.append(50 + floor(Fraction(50 * min(wins), own)) if own else nothing)
            times.append(own or 0)
        total, less_time = max(
            (sum(days[day] or 0 for day in five), -sum(times[day] for day in five))
            for five in combinations(range(7), 5)
        )
        rows[name] = (total, less_time, days)
    return {
        name: (1 + sum(other[:2] > row[:2] for other in rows.values()), row[0], row[2])
        for name, row in rows.items()
    }


@pytest.fixture
async def restart(redis, clock, chat):
    """Stops the two servers if they run, lets time pass, and starts two."""
    async with AsyncExitStack() as stack:

        async def restart(down_ms=0):
            await stack.aclose()
            clock.advance(down_ms)
            pair = (local_server(redis.url, clock, webhook_hosts=chat.origin) for _ in range(2))
            return [await stack.enter_async_context(one) for one in pair]

        yield restart


async def test_twelve_players_over_two_weeks(restart, chat, join):
    """Cat misses days, Dan and Eve tie, Fay is held, Lee is late, Kim leaves and Jon merges."""
    server, other = await restart()
    first = go_to_next_monday(server)
    second = add_days(first, 7)
    wires = {name: await join(server, name=name) for name in NAMES}
    jons_phone, reader = await join(server, name="Phone"), await join(other)
    await wires["Jon"].ok("account.claim", password=PASSWORD)
    club = await found(*(wires[name] for name in NAMES[:9]), wires["Kim"], jons_phone)
    ids = {name: wire.id for name, wire in wires.items()} | {"Jon": jons_phone.id}
    members = {first: set(NAMES) - {"Lee"}, second: set(NAMES) - {"Lee"}}
    results, games, dice = {}, {}, random.Random(15)
    await wires["Ann"].ok("club.set_webhook", club=club["id"], url=chat.slack)

    async def check(monday):
        table = await reader.ok("club.table", club=club["id"], day=add_days(monday, 6))
        shown = {
            one["name"].replace("Phone", "Jon"): (one["rank"], one["points"], one["days"])
            for one in table["entries"]
        }
        assert table["day"] == monday
        assert shown == worked_out(results, members[monday], monday)
        assert [row[0] for row in shown.values()] == sorted(row[0] for row in shown.values())
        return {one["name"]: one for one in table["entries"]}

    for index in range(14):
        if index == 7:  # the first Sunday closes while no server runs
            server, other = await restart(down_ms=DAY_MS)
            wires = {name: await join(server, token=one.token) for name, one in wires.items()}
            jons_phone, reader = await join(server, token=jons_phone.token), await join(other)
        day = go_to(server, add_days(first, index))
        await chat.received(index + index // 7)
        await jobs_done(server)
        today = results[day] = {name: dice.randrange(70, 900) for name in NAMES}
        today["Eve"] = today["Dan"]
        today["Lee"] = 60  # the fastest of all, which must not count before they join
        today["Bob"] = None if index % 3 == 0 else today["Bob"]
        if index % 7 in (1, 2, 5):
            del today["Cat"]
        played = (
            finish(server, ids[name], seconds or 30, day=day, won=bool(seconds))
            for name, seconds in today.items()
        )
        games[day] = dict(zip(today, await asyncio.gather(*played), strict=True))
        if index == 3:
            await restand(server, games[day]["Fay"], "held")
            held, today["Fay"] = today["Fay"], None
        if index == 8:
            await wires["Kim"].ok("club.leave", club=club["id"])
            members[second].remove("Kim")
        if index == 9:
            await wires["Lee"].ok("club.join", code=club["code"])
            members[second].add("Lee")
        if index == 10:
            await jons_phone.ok("account.sign_in", name="Jon", password=PASSWORD)
            await jobs_done(server)
            ids["Jon"] = wires["Jon"].id
        await check(first)
        if index >= 7:
            await check(second)

    go_to(server, add_days(second, 7))
    await chat.received(16)
    await jobs_done(server)
    posts = [post.lines for post in chat.posts]
    days = [date.fromisoformat(day) for day in results]
    assert [lines[0] for lines in posts[:7] + posts[8:15]] == [
        f"Office: FreeCell daily, {day.day} {day:%B %Y}" for day in days
    ]
    assert len(posts) == 16
    for monday, lines in ((first, posts[7]), (second, posts[15])):
        table = worked_out(results, members[monday], monday)
        champion = min(table, key=lambda name: table[name][0])
        verdict = "not yet final" if monday == first else f"{champion} is champion"
        assert verdict in lines[0].replace("Phone", "Jon")
        assert (
            lines[1].replace("Phone", "Jon").endswith(f"{champion} · {table[champion][1]} points")
        )
    assert posts[14][1] == "🥇 Lee · 1:00 · 100 points"

    rows = await check(first)
    assert rows["Dan"]["rank"] == rows["Eve"]["rank"]
    assert (rows["Fay"]["days"][3], rows["Cat"]["days"][1], rows["Cat"]["dropped"]) == (0, None, [])
    kept = [one for day, one in enumerate(rows["Ann"]["days"]) if day not in rows["Ann"]["dropped"]]
    assert (len(kept), sum(kept)) == (5, rows["Ann"]["points"])

    await restand(server, games[add_days(first, 3)]["Fay"], "counted")
    results[add_days(first, 3)]["Fay"] = held
    await check(first)

    async def champions():
        weeks = (await reader.ok("club.weeks", club=club["id"]))["weeks"]
        return [(week["day"], {one["name"] for one in week["champions"]}) for week in weeks]

    def winners(monday):
        table = worked_out(results, members[monday], monday)
        return monday, {name for name, row in table.items() if row[0] == 1}

    go_to(server, add_days(second, 7), hour=0.5)
    assert await champions() == [winners(first)]
    go_to(server, add_days(second, 7), hour=1.5)
    await wires["Lee"].ok("club.leave", club=club["id"])
    await wires["Kim"].ok("club.join", code=club["code"])
    assert await champions() == [winners(second), winners(first)]
    await check(second)


async def test_equal_points_go_to_the_lesser_time(server, ann, bob, cat):
    club, today = await found(ann, bob, cat), server.arena.today()
    for player, seconds in ((ann, 1001), (bob, 1000), (cat, 61)):
        await finish(server, player.id, seconds, day=today)
    entries = (await server.get(f"/api/clubs/{club['id']}/table")).json["entries"]
    assert [(one["rank"], one["name"], one["points"]) for one in entries] == [
        (1, "Cat", 100),
        (2, "Bob", 53),
        (3, "Ann", 53),
    ]
    [own] = (await bob.ok("clubs"))["clubs"]
    assert (own["rank"], own["rank_today"], own["size"], own["played_today"]) == (2, 2, 3, 3)


async def test_a_day_lists_winners_then_losers_then_the_rest(server, ann, bob, cat):
    club, today = await found(ann, bob, cat), server.arena.today()
    await finish(server, await guest(server), 20, day=today)
    await finish(server, ann.id, 20, day=today, variant="bakers")
    await finish(server, bob.id, day=today, won=False)
    win = await finish(server, cat.id, 90, day=today)
    entries = (await ann.ok("club.day", club=club["id"]))["entries"]
    assert [(one["name"], one["rank"], one["points"], one["game"]) for one in entries] == [
        ("Cat", 1, 100, win.id),
        ("Bob", None, 0, None),
        ("Ann", None, None, None),
    ]
    assert entries[0]["elapsed_ms"] == 90_000
    assert await ann.refused("club.day", club=club["id"], day=add_days(today, 1)) == "not_found"


async def test_a_result_has_only_its_own_tag_read_again(server, ann, bob, join, monkeypatch):
    others = [await join(server) for _ in range(6)]
    club, today, asked = await found(ann, bob, *others), server.arena.today(), []
    await finish(server, ann.id, 100, day=today)
    await points(ann, club)

    def counted(store, ids, *rest):
        asked.append(set(ids))
        return dailies_of_many(store, ids, *rest)

    monkeypatch.setattr(closing, "dailies_of_many", counted)
    game = await finish(server, bob.id, 200, day=today)
    assert (await points(ann, club))[:2] == [("Ann", 100), ("Bob", 75)]
    assert asked == [{one.id for one in (ann, bob, *others) if one.id[0] == bob.id[0]}]

    await bob.ok("club.leave", club=club["id"])
    await restand(server, game, "held")
    await bob.ok("club.join", code=club["code"])
    assert ("Bob", 0) in await points(ann, club)
    await finish(server, others[0].id, 50, day=today)
    assert ("Ann", 75) in await points(ann, club)


async def test_a_ban_and_a_new_name_reach_the_table_at_once(server, ann, bob):
    club, today = await found(ann, bob), server.arena.today()
    await finish(server, ann.id, 200, day=today)
    await finish(server, bob.id, 100, day=today)
    assert await points(ann, club) == [("Bob", 100), ("Ann", 75)]
    await ban(server.arena, bob.id)
    assert await points(ann, club) == [("Ann", 100), ("Bob", 0)]
    await unban(server.arena, bob.id)
    await ann.ok("account.rename", name="Anna")
    await jobs_done(server)
    assert await points(ann, club) == [("Bob", 100), ("Anna", 75)]


async def test_shared_text_and_previews_give_the_standings_and_mention_nobody(server, join):
    today = go_to(server, "2099-03-04")
    ann, loud = [await join(server, name=one) for one in ("Ann", "@everyone <!here> *a_b* _x.com_")]
    club = await found(ann, loud, name='"><b>#4: Lab')
    await finish(server, ann.id, 100, day=today)
    await finish(server, loud.id, 200, day=today)
    day, week = [await ann.ok(kind, club=club["id"]) for kind in ("club.day", "club.table")]
    title, first, second, turnout = day["share"].splitlines()
    assert title.endswith("#4: Lab: FreeCell daily, 4 March 2099")
    assert (first, turnout) == ("🥇 Ann · 1:40 · 100 points", "2 of 2 members played")
    assert unicodedata.normalize("NFKC", second) == f"🥈 {loud.name} · 3:20 · 75 points"
    assert set(day["share"] + week["share"]).isdisjoint("@<>*")
    assert re.findall(r"\w_\w|_|\.com", second) == ["a_b"]

    for path, text in {
        f"/club/{club['id']}": "week of 2 March 2099, so far",
        f"/club/{club['id']}?week=2099-02-25": "week of 23 February 2099, final table",
        f"/club/{club['id']}?day={today}": "Ann · 1:40",
        f"/join/{club['code']}": "with 2 members",
    }.items():
        page = (await server.get(path)).text
        assert text in page
        assert "<b>" not in page
    assert (await server.get(f"/club/{club['id']}?day=never")).status == 200


def test_a_name_is_changed_only_where_a_chat_would_act_on_it():
    """The browser's `chatSafe` is held to the same cases."""
    cases = json.loads((Path(__file__).parents[3] / "support" / "chat_safe.json").read_text())
    assert [[name, chat_safe(name)] for name, _ in cases] == cases
