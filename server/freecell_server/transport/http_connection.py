"""A connection while it speaks HTTP: uvicorn's, with the limits that uvicorn lacks."""

import asyncio
import logging
import time
from collections.abc import Callable
from email.utils import formatdate
from http import HTTPStatus
from typing import Any, TypeAlias, cast

from uvicorn import Config
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.server import ServerState

from freecell_server.runtime import metrics

#: An idle connection is closed after this long.
KEEP_ALIVE_SECONDS = 20
#: For a request's head to arrive, and again for its body and its answer to pass.
EXCHANGE_SECONDS = 30

_LONGEST_LINE = 8192
_MOST_HEADERS = 128
_MOST_HEAD_BYTES = 64 * 1024

# uvicorn warns of each malformed request, with which anyone could fill the log.
logging.getLogger("uvicorn.error").setLevel(logging.ERROR)

#: Gives back a connection's place among those that its address may have.
Leave: TypeAlias = Callable[[], None]


class _StopParsing(Exception):
    """Raised in a callback of the parser, which then gives up on the connection."""


class HttpConnection(HttpToolsProtocol):
    _waiting_since = 0.0
    _leave: Leave | None = None
    #: What has come since the last answer, bodies aside.
    _head_bytes = 0

    def __init__(
        self, config: Config, state: ServerState, admit: Callable[[str], Leave | None]
    ) -> None:
        """`admit` takes the peer's address, and returns None if it may not connect."""
        super().__init__(config, state, {})
        self._admit = admit

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._waiting_since = time.monotonic()
        self._leave = self._admit(self.client[0] if self.client else "")
        if not self._leave:
            self.abort("crowding")

    def connection_lost(self, exc: Exception | None) -> None:
        self._give_up_place()
        super().connection_lost(exc)

    def check_alive(self, now: float) -> None:
        scope = cast(dict[str, Any], self.cycle.scope) if self._is_answering() else {}
        if now - self._waiting_since > scope.get("exchange_seconds", EXCHANGE_SECONDS):
            self.abort("lingering")

    def abort(self, reason: str) -> None:
        metrics.DROPPED.labels(reason).inc()
        self.transport.abort()

    def data_received(self, data: bytes) -> None:
        self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes > _MOST_HEAD_BYTES:
            self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE)

    def on_message_begin(self) -> None:
        # uvicorn would queue pipelined requests without bound. We answer the first and close,
        # after which HTTP has the client send the others again.
        if self._is_answering():
            raise _StopParsing
        super().on_message_begin()

    def on_url(self, url: bytes) -> None:
        super().on_url(url)
        if len(self.url) > _LONGEST_LINE:
            self._refuse(HTTPStatus.REQUEST_URI_TOO_LONG)
            raise _StopParsing

    def on_header(self, name: bytes, value: bytes) -> None:
        super().on_header(name, value)
        if len(name) + len(value) > _LONGEST_LINE or len(self.headers) > _MOST_HEADERS:
            self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE)
            raise _StopParsing

    def on_headers_complete(self) -> None:
        self._waiting_since = time.monotonic()
        self.server_state.default_headers = [(b"date", formatdate(usegmt=True).encode())]
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes -= len(body)
        super().on_body(body)

    def on_response_complete(self) -> None:
        self._waiting_since, self._head_bytes = time.monotonic(), 0
        super().on_response_complete()

    def handle_websocket_upgrade(self) -> None:
        self._give_up_place()
        super().handle_websocket_upgrade()
        del self.parser  # it refers back to us: free both without a collection

    def send_400_response(self, msg: str) -> None:
        self._refuse(HTTPStatus.BAD_REQUEST)

    def _give_up_place(self) -> None:
        if leave := self._leave:
            self._leave = None
            leave()

    def _is_answering(self) -> bool:
        return self.cycle is not None and not self.cycle.response_complete

    def _refuse(self, status: HTTPStatus) -> None:
        """Take no more from this client. A whole request that came before still gets its answer."""
        if self._is_answering() and not self.cycle.more_body:
            self.cycle.keep_alive = False
            self.flow.pause_reading()
        elif not self.transport.is_closing():
            head = f"HTTP/1.1 {status.value} {status.phrase}\r\n"
            self.transport.write(f"{head}content-length: 0\r\nconnection: close\r\n\r\n".encode())
            self.transport.close()
