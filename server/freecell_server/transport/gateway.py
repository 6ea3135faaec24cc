"""The listening side: it admits connections, keeps them honest, and sees them off."""

import asyncio
import random
import socket
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from http import HTTPStatus
from ipaddress import ip_address
from typing import cast

import structlog
import uvicorn
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import Receive, Scope, Send
from uvicorn.server import ServerState
from websockets import http11
from websockets.frames import CloseCode

from freecell_protocol.errors import RateLimited
from freecell_server.runtime import metrics
from freecell_server.runtime.problems import note_problem
from freecell_server.runtime.tasks import Tasks
from freecell_server.runtime.time_shares import charge_spawned_tasks
from freecell_server.settings import Settings
from freecell_server.store import Store, StoreUnavailable
from freecell_server.store.keys.shared import HEALTH
from freecell_server.store.keys.tags import DAY_MS
from freecell_server.transport import limits
from freecell_server.transport.addresses import client_address, is_proxy, origin_allowed
from freecell_server.transport.connection import Connection
from freecell_server.transport.http import HttpRequest, Routes, error_reply, text_reply
from freecell_server.transport.http_connection import KEEP_ALIVE_SECONDS, HttpConnection, Leave
from freecell_server.transport.session import Interest, Requests, Session
from freecell_words import Phrase

_UNDECLARED_PROXY = Phrase(
    "health.proxy",
    "Requests come through {address}. If that is your proxy, all visitors share its limits until "
    "you name it in FREECELL_TRUSTED_PROXIES (--trusted-proxies).",
)
_CROWDED = Phrase("address.too_many_connections", "Too many connections from here")

log = structlog.get_logger()

CHECK_SECONDS = 5
_CHECK_SLICE = 200
_BACKLOG = 4096
_DRAIN_SECONDS_PER_CONNECTION = 0.02


class _Seat(Interest):
    """A connection's place among those that its address may have."""

    __slots__ = ("_address",)

    def __init__(self, address: limits.AddressUse) -> None:
        self._address = address
        address.connections += 1
        metrics.CONNECTIONS.inc()

    def close(self) -> None:
        metrics.CONNECTIONS.dec()
        self._address.connections -= 1


