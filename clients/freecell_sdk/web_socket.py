"""One WebSocket: requests go out in order, and each reply finds whoever asked."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self, TypeAlias, TypeVar

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.typing import Subprotocol

from freecell_protocol import Message, Request
from freecell_protocol.catalogue import read_message
from freecell_protocol.encodings import MAX_REQUEST_BYTES, Encoding
from freecell_protocol.errors import ArenaError, BadRequest, Error, Unavailable
from freecell_protocol.games import Ack
from freecell_sdk.addresses import is_local, socket_url
from freecell_sdk.errors import Unreachable

_Reply = TypeVar("_Reply", bound=Message)
OnReply: TypeAlias = Callable[[Message | ArenaError], None]

_MAX_REPLY_BYTES = 64 * 1024 * 1024
_CLOSE_SECONDS = 1


class WebSocket:
    def __init__(
        self, socket: ClientConnection, encoding: Encoding, on_event: Callable[[Message], None]
    ) -> None:
        self._socket = socket
        self._encoding = encoding
        self._on_event = on_event
        self._last_id = 0
        self._waiting: dict[int, OnReply] = {}
        self._outgoing: asyncio.Queue[bytes] = asyncio.Queue()
        self._writer = asyncio.create_task(self._write())
        self._reader = asyncio.create_task(self._read())
        self.is_open = True

    @classmethod
    async def open(
        cls, address: str, encoding: Encoding, heartbeat: float, on_event: Callable[[Message], None]
    ) -> Self:
        try:
            socket = await connect(
                socket_url(address),
                subprotocols=[Subprotocol(encoding.subprotocol)],
                proxy=None if is_local(address) else True,
                compression=None,
                open_timeout=None,
                ping_interval=heartbeat,
                ping_timeout=heartbeat,
                close_timeout=_CLOSE_SECONDS,
                max_size=_MAX_REPLY_BYTES,
            )
        except InvalidStatus as error:
            status = f"{error.response.status_code} {error.response.reason_phrase}"
            raise Unreachable(f"{address} did not take the connection ({status})") from error
        except (OSError, EOFError, ImportError, WebSocketException) as error:
            raise Unreachable(f"No server answers at {address}") from error
        return cls(socket, encoding, on_event)

    def send(self, request: Request[Any], on_reply: OnReply) -> None:
        if not self.is_open:
            raise _lost()
        self._last_id += 1
        # Without its defaults, a request also suits a server that lacks a newer field.
        fields = request.model_dump(exclude_defaults=True)
        data = self._encoding.encode({**fields, "type": request.type, "id": self._last_id})
        if len(data) > MAX_REQUEST_BYTES:
            raise BadRequest(f"A request can hold at most {MAX_REQUEST_BYTES:,} bytes")
        self._waiting[self._last_id] = on_reply
        self._outgoing.put_nowait(data)

    async def request(self, request: Request[_Reply]) -> _Reply:
        answer: asyncio.Future[Any] = asyncio.get_running_loop().create_future()
        self.send(request, lambda reply: None if answer.done() else answer.set_result(reply))
        reply: _Reply | ArenaError = await answer
        if isinstance(reply, ArenaError):
            raise reply
        return reply

    async def wait_closed(self) -> None:
        await asyncio.wait([self._reader])

    async def close(self) -> None:
        await self._socket.close()
        await self.wait_closed()

    def abort(self) -> None:
        self._socket.transport.abort()

    async def _write(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                await self._socket.send(await self._outgoing.get(), text=self._encoding.text)

    async def _read(self) -> None:
        try:
            with suppress(ConnectionClosed):
                while True:
                    if self._receive(await self._socket.recv(decode=False)):
                        # Whoever awaited that reply runs before the events that follow it.
                        await asyncio.sleep(0)
        finally:
            self.is_open = False
            self._writer.cancel()
            self.abort()
            while self._waiting:
                self._waiting.pop(next(iter(self._waiting)))(_lost())

    def _receive(self, data: bytes) -> bool:
        """Hand a frame on. Returns whether a task may be waiting for it."""
        on_reply, message = None, None
        with suppress(BadRequest, ValueError, TypeError):
            frame = self._encoding.decode(data)
            on_reply = self._waiting.pop(frame.get("id", 0), None)
            message = read_message(frame)
        if on_reply is None:
            if message:
                self._on_event(message)
        elif isinstance(message, Error):
            on_reply(ArenaError.from_message(message))
        else:
            on_reply(message or ArenaError("This release cannot read the server's reply"))
        return on_reply is not None and not isinstance(message, Ack)


def _lost() -> Unavailable:
    return Unavailable("The connection was lost")
