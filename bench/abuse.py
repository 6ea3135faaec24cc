"""What one client can cost a server, each beside a baseline in the same run.

Costs are measured with the limits lifted, and what others suffer under the default limits.
Name rows to run only those. Exits 1 if a target is missed.
"""

import argparse
import asyncio
import re
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from multiprocessing import get_context
from statistics import median
from types import SimpleNamespace

from bench.support import abuses
from bench.support.actions import endless_game
from bench.support.floods import PASSWORD, all_floods, things_to_ask_about
from bench.support.load_client import TEXT, LoadClient, Refused, checked, in_batches
from bench.support.measuring import (
    evenly,
    loop_cpu_seconds,
    measured_server,
    percentile,
    resident_bytes,
    run,
)
from freecell_server.accounts import moderation
from freecell_server.app import opened
from freecell_server.settings import Settings
from freecell_server.store import Store
from freecell_server.store.keys import replays, shared
from tests.support.servers import server_process
from tests.support.waiting import eventually

missed = []


def report(what, figure, most, unit, baseline):
    if figure > most:
        missed.append(what)
    verdict = "MISSED" if figure > most else "ok"
    print(f"{verdict:7}{what}: {figure:,.2f} {unit} (at most {most:,}); {baseline}", flush=True)


@asynccontextmanager
async def under_default_limits(server):
    """A second process on the same store."""
    limits = {"FREECELL_RATE_LIMITS": "true", "FREECELL_TRUSTED_PROXIES": "127.0.0.1"}
    async with server_process("--redis-url", server.redis.url, **limits) as limited:
        yield limited


@asynccontextmanager
async def meanwhile(work):
    task = asyncio.create_task(work)
    try:
        yield
        assert not task.done(), task.result()
    finally:
        task.cancel()


async def cpu_ms(server, times, work):
    await work()
    before = loop_cpu_seconds(server.process)
    for _ in range(times):
        await work()
    return (loop_cpu_seconds(server.process) - before) / times * 1000


async def frames(server, options):
    async def cost(opcode, payload):
        client = await LoadClient.open(server.port, json=opcode == TEXT)
        replies = asyncio.Queue()
        client.on_event = replies.put_nowait

        async def send():
            client.write(opcode, payload)
            await replies.get()

        return await cpu_ms(server, 500, send)

    valid = {opcode: await cost(opcode, data) for opcode, data in abuses.VALID_FRAMES.items()}
    for name, (opcode, payload) in abuses.BAD_FRAMES.items():
        ratio = await cost(opcode, payload) / valid[opcode]
        report(f"60 kB frame, {name}", ratio, 10, "times", f"a valid one {valid[opcode]:.2f} ms")

    async with under_default_limits(server) as limited:
        client, sent = await LoadClient.open(limited.port), 0
        while not client.closed and sent < 200:
            client.write(*abuses.BAD_FRAMES["dc 50 00 repeated"])
            sent += 1
            await asyncio.sleep(0.02)
        report("closed after", sent, 50, "such frames", "sent at the rate that is allowed")


async def long_games(server, options):
    port, longest = server.port, abuses.longest_game()
    await abuses.player_with_games(port, "Brief", 20, longest[:40])
    player = await abuses.player_with_games(port, "Lengthy", 20, longest)
    restless = await abuses.player_with_games(port, "Restless", options.long_games, longest, ())
    brief, lengthy = [
        await cpu_ms(server, 100, partial(server.get, f"/api/players/{name}/games?limit=20"))
        for name in ("Brief", "Lengthy")
    ]
    report("list of 20 long games", lengthy / brief, 1.5, "times", f"short ones {brief:.1f} ms")

    async with server_process("--redis-url", server.redis.url) as fresh:
        watcher = await LoadClient.player(fresh.port)
        await watcher.ask("watch", game=restless.games[0])
        before = resident_bytes(fresh.process)
        for game_id in restless.games:
            await watcher.ask("watch", game=game_id)
        grown = (resident_bytes(fresh.process) - before) / 2**20
        report(
            f"watching {len(restless.games)} unfinished ones",
            grown,
            10,
            "MiB",
            "more than watching one",
        )

    review = await player.ask("review", game=player.games[0])
    key, redis = replays.review(player.games[0]), server.redis.client
    kept = f"kept {redis.ttl(key) / 3600:.0f} h; its text is {len(str(review)) / 1000:.0f} KB"
    report("a review of one", redis.strlen(key) / 1000, 64, "KB of Redis", kept)


