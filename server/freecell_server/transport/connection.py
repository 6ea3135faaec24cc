"""One WebSocket, driven through websockets' sans-I/O layer so that it needs no task."""

import asyncio
import logging
import socket
import time
from email.utils import formatdate
from functools import partial
from http import HTTPStatus
from typing import Protocol, cast

from starlette.responses import Response
from websockets import http11
from websockets.datastructures import Headers
from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import State
from websockets.server import ServerProtocol
from websockets.typing import Subprotocol

from freecell_protocol.encodings import ENCODINGS, MAX_REQUEST_BYTES, Encoding
from freecell_server.runtime import metrics
from freecell_server.runtime.time_shares import TimeShare
from freecell_server.transport.short_frames import least_size, read_short

#: Without a cap, the kernel would hide megabytes that a stalled reader has not taken.
_KERNEL_SEND_BUFFER = 32 * 1024
_CONGESTED_BYTES = 32 * 1024
_MOST_UNSENT_BYTES = 512 * 1024
#: One read can hold thousands of frames. After about this many, other connections get a turn.
_FRAMES_A_TURN = 100
_PARSE_BYTES = 2048

STALLED_SECONDS = 10
_QUIET_BEFORE_PING_SECONDS = 20
_SILENT_SECONDS = 60
#: For a closing handshake.
_LINGER_SECONDS = 30

_SUBPROTOCOLS = [Subprotocol(name) for name in ENCODINGS]
# The library logs every connection, and at debug level the frames with their tokens.
_LIBRARY_LOG = logging.getLogger("freecell.websockets")
_LIBRARY_LOG.setLevel(logging.WARNING)


class Receiver(Protocol):
    def receive(self, data: bytes, is_text: bool) -> None: ...
    def receive_other(self) -> None:
        """A frame that is no whole message has come: a ping, a pong or a fragment."""

    def relieved(self) -> None: ...
    def closed(self) -> None: ...


class Acceptor(Protocol):
    connections: set["Connection"]

    def requested(self, connection: "Connection", request: http11.Request) -> None: ...