class Gateway:
    def __init__(
        self, settings: Settings, store: Store, tasks: Tasks, requests: Requests, routes: Routes
    ) -> None:
        self._settings = settings
        self._store = store
        self._tasks = tasks
        self._requests = requests
        self._addresses: defaultdict[str, limits.AddressUse] = defaultdict(limits.AddressUse)
        self._draining = False
        self._has_named_proxy = False
        self._http = ServerState()
        #: The WebSockets. Until its handshake, each was one of `http_connections`.
        self.connections: set[Connection] = set()
        routes.get["/healthz"] = self._health
        routes.get["/ws"] = _upgrade_required
        self._router = routes.router()

    @property
    def http_connections(self) -> set[HttpConnection]:
        return cast(set[HttpConnection], self._http.connections)

    @asynccontextmanager
    async def listening(self, sock: socket.socket) -> AsyncIterator[None]:
        """uvicorn serves each connection, and hands over those that ask to be a WebSocket."""
        config = uvicorn.Config(
            self._serve,
            interface="asgi3",
            http=HttpConnection,
            ws=cast(type[Connection], lambda **_: Connection(self)),
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            proxy_headers=False,
            log_config=None,
            access_log=False,
        )
        config.load()
        if self._settings.rate_limits:
            charge_spawned_tasks()
        listener = await asyncio.get_running_loop().create_server(
            partial(HttpConnection, config, self._http, self._admit), sock=sock, backlog=_BACKLOG
        )
        self._tasks.every(CHECK_SECONDS, self.check_connections, asleep=CHECK_SECONDS)
        try:
            yield
        finally:
            listener.close()
            for connection in self._all_connections():
                connection.abort("shutdown")
            await asyncio.sleep(0)  # lets the connections hear that they are closed
            for answering in self._http.tasks:
                answering.cancel()

    def requested(self, connection: Connection, request: http11.Request) -> None:
        self._tasks.stir()
        forwarded = request.headers.get_all("X-Forwarded-For")
        address = self._sender(connection.peer, forwarded)
        if refusal := self._refuse_socket(request, address):
            connection.refuse(refusal)
        elif encoding := connection.upgrade(request):
            shared = self._addresses[address]
            connection.time_share = shared.time_share if self._settings.rate_limits else None
            connection.receiver = session = Session(
                connection,
                encoding,
                address,
                self._requests,
                self._tasks,
                connection.time_share,
            )
            session.follow("seat", _Seat(shared))

    async def check_connections(self) -> None:
        for count, connection in enumerate(self._all_connections(), start=1):
            if connection in self.connections or connection in self.http_connections:
                connection.check_alive(time.monotonic())
            if count % _CHECK_SLICE == 0:
                await asyncio.sleep(0)
        for address in [address for address, shared in self._addresses.items() if shared.is_idle()]:
            del self._addresses[address]

    async def drain(self) -> None:
        """Turn newcomers away, and send the clients elsewhere a few at a time."""
        self._draining = True
        leaving = [connection for connection in self.connections if connection.receiver]
        random.shuffle(leaving)
        seconds = min(self._settings.drain_seconds, len(leaving) * _DRAIN_SECONDS_PER_CONNECTION)
        began = time.monotonic()
        for count, connection in enumerate(leaving):
            await asyncio.sleep(began + seconds * count / len(leaving) - time.monotonic())
            connection.close(CloseCode.SERVICE_RESTART, "This server is restarting")
        deadline = time.monotonic() + 1
        while self._has_sessions() and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    def _has_sessions(self) -> bool:
        return any(shared.connections for shared in self._addresses.values())

    def _all_connections(self) -> list[Connection | HttpConnection]:
        return [*self.connections, *self.http_connections]

    def _admit(self, peer: str) -> Leave | None:
        """A proxy's connections are everyone's: only their handshakes say whose each is."""
        if not self._settings.rate_limits or is_proxy(peer, self._settings.trusted_proxies):
            return lambda: None
        shared = self._addresses[client_address(peer, (), ())]
        is_full = shared.http_connections >= limits.HTTP_CONNECTIONS_PER_ADDRESS
        if is_full or not shared.openings.take():
            return None
        shared.http_connections += 1
        return shared.leave_http

    def _refuse_socket(self, request: http11.Request, address: str) -> Response | None:
        headers = {name.lower(): value for name, value in request.headers.raw_items()}
        if request.path.partition("?")[0] != "/ws":
            return text_reply("The WebSocket is at /ws\n", HTTPStatus.NOT_FOUND)
        if not origin_allowed(
            headers.get("origin"), headers.get("host"), self._settings.public_url
        ):
            return text_reply("Pages of other sites may not connect\n", HTTPStatus.FORBIDDEN)
        if self._draining:
            return text_reply("This server is restarting\n", HTTPStatus.SERVICE_UNAVAILABLE)
        shared = self._addresses[address]
        is_full = shared.connections >= limits.CONNECTIONS_PER_ADDRESS
        if self._settings.rate_limits and (is_full or not shared.openings.take()):
            return error_reply(RateLimited(_CROWDED(), retry_ms=5000))
        return None

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Every HTTP request passes here, and is charged to its address."""
        scope["path"] = scope["raw_path"].decode()  # see `HttpRequest.path`
        peer = scope["client"][0] if scope["client"] else ""
        scope["address"] = self._sender(peer, Headers(scope=scope).getlist("x-forwarded-for"))
        use = self._addresses[scope["address"]] if self._settings.rate_limits else None
        scope["address_use"] = use
        with suppress(asyncio.CancelledError):  # at shutdown, which uvicorn would log as a fault
            if use is None:
                await self._router(scope, receive, send)
            elif use.time_share.waiters >= limits.MOST_WAITING:
                await error_reply(limits.too_fast())(scope, receive, send)
            else:
                await use.time_share.turn()
                await use.time_share.metered(self._router(scope, receive, send))
        if scope["path"] != "/healthz":
            self._tasks.stir()

    def _sender(self, peer: str, forwarded_for: list[str]) -> str:
        trusted = self._settings.trusted_proxies
        if forwarded_for and not self._has_named_proxy and not is_proxy(peer, trusted):
            self._has_named_proxy = True
            advice = _UNDECLARED_PROXY(address=peer)
            log.warning("proxy_not_declared", advice=str(advice))
            if not ip_address(peer).is_global:  # or any visitor could ask the owner for trust
                until_ms = round(time.time() * 1000) + DAY_MS
                self._tasks.spawn(note_problem(self._store, "proxy", advice, until_ms))
        return client_address(peer, forwarded_for, trusted)

    async def _health(self, request: HttpRequest) -> Response:
        if self._draining:
            return text_reply("draining\n", HTTPStatus.SERVICE_UNAVAILABLE)
        try:
            # A write, since a Redis that is full or has become a replica still answers reads.
            await self._store.call("SET", HEALTH, 1, "PX", 1000)
        except StoreUnavailable:
            return text_reply("Redis is unavailable\n", HTTPStatus.SERVICE_UNAVAILABLE)
        return text_reply("ok\n")


async def _upgrade_required(request: HttpRequest) -> Response:
    reply = text_reply("This address takes a WebSocket\n", HTTPStatus.UPGRADE_REQUIRED)
    reply.headers["Upgrade"] = "websocket"
    return reply