async def hints(server, options):
    async def ask_fifteen(port, address):
        player, refused, waits = await LoadClient.player(port, address=address), 0, []
        for number in range(1, 16):
            game, began = await player.start(deal=number), time.monotonic()
            try:
                await player.ask("hint", game=game["id"])
            except Refused:
                refused += 1
            waits.append(time.monotonic() - began)
        return refused, percentile(waits, 0.5) * 1000

    async with under_default_limits(server) as limited:
        _, alone = await ask_fifteen(limited.port, "192.0.2.1")
        async with meanwhile(abuses.hint_flood(limited.port, "192.0.2.1")):
            await asyncio.sleep(0.5)
            refused, beside = await ask_fifteen(limited.port, "192.0.2.1")
    waits = f"median {beside:.0f} ms, and {alone:.0f} ms alone"
    report("hints beside a flood of them", refused, 0, "of 15 refused", waits)


async def bulk_jobs(server, options):
    port = server.port
    busy = await abuses.player_with_games(port, "Busy", options.games, *abuses.winning_game())
    busy_id = busy.welcome["player"]["id"]
    account = await LoadClient.player(port, name="Account")
    await account.ask("account.claim", password=PASSWORD)

    async def late_ms(disturb):
        """How late a race in the busy player's tag starts, if `disturb` comes just before."""
        host, race, dealt = await LoadClient.player(port), {"id": "-"}, asyncio.Event()
        while race["id"][0] != busy_id[0]:
            race = (await host.ask("race.create", deal=1))["race"]
        await host.ask("race.add_bot", race=race["id"])
        host.on_event = lambda event: event["type"] == "game" and dealt.set()
        starts = (await host.ask("race.start", race=race["id"]))["race"]["starts_ms"] / 1000
        await asyncio.sleep(starts - time.time() - 0.5)
        disturbing = asyncio.create_task(disturb())
        await dealt.wait()
        late = (time.time() - starts) * 1000
        await disturbing
        queue = shared.bulk_jobs(busy_id[0])
        await eventually(lambda: not server.redis.client.exists(queue), "all is settled", 300)
        return late

    store = await Store.connect(server.redis.url)
    async with opened(Settings(), store) as arena:
        baseline = f"{await late_ms(partial(asyncio.sleep, 0)):.0f} ms undisturbed"
        late = await late_ms(partial(moderation.ban, arena, busy_id))
        report(f"a race after a ban with {options.games:,} games", late, 200, "ms late", baseline)
        await moderation.unban(arena, busy_id)
        late = await late_ms(
            partial(busy.ask, "account.sign_in", name="Account", password=PASSWORD)
        )
        report("a race after their merge", late, 200, "ms late", baseline)
    await store.close()


