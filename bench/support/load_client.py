"""A WebSocket client that costs far less than the server, so that one core can saturate it.

It trusts the server, speaks MessagePack, and masks its frames with zeros.
"""

import asyncio
import socket

import msgpack

HANDSHAKE = (
    b"GET /ws HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Protocol: freecell.v1.%b\r\nX-Forwarded-For: %b\r\n\r\n"
)
TEXT, BINARY, CLOSE, PING, PONG = 0x1, 0x2, 0x8, 0x9, 0xA


class Refused(Exception):
    pass


class LoadClient(asyncio.Protocol):
    def __init__(self, handshake):
        self._handshake = handshake
        self.opened = asyncio.get_running_loop().create_future()
        self.on_event = lambda event: None
        self.closed = False
        self._unread = b""
        self._waiting = {}
        self._last_id = 0

    @classmethod
    async def open(cls, port, receive_buffer=None, address="127.0.0.1", json=False):
        """With `json`, only `write` can be used, and each reply goes to `on_event` as it came."""
        handshake = HANDSHAKE % (b"json" if json else b"msgpack", address.encode())
        loop, sock = asyncio.get_running_loop(), socket.socket()
        sock.setblocking(False)
        if receive_buffer:
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
        await loop.sock_connect(sock, ("127.0.0.1", port))
        _, client = await loop.create_connection(lambda: cls(handshake), sock=sock)
        await client.opened
        return client

    @classmethod
    async def player(cls, port, token=None, name=None, **options):
        client = await cls.open(port, **options)
        client.welcome = await client.ask("hello", token=token, name=name)
        return client

    def send(self, kind, fields, on_reply):
        self._last_id += 1
        self._waiting[self._last_id] = on_reply
        self.write(BINARY, msgpack.packb({"type": kind, "id": self._last_id, **fields}))

    def act(self, game_id, seq, action, on_reply):
        if action in ("undo", "restart", "resign"):
            self.send(action, {"game": game_id, "seq": seq}, on_reply)
        else:
            self.send("move", {"game": game_id, "seq": seq, "move": action}, on_reply)

    async def ask(self, kind, /, **fields):
        reply = asyncio.get_running_loop().create_future()
        self.send(kind, fields, lambda frame: reply.cancelled() or reply.set_result(frame))
        return checked(await reply)

    async def start(self, **fields):
        return (await self.ask("start", **fields))["game"]

    async def play(self, game_id, actions, first_seq=1):
        replies = [asyncio.get_running_loop().create_future() for _ in actions]
        for seq, (action, reply) in enumerate(zip(actions, replies, strict=True), first_seq):
            self.act(game_id, seq, action, reply.set_result)
        return [checked(reply) for reply in await asyncio.gather(*replies)][-1]

    def close(self):
        self.transport.abort()

    def connection_made(self, transport):
        self.transport = transport
        transport.write(self._handshake)

    def connection_lost(self, exc):
        self.closed = True

    def data_received(self, data):
        data = self._unread + data
        if not self.opened.done():
            head, found, rest = data.partition(b"\r\n\r\n")
            if found:
                assert head.startswith(b"HTTP/1.1 101"), head
                self.opened.set_result(None)
            self._unread = rest if found else data
            return
        at = 0
        while len(data) - at >= 2:
            begin, length = at + 2, data[at + 1]
            if length >= 126:
                begin += 2 if length == 126 else 8
                length = int.from_bytes(data[at + 2 : begin])
            if begin + length > len(data):
                break
            self._received(data[at] & 0xF, data[begin : begin + length])
            at = begin + length
        self._unread = data[at:]

    def _received(self, opcode, payload):
        if opcode == BINARY:
            frame = msgpack.unpackb(payload)
            self._waiting.pop(frame.get("id"), self.on_event)(frame)
        elif opcode == TEXT:
            self.on_event(payload)
        elif opcode == CLOSE:
            self.closed = True
        elif opcode == PING:
            self.write(PONG, payload)

    def write(self, opcode, payload, times=1):
        size = len(payload)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        self.transport.write((bytes([0x80 | opcode]) + length + bytes(4) + payload) * times)


def checked(reply):
    if reply["type"] == "error":
        raise Refused(reply)
    return reply


async def in_batches(count, make, size=100):
    """`await make(n)` for each n below `count`, a batch at a time."""
    made = []
    for first in range(0, count, size):
        made += await asyncio.gather(*map(make, range(first, min(first + size, count))))
    return made
