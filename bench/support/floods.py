"""Every request and route, from the server's own tables, and a way to flood each."""

import asyncio
import re
from functools import partial
from itertools import count
from typing import Literal, get_args, get_origin

from bench.support import abuses
from bench.support.load_client import LoadClient, Refused, in_batches
from freecell_protocol.catalogue import REQUESTS

PASSWORD = "correct horse"
CONNECTIONS = 20
#: Requests that each connection keeps unanswered.
WINDOW = 10
_FRESH = count(1)

#: What makes a request costlier than its required fields alone. A function is called each time.
_COSTLY = {
    "start": {"cells": 0, "grade": 5},
    "games.offline": {"key": lambda: str(next(_FRESH))},
    "par": {"deal": lambda: next(_FRESH)},
    "games.open": {"limit": 200},
    "account.export": {"page": "1-0"},
    "account.sign_out": {"devices": "others"},
    "tournament.create": {"format": "live"},
    "import": {"board": "1", "solution": "1a " + "ab ba " * 990},
}
_QUERIES = {"/api/par": "?deal=1", "/api/titles": "?player={player}"}
#: These are about a game in play. All others get a finished one.
_IN_PLAY = {"move", "undo", "restart", "resign", "resume", "hint", "outlook", "pause", "unpause"}
#: What uses up something that the other floods need goes last.
_USES_UP = re.compile("resign|leave|cancel|close|remove|block|renew|unwatch|configure|privacy")


async def things_to_ask_about(port, crowd, actions):
    """A value for every required field and part of a path. Needs the limits lifted."""
    longest = abuses.longest_game()[:actions]
    flooder = await abuses.player_with_games(port, "Flooder", 3, longest)
    await flooder.ask("account.claim", password=PASSWORD)
    club = (await flooder.ask("club.create", name="Crowd"))["club"]
    tournament = (await flooder.ask("tournament.create", format="live", deals=20))["tournament"]
    race = (await flooder.ask("race.create", deal=1))["race"]
    puzzle = (await abuses.patiently(flooder, "puzzle.next"))["puzzle"]
    friend_code = (await flooder.ask("friends.link"))["code"]

    async def join(_):
        member = await LoadClient.player(port)
        await member.ask("club.join", code=club["code"])
        await member.ask("tournament.join", tournament=tournament["id"])
        await member.ask("friends.use_link", code=friend_code)
        member.close()
        return member.welcome["player"]["id"]

    members = await in_batches(crowd, join, size=10)
    values = {
        "game": flooder.games[0],
        "race": race["id"],
        "tournament": tournament["id"],
        "club": club["id"],
        "code": club["code"],
        "player": members[0],
        "name": "Flooder",
        "puzzle": puzzle["id"],
        "attempt": puzzle["attempt"],
        "deal": 1,
        "deals": 20,
        "password": PASSWORD,
        "new_password": PASSWORD,
        "recovery_code": "wrong",
        "key": "k",
        "seq": 1,
        "move": "1a",
        "board": "daily",
        "format": "csv",
        "round": 1,
        "hour": 9,
        "ready": True,
        "role": "member",
        "privacy": "everyone",
        "language": "de",
        "kinds": [],
        # No host that the server would post to.
        **dict.fromkeys(("url", "endpoint"), "http://127.0.0.1/unlisted"),
        "p256dh": "k" * 87,
        "auth": "k" * 22,
        "text": "q" * 300,
        "log": "".join(f"{action} 90," for action in [*longest, "resign"]),
        "names": ["Flooder"] * 60,
        "in_play": (await flooder.start(deal=abuses.UNWINNABLE))["id"],
        "token": flooder.welcome["token"],
    }
    flooder.close()
    return values


def all_floods(arena, pages, values):
    """By name. Each takes a port and an address, and goes on until it is cancelled."""
    routes, floods = arena.routes, {}
    read = [*routes.api, *routes.get, *arena.previews, *pages, "/healthz", "/ws", "/api/nothing"]
    for method, patterns in (("GET", read), ("POST", routes.post)):
        for pattern in patterns:
            path = (pattern + _QUERIES.get(pattern, "")).format(**values)
            floods[f"{method} {pattern}"] = partial(_flood_route, method, path)
    for kind in sorted(REQUESTS, key=lambda kind: bool(_USES_UP.search(kind))):
        floods[kind] = partial(_flood_request, kind, _fields(kind, values), values["token"])
    floods["hello"] = _flood_hellos
    return floods


def _fields(kind, values):
    """Fails for a new request whose required field has no value yet."""
    fields = {}
    for name, field in REQUESTS[kind].model_fields.items():
        if field.is_required() or (name == "player" and kind != "tournaments"):
            is_free_choice = name not in values and get_origin(field.annotation) is Literal
            fields[name] = get_args(field.annotation)[0] if is_free_choice else values[name]
    if kind in _IN_PLAY:
        fields["game"] = values["in_play"]
    return fields | _COSTLY.get(kind, {})


async def _flood_request(kind, fields, token, port, address, answers):
    async def keep_asking():
        client = await LoadClient.player(port, token, address=address)

        def ask(reply=None):
            if reply:
                answers[reply["code"] if reply["type"] == "error" else "ok"] += 1
            if reply and reply.get("code") == "rate_limited":  # or the connection would be closed
                asyncio.get_running_loop().call_later(WINDOW / 50, ask)
            elif not client.closed:
                now = {name: one() if callable(one) else one for name, one in fields.items()}
                client.send(kind, now, ask)

        try:
            for _ in range(WINDOW):
                ask()
            await asyncio.Future()
        finally:
            client.close()

    await asyncio.gather(*(keep_asking() for _ in range(CONNECTIONS)))


async def _flood_hellos(port, address, answers):
    """A connection says hello only once, so each takes a new one."""

    async def keep_coming():
        while True:
            client = await LoadClient.open(port, address=address)
            try:
                answers[(await client.ask("hello"))["type"]] += 1
            except Refused:
                answers["refused"] += 1
                await asyncio.sleep(CONNECTIONS / 100)  # within the rate of new connections
            finally:
                client.close()

    await asyncio.gather(*(keep_coming() for _ in range(CONNECTIONS)))


async def _flood_route(method, path, port, address, answers):
    head = (
        f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nOrigin: http://127.0.0.1\r\n"
        f"Accept-Encoding: gzip, br\r\nX-Forwarded-For: {address}\r\nContent-Length: 0\r\n\r\n"
    ).encode()

    async def keep_getting():
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        try:
            while True:
                writer.write(head)
                reply = await reader.readuntil(b"\r\n\r\n")
                await reader.readexactly(int(re.search(rb"(?i)content-length: (\d+)", reply)[1]))
                answers[reply[9:12].decode()] += 1
        finally:
            writer.transport.abort()

    await asyncio.gather(*(keep_getting() for _ in range(CONNECTIONS)))