async def secret_deals(server, options):
    """Two servers take turns. What each spends meanwhile on its races is not the paste's cost."""

    async def make_secret(port, _):
        host = await LoadClient.player(port)
        race_id = (await host.ask("race.create"))["race"]["id"]
        await host.ask("race.add_bot", race=race_id, pace_ms=30_000)
        await host.ask("race.start", race=race_id)

    async def paste_ms(one):
        players = [await LoadClient.player(one.port) for _ in range(50)]
        before, began = loop_cpu_seconds(one.process), time.monotonic()
        for player in players:
            game = await player.start(position=abuses.POSITION)
            await player.ask("par", game=game["id"])
        busy = loop_cpu_seconds(one.process)
        await asyncio.sleep(time.monotonic() - began)
        at_rest = loop_cpu_seconds(one.process) - busy
        return (busy - before - at_rest) / len(players) * 1000

    async with measured_server() as crowded:
        await in_batches(5, partial(make_secret, server.port))
        await in_batches(options.secrets, partial(make_secret, crowded.port))
        await asyncio.sleep(6 + options.secrets / 50)  # the countdown, and the bots' searches
        turns = [[await paste_ms(one) for one in (server, crowded)] for _ in range(9)]
    few, many = map(median, zip(*turns, strict=True))
    what = f"a pasted position among {options.secrets} secret deals"
    report(what, many / few, 1.5, "times", f"among 5, {few:.2f} ms")


async def filling_up(server, options):
    """Players come five at a time, so that the longest wait is the server's and not a queue's."""
    pinger, longest, connected = await LoadClient.player(server.port), {}, []

    async def ping():
        while True:
            began = time.monotonic()
            await pinger.ask("ping")
            tenth = len(connected) * 10 // options.connections
            longest[tenth] = max(longest.get(tenth, 0), (time.monotonic() - began) * 1000)
            await asyncio.sleep(0.002)

    async def come(_):
        connected.append(player := await LoadClient.player(server.port))
        await player.start(deal=1)

    async with meanwhile(ping()):
        await in_batches(options.connections, come, size=5)
    what = f"longest stop on the way to {options.connections:,} connections"
    report(what, max(longest.values()), 100, "ms", f"in the first tenth, {longest[0]:.0f} ms")


async def bystanders_waits_ms(port, pid, seconds, players=1, address="192.0.2.1"):
    """The p99 of their waits, and the most that the server's loop worked during one.

    Each makes 40 moves a second.
    """
    waits, held, actions = [], [], endless_game(1, round(40 * seconds))
    worked = partial(loop_cpu_seconds, SimpleNamespace(pid=pid))

    def answered(due, worked_before, reply):
        checked(reply)
        waits.append(time.monotonic() - due)
        held.append(worked() - worked_before)

    def move(count, due):
        done, turn = divmod(count, players)
        clients[turn].act(games[turn], done + 1, actions[done], partial(answered, due, worked()))

    clients = [await LoadClient.player(port, address=address) for _ in range(players)]
    games = [(await client.start(deal=1))["id"] for client in clients]
    await evenly(40 * players, len(actions) / 40, move)
    await eventually(lambda: len(waits) == len(actions) * players, "every move is answered")
    for client in clients:
        client.close()
    return percentile(waits, 0.99) * 1000, max(held) * 1000


@contextmanager
def bystanders():
    """They have a process of their own, so that they never wait for the abusers' work."""
    with ProcessPoolExecutor(1, get_context("spawn")) as apart:
        yield lambda server, *arguments: asyncio.wrap_future(
            apart.submit(
                run, partial(bystanders_waits_ms, server.port, server.process.pid, *arguments)
            )
        )


async def at_rest(server):
    """What one flood has left to do must not be booked to the next."""
    while True:
        before = loop_cpu_seconds(server.process)
        await asyncio.sleep(0.1)
        if loop_cpu_seconds(server.process) - before < 0.015:
            return