class Connection(asyncio.Protocol):
    def __init__(self, acceptor: Acceptor) -> None:
        self._acceptor = acceptor
        self._protocol = ServerProtocol(
            subprotocols=_SUBPROTOCOLS, max_size=MAX_REQUEST_BYTES, logger=_LIBRARY_LOG
        )
        self._fragments: Frame | None = None
        #: Bytes that the library has been given, and has not yet made a frame of.
        self._unparsed = 0
        self._heard_at = time.monotonic()
        self._congested_at = 0.0
        self._open = False
        self._lost = False
        #: The socket is read while the receiver wants more, and no earlier read awaits its turn.
        self._wants_more = True
        self._is_behind = False
        self.receiver: Receiver | None = None
        #: Its address's, where limits apply.
        self.time_share: TimeShare | None = None
        #: Whether the client is reading more slowly than it is written to.
        self.congested = False

    @property
    def peer(self) -> str:
        return str((self._transport.get_extra_info("peername") or ("",))[0])

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(high=_CONGESTED_BYTES)
        self._acceptor.connections.add(self)

    def data_received(self, data: bytes) -> None:
        between_messages = self._open and not self._unparsed and not self._fragments
        must_wait = self.time_share and self.time_share.has_had_turn()
        if between_messages and self.receiver and not must_wait and (message := read_short(data)):
            self._heard_at = time.monotonic()
            self.receiver.receive(*message)
        else:
            self._parse_in_turns(data)

    def _parse_in_turns(self, data: bytes) -> None:
        frames = done = 0
        share = self.time_share
        while done < len(data) and frames < _FRAMES_A_TURN and not self._lost:
            if share and share.has_had_turn():
                break
            began = time.thread_time()
            frames += self._parse(data[done : done + _PARSE_BYTES])
            done += _PARSE_BYTES
            if share:
                share.charge(time.thread_time() - began)
        self._is_behind = done < len(data) and not self._lost
        if self._is_behind and share and share.has_had_turn():
            share.at_next_turn(partial(self._parse_in_turns, data[done:]))
        elif self._is_behind:
            asyncio.get_running_loop().call_soon(self._parse_in_turns, data[done:])
        self.set_reading(self._wants_more)

    def _parse(self, data: bytes) -> int:
        """Returns how many frames it completed."""
        protocol = self._protocol
        protocol.receive_data(data)
        self._unparsed += len(data)
        for event in (events := protocol.events_received()):
            if isinstance(event, http11.Request):
                self._unparsed = 0  # a client waits for the answer before it sends more
                self._acceptor.requested(self, event)
            elif isinstance(event, Frame) and self._open:
                self._unparsed -= least_size(event)
                self._heard_at = time.monotonic()
                self._frame_received(event)
        if protocol.writes:
            self._flush()
        return len(events)

    def connection_lost(self, exc: Exception | None) -> None:
        self._acceptor.connections.discard(self)
        self._open, self._lost = False, True
        receiver, self.receiver = self.receiver, None
        if receiver:
            receiver.closed()
        # The parser is a generator that refers to its protocol: free both without a collection.
        self._protocol.parser.close()

    def pause_writing(self) -> None:
        self.congested, self._congested_at = True, time.monotonic()

    def resume_writing(self) -> None:
        self.congested = False
        if self.receiver:
            asyncio.get_running_loop().call_soon(self.receiver.relieved)

    def upgrade(self, request: http11.Request) -> Encoding | None:
        """Answer a WebSocket handshake. Returns the encoding agreed on, or None if it failed."""
        self._protocol.send_response(self._protocol.accept(request))
        request.headers.clear()  # the parser keeps the request for as long as the connection lasts
        self._open = self._protocol.state is State.OPEN
        self._flush()
        if not self._open:
            return None
        self._transport.get_extra_info("socket").setsockopt(
            socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_SEND_BUFFER
        )
        return ENCODINGS[str(self._protocol.subprotocol)]

    def refuse(self, reply: Response) -> None:
        """Turn a WebSocket handshake down."""
        status = HTTPStatus(reply.status_code)
        headers = Headers(reply.headers.items(), Date=formatdate(usegmt=True), Connection="close")
        body = bytes(reply.body)
        self._protocol.send_response(http11.Response(status.value, status.phrase, headers, body))
        self._flush()

    def write(self, wire_bytes: bytes) -> None:
        """Send a whole frame. Never waits: a reader that has stalled is cut off."""
        if not self._open or self._transport.is_closing():
            return
        if self.congested and self._transport.get_write_buffer_size() > _MOST_UNSENT_BYTES:
            self.abort("stalled")
        else:
            self._transport.write(wire_bytes)

    def set_reading(self, reading: bool) -> None:
        self._wants_more = reading
        if self._transport.is_closing():
            return
        if reading and not self._is_behind:
            self._transport.resume_reading()
        else:
            self._transport.pause_reading()

    def close(self, code: CloseCode, reason: str) -> None:
        if self._open and self._protocol.state is State.OPEN:
            self._open = False
            self._protocol.send_close(code, reason)
            self.set_reading(True)
            self._flush()

    def fail(self, code: CloseCode, reason: str) -> None:
        """Close without a handshake. Whatever else the client sends is thrown away unparsed."""
        if self._open:
            self._open = False
            self._protocol.fail(code, reason)
            self.set_reading(True)
            self._flush()

    def abort(self, reason: str) -> None:
        metrics.DROPPED.labels(reason).inc()
        self._open = False
        self._transport.abort()

    def check_alive(self, now: float) -> None:
        quiet = now - self._heard_at
        if not self._open:
            if quiet > _LINGER_SECONDS:
                self.abort("lingering")
        elif self.congested and now - self._congested_at > STALLED_SECONDS:
            self.abort("stalled")
        elif quiet > _SILENT_SECONDS:
            self.abort("silent")
        elif quiet > _QUIET_BEFORE_PING_SECONDS:
            self._protocol.send_ping(b"")
            self._flush()

    def _frame_received(self, frame: Frame) -> None:
        opcode = frame.opcode
        if self.receiver and (not frame.fin or opcode in (Opcode.PING, Opcode.PONG)):
            self.receiver.receive_other()
        if opcode is Opcode.CONT and self._fragments:
            first = self._fragments
            frame = Frame(first.opcode, b"".join((first.data, frame.data)), frame.fin)
        elif opcode is not Opcode.TEXT and opcode is not Opcode.BINARY:
            return
        self._fragments = None if frame.fin else frame
        if frame.fin and self.receiver:
            self.receiver.receive(bytes(frame.data), frame.opcode is Opcode.TEXT)

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            if self._transport.is_closing():
                return
            if not data:
                # Closing outright would reset a client that is still sending, and hide the reason.
                self._open = False
                self._transport.write_eof()
            elif self._open:
                self.write(data)
            else:
                self._transport.write(data)
