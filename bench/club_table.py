"""What the table of a club of 500 costs, with a thousand on the daily board and with a million.

The week is whole, and a member misses or loses one day in five. A member's results are said to
have changed before each request, so that no table is used twice. For a first reading, everyone's
are: a process makes one when it has not read the club for five minutes.
Then a crowd watches the club as it changes.
"""

import argparse
import asyncio
import json
import random
from datetime import date
from statistics import median

from bench.support.load_client import LoadClient
from bench.support.measuring import cpu_seconds, measured_server, run
from freecell_server.access.clubs import Club, Details, Membership
from freecell_server.app import opened
from freecell_server.results.leaderboards.boards import BY_TIME, BoardId
from freecell_server.results.leaderboards.rankings import Placing, place
from freecell_server.results.statistics.scorecard import RECORD
from freecell_server.results.statistics.wins import Win, stamp
from freecell_server.runtime.calendar import add_days, monday_of
from freecell_server.settings import Settings
from freecell_server.social.clubs import storage
from freecell_server.store import Store
from freecell_server.store.keys import leaderboards as keys
from freecell_server.store.keys.tags import TAGS, new_id

MEMBERS, TABLES, ROUNDS, WATCHERS, CHANGES = 500, 20, 7, 50, 3
MOST_CPU_MS = 25
_AT_ONCE = 5000

chance = random.Random(1)


def some_id():
    return "".join(chance.choices(TAGS, k=12))


def some_win(arena):
    elapsed_ms = 60_000 + int(chance.lognormvariate(12, 0.6))
    return Win(elapsed_ms, chance.randint(40, 200), stamp(arena.clock.now(), some_id()))


async def play(arena, board, player):
    """Put one attempt on a scorecard and, if it is won, on the board."""
    win, won = some_win(arena), chance.random() > 0.1
    day = f"{date.fromisoformat(board.subject).toordinal():07}"
    attempt = {"day": day, "start": win.finish, "win": win.write("time"), "held": False}
    result = {"finish": win.finish, "outcome": "lw"[won], "counts": won, "bests": []}
    scorecard = keys.scorecard(player, board.variant)
    await arena.store.run(RECORD, [scorecard], [json.dumps({**result, "attempt": attempt})])
    if won:
        await place(arena.store, board, player, [Placing(win._asdict(), win.finish)] * 2)


async def crowd(arena, board, size):
    """Fill the board by time with strangers."""
    ranking = keys.ranking(board.name, 0)
    for done in range(await arena.store.call("ZCARD", ranking), size, _AT_ONCE):
        finishes, scores = [], []
        for _ in range(min(_AT_ONCE, size - done)):
            player, win = some_id(), some_win(arena)
            finishes += [player, f"{win.finish} {win.finish}"]
            scores += [BY_TIME.pack(win._asdict()), win.finish + player]
        await arena.store.call("HSET", keys.members(board.name), *finishes)
        await arena.store.call("ZADD", ranking, *scores)


async def make_club(arena, players, variant, monday, size):
    """Sunday's board has `size` entries, and the other days' a thousand."""
    for index in range(7):
        board = BoardId("daily", variant, add_days(monday, index))
        await asyncio.gather(*(play(arena, board, one) for one in players if chance.random() > 0.1))
        await crowd(arena, board, size if index == 6 else 1000)
    details = Details(name="Bench", variant=variant, code="", created_ms=0)
    club = Club(new_id(), details, dict.fromkeys(players, Membership("organiser", 0)))
    await arena.records.save(storage.change(None, club))
    return club.id


def cpu_ms(server):
    redis = server.redis.client.info("cpu")
    return 1000 * (cpu_seconds(server.process) + redis["used_cpu_user"] + redis["used_cpu_sys"])


async def at_rest(server):
    """A new server draws its dailies, which must not be booked to the tables."""
    before = 0
    while (now := cpu_seconds(server.process)) - before > 0.1:
        before = now
        await asyncio.sleep(1)


async def revise(arena, club, tags):
    await asyncio.gather(*(storage.revise(arena, club, tag + some_id()[1:]) for tag in tags))


async def table_cost(server, arena, client, club, monday, *, first=False):
    await client.ask("club.table", club=club, day=monday)
    before = cpu_ms(server)
    for _ in range(TABLES):
        await revise(arena, club, TAGS if first else chance.choice(TAGS))
        table = await client.ask("club.table", club=club, day=monday)
        assert len(table["entries"]) == MEMBERS
        assert table["entries"][0]["points"] > 250
    return (cpu_ms(server) - before) / TABLES


async def readings_for_watchers(server, arena, club):
    """How often the members' results are read for each change, counted in Redis."""

    def readings():
        return server.redis.client.info("commandstats")["cmdstat_zrange"]["calls"] / MEMBERS

    watchers = [await LoadClient.player(server.port) for _ in range(WATCHERS)]
    for watcher in watchers:
        await watcher.ask("club.watch", club=club)
    before = readings()
    for _ in range(CHANGES):
        await revise(arena, club, TAGS)
        await asyncio.sleep(1.5)
    return round((readings() - before) / CHANGES, 1)


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=1_000_000)
    sizes = {"freecell": 1000, "bakers": parser.parse_args().entries}
    async with measured_server() as server:
        # Rewriting the append-only file in the background would disturb the rounds.
        server.redis.client.config_set("appendonly", "no")
        store = await Store.connect(server.redis.url)
        async with opened(Settings(redis_url=server.redis.url), store) as arena:
            guests = [await arena.players.create_guest(None, bot=False) for _ in range(MEMBERS)]
            players, monday = [one.id for one in guests], add_days(monday_of(arena.today()), -7)
            clubs = [
                await make_club(arena, players, game, monday, size) for game, size in sizes.items()
            ]
            client = await LoadClient.player(server.port)
            await at_rest(server)
            rounds = [
                [await table_cost(server, arena, client, club, monday) for club in clubs]
                for _ in range(ROUNDS)
            ]
            firsts = [
                await table_cost(server, arena, client, clubs[1], monday, first=True)
                for _ in range(ROUNDS)
            ]
            readings = await readings_for_watchers(server, arena, clubs[0])
        await store.close()
    costs = [median(measured) for measured in zip(*rounds, strict=True)]
    for size, cost in zip(sizes.values(), costs, strict=True):
        print(f"{size:9,} entries: {cost:.1f} ms of CPU, server and Redis (at most {MOST_CPU_MS})")
    print(f"Ratio of CPU: {costs[1] / costs[0]:.2f}")
    first = median(firsts)
    print(f"A first reading, with {max(sizes.values()):,} entries: {first:.1f} ms of CPU")
    print(f"Readings for each change, with {WATCHERS} watchers: {readings:.1f} (should be 1)")
    if max(costs) > MOST_CPU_MS or round(readings) != 1:
        raise SystemExit("Missed: the cost of a table, or one reading for all watchers")
    if first > MOST_CPU_MS:
        raise SystemExit(f"Missed: a first reading costs more than {MOST_CPU_MS} ms")


if __name__ == "__main__":
    run(main)