async def floods(server, options):
    """Each flood comes from an address that has used nothing yet, and so has all its bursts."""
    values = await things_to_ask_about(server.port, options.crowd, options.actions)
    asset = re.search(r'src="(/static/[^"]+)"', (await server.get("/")).text)[1]
    store = await Store.connect(server.redis.url)
    async with opened(Settings(), store) as arena:
        everything = all_floods(arena, ["/", "/nothing", asset], values)
    await store.close()
    chosen = [name for name in everything if re.search(options.only, name)][:: options.every]
    waits = {}
    with bystanders() as waits_ms:
        async with under_default_limits(server) as limited:
            alone, _ = await waits_ms(limited, options.flood_seconds, 5)
            for number, name in enumerate(chosen):
                host, answers = f"{number // 250}.{number % 250}", Counter()
                await asyncio.wait_for(at_rest(limited), 120)
                flood = everything[name](limited.port, f"198.18.{host}", answers)
                async with meanwhile(flood):
                    waits[name] = await waits_ms(
                        limited, options.flood_seconds, 5, f"198.19.{host}"
                    )
                p99, held = waits[name]
                print(
                    f"  {name:48}p99 {p99:4.0f} ms, held {held:4.0f} ms; {dict(answers)}",
                    flush=True,
                )
    for index, (what, most) in enumerate(
        [("a bystander's p99", 50), ("the loop's work while a move waited", 100)]
    ):
        worst = max(waits, key=lambda name: waits[name][index])
        baseline = f"under {worst}; p99 {alone:.1f} ms alone"
        report(
            f"{what}, at the worst of {len(waits)} floods",
            waits[worst][index],
            most,
            "ms",
            baseline,
        )


async def bystander(server, options):
    longest = abuses.longest_game()
    finished = await abuses.player_with_games(server.port, "Lengthy", 20, longest)
    unfinished = await abuses.player_with_games(server.port, "Restless", 10, longest, ())
    with bystanders() as waits_ms:
        async with under_default_limits(server) as limited:
            alone, _ = await waits_ms(limited, 3)
            async with meanwhile(abuses.all_abuses(limited, finished, unfinished)):
                beside, _ = await waits_ms(limited, options.seconds)
    report("a bystander's p99 among all abuses", beside, 50, "ms", f"{alone:.1f} ms alone")


async def school(server, options):
    async def lesson(port):
        tab = await LoadClient.player(port)
        other_tab = await LoadClient.player(port, tab.welcome["token"])
        await tab.ask("account.claim", password=PASSWORD)
        race_id = (await tab.ask("race.create"))["race"]["id"]
        await tab.ask("race.add_bot", race=race_id)
        await tab.ask("race.start", race=race_id)
        await other_tab.ask("hint", game=(await other_tab.start())["id"])
        name = tab.welcome["player"]["name"]
        await other_tab.ask("account.sign_in", name=name, password=PASSWORD)

    async with under_default_limits(server) as limited:
        began = time.monotonic()
        lessons = (lesson(limited.port) for _ in range(200))
        failures = [*filter(None, await asyncio.gather(*lessons, return_exceptions=True))]
    took = f"all at once, in {time.monotonic() - began:.0f} s {failures[:1] or ''}"
    report("200 pupils behind one address", len(failures), 0, "refused", took)


ROWS = (frames, long_games, hints, bulk_jobs, secret_deals, filling_up, bystander, floods, school)


async def main():
    rows = {row.__name__: row for row in ROWS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(rows))
    parser.add_argument("--long-games", type=int, default=60)
    parser.add_argument("--games", type=int, default=2000, help="of the player who is banned")
    parser.add_argument("--secrets", type=int, default=300)
    parser.add_argument("--connections", type=int, default=10_000)
    parser.add_argument("--seconds", type=int, default=20, help="for which the bystander plays")
    parser.add_argument("--flood-seconds", type=float, default=2, help="for each request and route")
    parser.add_argument(
        "--crowd", type=int, default=99, help="in the flooder's club and tournament"
    )
    parser.add_argument("--actions", type=int, default=4000, help="in each of the flooder's games")
    parser.add_argument("--only", default="", metavar="PATTERN", help="the floods to run")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="run every Nth flood")
    parser.add_argument("--tiny", action="store_true", help="a few floods, and no target")
    options = parser.parse_args()
    if options.tiny:
        vars(options).update(rows=["floods"], flood_seconds=0.1, crowd=2, actions=20, every=80)
    for row in [rows[name] for name in options.rows or rows]:
        async with measured_server() as server:
            await row(server, options)
    return bool(missed) and not options.tiny


if __name__ == "__main__":
    sys.exit(run(main))
