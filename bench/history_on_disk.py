"""Kvrocks, set up as the manual says, beside Redis: a move's cost, and memory as games pile up.

History is made quickly: some real games are played, and their keys are then copied under new ids.
For the manual's figures, give `--games 100000 1000000`.
"""

import argparse
import asyncio
import re
import socket
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import hiredis

from bench.move_cost import measure
from bench.storage import timed_game
from bench.support.actions import endless_game
from bench.support.load_client import LoadClient
from bench.support.measuring import cpu_seconds, resident_bytes, run
from bench.support.options import parse
from freecell_server.store.backup import Archive, back_up
from freecell_server.store.backup.archive import write_commands
from freecell_server.store.keys.tags import TAGS
from tests.support.redis_servers import HOST, kvrocks_server, redis_server
from tests.support.results import guest, store_game
from tests.support.servers import local_server, server_process

MANUAL = (Path(__file__).parents[1] / "docs/scaling.md").read_text()
CONFIG = re.findall(r"^(?:rocksdb\.|compact-cron).*", MANUAL, re.MULTILINE)
PLAYERS, GAMES_EACH = 10, 25
#: However many games there are.
MOST_MIB = 512


async def compare_moves(players, moves):
    numbers = range(1, players + 1)
    games = [endless_game(number, moves) for number in numbers]
    stores = {"Redis": redis_server("appendfsync always"), "Kvrocks": kvrocks_server(*CONFIG)}
    costs = []
    for name, starting in stores.items():
        with starting as store:
            async with server_process("--redis-url", store.url) as server:
                clients = [await LoadClient.player(server.port) for _ in numbers]
                ids = [(await one.start(deal=n))["id"] for n, one in enumerate(clients, 1)]
                side, before = ([server.process], clients, ids), cpu_seconds(store.process)
                ((own, rate),) = [one async for one in measure([side], games)]
                # Of all its threads, since Kvrocks does nothing in its main one.
                stored = (cpu_seconds(store.process) - before) / (players * moves) * 1e6
                for client in clients:
                    client.close()
        costs.append(own + stored)
        print(f"{name:8} a move: server {own:.0f} µs, store {stored:.0f} µs, {rate:,.0f} a second")
    print(f"A move takes {costs[1] / costs[0]:.2f} times the CPU on Kvrocks")


async def sample():
    """The commands that write some settled games, and the ids in them."""
    with redis_server() as redis, TemporaryDirectory() as folder:
        async with local_server(redis.url) as server:
            players = [await guest(server) for _ in range(PLAYERS)]
            ids = list(players)
            for deal in range(1, GAMES_EACH + 1):
                timed = timed_game(deal)
                playing = (store_game(server, one, timed, deal=deal) for one in players)
                ids += [record.id for record in await asyncio.gather(*playing)]
            await back_up(server.arena.store, Path(folder, "sample"))
        writes = [
            one for record in Archive(Path(folder, "sample")) for one in write_commands(record)
        ]
    # Without the deletions, each copy adds to the boards.
    return [(name, *words) for name, words in writes if name != "UNLINK"], ids


def copier(commands, ids):
    """Gives the commands with four characters of every id replaced, by the copy's number."""
    middles = "|".join(f"(?<={one[0]}){one[1:5]}(?={one[5:]})" for one in ids).encode()
    pieces = re.split(middles, b"".join(map(hiredis.pack_command, commands)))
    return lambda copy: bytes(ord(TAGS[copy >> shift & 31]) for shift in (15, 10, 5, 0)).join(
        pieces
    )


def send_copies(store, commands, ids, copies):
    copy, reader = copier(commands, ids), hiredis.Reader(notEnoughData=...)
    with socket.create_connection((HOST, store.port)) as link:
        for number in copies:
            link.sendall(copy(number))
            for _ in commands:
                while (reply := reader.gets()) is ...:
                    reader.feed(link.recv(1 << 16) or sys.exit("The store has gone"))
                assert not isinstance(reply, Exception | None), reply


async def compare_memory(counts):
    """Every game is also read back, so that Kvrocks's cache is as full as it gets."""
    writes, ids = await sample()
    reads = [("GET", words[1]) for words in writes if words[0] == "SET" and b"archive" in words[1]]
    assert len(reads) == PLAYERS * GAMES_EACH
    unsynced = [line for line in CONFIG if "sync" not in line]
    with redis_server("appendonly no") as redis, kvrocks_server(*unsynced) as kvrocks:
        done = 0
        for count in sorted(counts):
            copies = count // len(reads)
            for store in (redis, kvrocks):
                send_copies(store, writes, ids, range(done, copies))
            send_copies(kvrocks, reads, ids, range(copies))
            done = copies
            in_redis, in_kvrocks = (resident_bytes(one.process) / 2**20 for one in (redis, kvrocks))
            files = kvrocks.folder.glob("db/*.sst")
            print(
                f"{count:,} games: Redis {in_redis:,.0f} MiB, Kvrocks {in_kvrocks:,.0f} MiB "
                f"({in_kvrocks / in_redis:.2f} times), and {disk_mib(files):,.0f} MiB on disk"
            )
    return in_kvrocks


def disk_mib(files):
    size = 0
    for file in files:
        with suppress(FileNotFoundError):  # compacted meanwhile
            size += file.stat().st_size
    return size / 2**20


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[10_000, 100_000])
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--moves", type=int, default=150, help="for each player")
    options = parse(parser, games=[4], players=20, moves=30)
    if options.tiny:
        global PLAYERS, GAMES_EACH
        PLAYERS, GAMES_EACH = 2, 2
    await compare_moves(options.players, options.moves)
    if await compare_memory(options.games) > MOST_MIB and not options.tiny:
        sys.exit(f"Kvrocks took more than {MOST_MIB} MiB")


if __name__ == "__main__":
    run(main)
