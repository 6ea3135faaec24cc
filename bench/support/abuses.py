"""What an unfriendly client can do under default limits, and the games that it needs for it."""

import asyncio
import json
from contextlib import suppress
from itertools import cycle

import msgpack

from bench.support.actions import endless_game
from bench.support.load_client import BINARY, PONG, TEXT, LoadClient, Refused, in_batches
from freecell_engine import deal
from freecell_protocol.games import Layout
from freecell_solver import solve

UNWINNABLE = 11982
POSITION = Layout.of(deal(5)).model_dump()


def start_with(columns):
    return {"type": "start", "id": 0, "position": {"columns": columns}}


def as_json(frame):
    return TEXT, json.dumps(frame, separators=",:").encode()


_VALID = {"type": "import", "id": 0, "solution": "1a " * 19_990}
VALID_FRAMES = {BINARY: msgpack.packb(_VALID), TEXT: as_json(_VALID)[1]}
BAD_FRAMES = {
    "30,000 zeros, JSON": as_json(start_with([0] * 30_000)),
    "30,000 escapes, JSON": as_json(start_with('"\\' * 15_000)),
    "60,000 zeros": (BINARY, msgpack.packb(start_with([0] * 60_000))),
    "small lists": (BINARY, msgpack.packb(start_with([[[[]] * 39] * 39] * 39))),
    "240 wrong values": (BINARY, msgpack.packb(start_with([b"x" * 248] * 240))),
    "dc 50 00 repeated": (BINARY, b"\xdc\x50\x00" * 20_000),
}


async def player_with_games(port, name, games, actions, ending=("resign",)):
    """A new player who has played `actions` on deal 1 so many times. Needs the limits lifted."""
    player, everything = await LoadClient.player(port, name=name), [*actions, *ending]

    async def play(_):
        game_id = (await player.start(deal=1))["id"]
        for done in range(0, len(everything), 200):  # or the acks would pile up unread
            await player.play(game_id, everything[done : done + 200], done + 1)
        await player.ask("unwatch", game=game_id)
        return game_id

    player.games = await in_batches(games, play, size=4)
    for game_id in player.games[-10:] if ending else ():
        await patiently(player, "result", game=game_id)
    return player


def longest_game():
    """4,000 actions: each line is played forward, and then undone."""
    line = endless_game(1, 25)
    return [*line, *["undo"] * len(line)] * 80


def winning_game():
    *line, last = solve(deal(1)).moves
    return line, [last]


async def patiently(client, kind, **fields):
    while True:
        try:
            return await client.ask(kind, **fields)
        except Refused as refusal:
            if "retry_ms" not in refusal.args[0]:
                raise


async def keep_asking(client, requests, per_second=50):
    """As fast as a connection may, whatever the answers."""
    for kind, fields in cycle(requests):
        client.send(kind, fields, lambda reply: None)
        await asyncio.sleep(1 / per_second)


async def keep_sending(port, address, opcode, payloads, at_once=1):
    """Frames before `hello`, on a new connection whenever the last one is closed."""
    payloads = cycle(payloads)
    while True:
        client = await LoadClient.open(port, address=address, json=opcode == TEXT)
        try:
            while not client.closed:
                client.write(opcode, next(payloads), times=at_once)
                await asyncio.sleep(0.02)
        finally:
            client.close()
        await asyncio.sleep(0.2)


async def keep_getting(server, address, path):
    while True:
        with suppress(OSError):
            await server.get(path, {"X-Forwarded-For": address})
        await asyncio.sleep(0.02)


async def hint_flood(port, address):
    client = await LoadClient.player(port, address=address)
    game = await client.start(deal=UNWINNABLE)
    await keep_asking(client, [("hint", {"game": game["id"]})])


async def all_abuses(server, finished, unfinished):
    """Each on a connection of its own, all from one address. They go on until cancelled."""
    port, address = server.port, "203.0.113.1"

    async def asking(requests, token=None):
        await keep_asking(await LoadClient.player(port, token, address=address), requests)

    frames = [[data for kind, data in BAD_FRAMES.values() if kind == one] for one in (BINARY, TEXT)]
    name = finished.welcome["player"]["name"]
    await asyncio.gather(
        keep_sending(port, address, BINARY, frames[0]),
        keep_sending(port, address, TEXT, frames[1]),
        keep_sending(port, address, PONG, [b""], at_once=10_000),
        keep_getting(server, address, f"/api/players/{name}/games?limit=20"),
        hint_flood(port, address),
        asking([("watch", {"game": game_id}) for game_id in unfinished.games]),
        asking([("log", {"game": game_id}) for game_id in finished.games]),
        asking([("profile", {"name": unfinished.welcome["player"]["name"]})]),
        asking([("games.open", {"limit": 200})], unfinished.welcome["token"]),
        asking([("start", {"position": POSITION})]),
        asking(("par", {"deal": number}) for number in range(1, 1000)),
    )
