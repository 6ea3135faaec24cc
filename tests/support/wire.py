"""A bare client that speaks frames, for tests of exactly what crosses the socket."""

import asyncio
import itertools
import json
from contextlib import suppress

import msgpack
from websockets import ConnectionClosed
from websockets.asyncio.client import connect

from tests.support.lines import board_of, winning_line
from tests.support.waiting import eventually


class Wire:
    def __init__(self, socket):
        self.socket = socket
        #: Everything received, in order.
        self.frames = []
        #: Events that `event` has not taken yet.
        self.events = []
        self._ids = itertools.count(1)
        self._replies = {}
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, url, encoding="json", **options):
        address = url.replace("http", "ws", 1) + "/ws"
        subprotocols = [f"freecell.v1.{encoding}"]
        return cls(await connect(address, subprotocols=subprotocols, proxy=None, **options))

    async def hello(self, **fields):
        welcome = await self.ok("hello", **fields)
        self.token, self.id = welcome["token"], welcome["player"]["id"]
        self.name = welcome["player"]["name"]
        return welcome

    async def send(self, kind, /, **fields):
        """Send without waiting. Returns a future of the reply."""
        frame = {"type": kind, "id": next(self._ids), **fields}
        reply = self._replies[frame["id"]] = asyncio.get_running_loop().create_future()
        is_json = self.socket.subprotocol.endswith("json")
        await self.socket.send(json.dumps(frame) if is_json else msgpack.packb(frame))
        return reply

    async def ask(self, kind, /, **fields):
        """The reply, which may be an error."""
        return await asyncio.wait_for(await self.send(kind, **fields), 30)

    async def ok(self, kind, /, **fields):
        reply = await self.ask(kind, **fields)
        assert reply["type"] != "error", reply
        return reply

    async def refused(self, kind, /, **fields):
        """The code with which a request is refused."""
        reply = await self.ask(kind, **fields)
        assert reply["type"] == "error", reply
        return reply["code"]

    async def event(self, kind, where=lambda event: True):
        """Take the first event of a type, waiting for it if need be."""

        def found():
            return next((one for one in self.events if one["type"] == kind and where(one)), None)

        event = await eventually(found, f"a {kind} event comes")
        self.events.remove(event)
        return event

    async def start(self, **fields):
        return (await self.ok("start", **fields))["game"]

    async def send_actions(self, game, actions):
        """Pipeline actions after `game["seq"]`, and return the futures of their replies."""
        replies = []
        for seq, action in enumerate(actions, start=game["seq"] + 1):
            is_move = action not in ("undo", "restart", "resign")
            kind, fields = ("move", {"move": action}) if is_move else (action, {})
            replies.append(await self.send(kind, game=game["id"], seq=seq, **fields))
        return replies

    async def play(self, game, actions):
        """Play actions that must be accepted, keep `game["seq"]` true, and return the last ack."""
        replies = await asyncio.wait_for(
            asyncio.gather(*await self.send_actions(game, actions)), 30
        )
        assert all(reply["type"] == "ack" for reply in replies), replies
        game["seq"] = replies[-1]["seq"]
        return replies[-1]

    async def win(self, game):
        """Win a game from the position in `game["board"]`."""
        ack = await self.play(game, winning_line(board_of(game)))
        assert ack["status"] == "won"
        return ack

    async def close(self):
        await self.socket.close()
        await self._reading

    async def _read(self):
        with suppress(ConnectionClosed):
            async for data in self.socket:
                frame = json.loads(data) if isinstance(data, str) else msgpack.unpackb(data)
                self.frames.append(frame)
                if frame.get("id") in self._replies:
                    self._replies.pop(frame["id"]).set_result(frame)
                else:
                    self.events.append(frame)
        for reply in self._replies.values():
            if not reply.done():
                reply.set_result({"type": "error", "code": "disconnected"})
