"""What the week's and the season's tables of a club of 500 cost, in its first year and its tenth.

A member misses one day in ten and loses another. The club is said to have changed before each
request, so every one is a first reading: the process uses nothing that it has kept. It is measured
again with a member's result to take in, and, with no target, with the open week's stored copy all
out of date. Then a crowd watches the club as it changes.
"""

import argparse
import asyncio
import random
from datetime import date
from statistics import median

from bench.support.load_client import LoadClient
from bench.support.measuring import cpu_seconds, measured_server, run
from freecell_server.access.clubs import Club, Details, Membership
from freecell_server.app import opened
from freecell_server.results.statistics.wins import Win, stamp
from freecell_server.runtime.calendar import add_days, monday_of
from freecell_server.settings import Settings
from freecell_server.social.clubs import closing, rules, storage
from freecell_server.social.clubs.changing import change_club
from freecell_server.social.clubs.season_rules import season_of, seasons_between, weeks_of
from freecell_server.store import Store
from freecell_server.store.keys import clubs as keys
from freecell_server.store.keys.leaderboards import scorecard
from freecell_server.store.keys.tags import TAGS, new_id
from freecell_server.store.replies import paired

MOST_CPU_MS = 25
WATCHERS, CHANGES = 50, 3

chance = random.Random(1)


def attempt_line(day):
    """As a scorecard has it."""
    finish = stamp(0, "".join(chance.choices(TAGS, k=12)))
    win = Win(60_000 + int(chance.lognormvariate(12, 0.6)), chance.randint(40, 200), finish)
    line = f"d{date.fromisoformat(day).toordinal():07}{finish}"
    return f"{line} {win.write('time')}" if chance.random() > 0.1 else line


def days_between(first, last):
    count = (date.fromisoformat(last) - date.fromisoformat(first)).days
    return [add_days(first, index) for index in range(count)]


async def make_club(arena, players, variant, years):
    """The last season and this one are played out, the open week whole. Earlier ones are copies."""
    store, today = arena.store, arena.today()
    played_from = season_of(add_days(season_of(today), -7))
    founded = season_of(add_days(today, 91 - 365 * years))
    earlier = [attempt_line(day) for day in days_between(founded, played_from)]
    days = days_between(played_from, add_days(monday_of(today), 7))
    for player in players:
        lines = earlier + [attempt_line(day) for day in days if chance.random() > 0.1]
        await store.call(
            "ZADD", scorecard(player, variant), *(x for one in lines for x in (0, one))
        )
    created_ms = arena.calendar.begins_ms(played_from)
    details = Details(name="Bench", variant=variant, code="", created_ms=created_ms)
    club = Club(new_id(), details, dict.fromkeys(players, Membership("organiser", 0)))
    await arena.records.save(storage.change(None, club))
    await closing.close_weeks(arena, club)

    played = paired(await store.call("HGETALL", keys.season(club.id, played_from)))
    for season in seasons_between(founded, played_from)[:-1]:
        for old, new in zip(weeks_of(played_from), weeks_of(season), strict=False):
            fields = [(name.replace(old, new), one) for name, one in played.items() if old in name]
            await store.call(
                "HSET", keys.season(club.id, season), *(x for one in fields for x in one)
            )
    founded_ms = arena.calendar.begins_ms(founded)
    await change_club(arena, club.id, lambda one: rules.with_details(one, created_ms=founded_ms))
    return club.id


def cpu_ms(server):
    redis = server.redis.client.info("cpu")
    return 1000 * (cpu_seconds(server.process) + redis["used_cpu_user"] + redis["used_cpu_sys"])


async def at_rest(server):
    """A new server draws its dailies, which must not be booked to the tables."""
    before = 0
    while (now := cpu_seconds(server.process)) - before > 0.1:
        before = now
        await asyncio.sleep(0.5)


async def revise(arena, club, tags):
    await asyncio.gather(*(storage.revise(arena, club, tag) for tag in tags))
    if not tags:
        await storage.revise_history(arena, club)


async def cost(server, arena, client, club, request, size, tags):
    """With the cost of saying that results have changed, which is small."""
    kind, fields = request
    await client.ask(kind, club=club, **fields)
    before = cpu_ms(server)
    for _ in range(size.tables):
        await revise(arena, club, chance.sample(TAGS, tags))
        table = await client.ask(kind, club=club, **fields)
        assert len(table["entries"]) == size.members
        assert table["entries"][0]["points"] > 250
    return (cpu_ms(server) - before) / size.tables


async def readings_for_watchers(server, arena, club):
    """How often the club is read for each change, counted in Redis: each asks if a week is due."""

    def readings():
        return server.redis.client.info("commandstats")["cmdstat_hexists"]["calls"]

    watchers = [await LoadClient.player(server.port) for _ in range(WATCHERS)]
    for watcher in watchers:
        await watcher.ask("club.watch", club=club)
    await asyncio.sleep(1.2)  # the update that follows their arrival
    before = readings()
    for _ in range(CHANGES):
        await revise(arena, club, chance.choice(TAGS))
        await asyncio.sleep(1.2)
    return (readings() - before) / CHANGES


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tiny", action="store_true", help="A quick run that holds no target")
    size = parser.parse_args()
    size.members, size.tables, size.rounds = (5, 1, 1) if size.tiny else (500, 8, 3)
    async with measured_server() as server:
        # Rewriting the append-only file in the background would disturb the rounds.
        server.redis.client.config_set("appendonly", "no")
        store = await Store.connect(server.redis.url)
        async with opened(Settings(redis_url=server.redis.url, may_lose_data=True), store) as arena:
            guests = [
                await arena.players.create_guest(None, bot=False) for _ in range(size.members)
            ]
            players, season = [one.id for one in guests], season_of(arena.today())
            clubs = [
                await make_club(arena, players, variant, years)
                for variant, years in (("freecell", 1), ("bakers", 10))
            ]
            weeks = sum(monday <= arena.today() for monday in weeks_of(season))
            requests = {
                "The week": ("club.table", {}),
                "The week, with handicaps": ("club.table", {"handicap": True}),
                f"The season, {weeks} weeks in, with handicaps": (
                    "club.season",
                    {"handicap": True},
                ),
                "A closed season": ("club.season", {"day": add_days(season, -7)}),
            }
            client, costs = await LoadClient.player(server.port), []
            if not size.tiny:
                await at_rest(server)
            print(f"Milliseconds of CPU, server and Redis (at most {MOST_CPU_MS})")
            for name, request in requests.items():
                cases = [(clubs[0], 0), (clubs[1], 0), (clubs[1], 1), (clubs[1], len(TAGS))]
                rounds = [
                    [
                        await cost(server, arena, client, club, request, size, tags)
                        for club, tags in cases
                    ]
                    for _ in range(size.rounds)
                ]
                young, old, later, rebuilt = (median(one) for one in zip(*rounds, strict=True))
                costs += young, old, later
                print(
                    f"{name}: a first reading {young:.1f} in the first year and {old:.1f} in the "
                    f"tenth ({old / max(young, 0.1):.2f} times); {later:.1f} after a result; "
                    f"{rebuilt:.1f} with no copy"
                )
            if not size.tiny:
                readings = await readings_for_watchers(server, arena, clubs[0])
        await store.close()
    if not size.tiny:
        print(f"Readings for each change, with {WATCHERS} watchers: {readings:.1f} (should be 1)")
        if max(costs) > MOST_CPU_MS or round(readings) != 1:
            raise SystemExit("Missed: the cost of a table, or one reading for all watchers")


if __name__ == "__main__":
    run(main)
