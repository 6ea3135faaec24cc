"""The listening side: it admits connections, keeps them honest, and sees them off."""

import asyncio
import random
import time
from collections import Counter
from http import HTTPStatus

from websockets import http11
from websockets.frames import CloseCode

from freecell_protocol.errors import RateLimited
from freecell_server.runtime import metrics
from freecell_server.runtime.tasks import Tasks
from freecell_server.settings import Settings
from freecell_server.store import Store, StoreUnavailable
from freecell_server.store.keys.shared import HEALTH
from freecell_server.transport import limits
from freecell_server.transport.addresses import client_address, origin_allowed
from freecell_server.transport.connection import Connection
from freecell_server.transport.http import HttpRequest, Routes, error_reply, text_reply
from freecell_server.transport.session import Interest, Requests, Session
from freecell_web.replies import Reply

CHECK_SECONDS = 5
_CHECK_SLICE = 200
_DRAIN_SECONDS_PER_CONNECTION = 0.02


class _Seat(Interest):
    """A connection's place among those that its address may have."""

    __slots__ = ("_address", "_seats")

    def __init__(self, seats: Counter[str], address: str) -> None:
        self._seats, self._address = seats, address
        seats[address] += 1
        metrics.CONNECTIONS.inc()

    def close(self) -> None:
        metrics.CONNECTIONS.dec()
        self._seats[self._address] -= 1
        if not self._seats[self._address]:
            del self._seats[self._address]


class Gateway:
    def __init__(
        self, settings: Settings, store: Store, tasks: Tasks, requests: Requests, routes: Routes
    ) -> None:
        self._settings = settings
        self._store = store
        self._tasks = tasks
        self._requests = requests
        self._routes = routes
        self._seats: Counter[str] = Counter()
        self._api_rates: dict[str, limits.TokenBucket] = {}
        self._draining = False
        self.connections: set[Connection] = set()
        if settings.rate_limits:
            routes.guards.insert(0, self._check_api_rate)

    def requested(self, connection: Connection, request: http11.Request) -> None:
        headers = {name.lower(): value for name, value in request.headers.raw_items()}
        forwarded = request.headers.get_all("X-Forwarded-For")
        address = client_address(connection.peer, forwarded, self._settings.trusted_proxies)
        asked = HttpRequest.of(request.path, headers, address)
        if asked.path != "/ws":
            self._tasks.spawn(self._serve(connection, request.method, asked))
        elif refusal := self._refuse_socket(asked):
            connection.respond(refusal)
        elif encoding := connection.upgrade(request):
            connection.receiver = session = Session(
                connection,
                encoding,
                address,
                self._requests,
                self._tasks,
                rate_limits=self._settings.rate_limits,
            )
            session.follow("seat", _Seat(self._seats, address))

    async def check_connections(self) -> None:
        for count, connection in enumerate(list(self.connections), start=1):
            if connection in self.connections:
                connection.check_alive(time.monotonic())
            if count % _CHECK_SLICE == 0:
                await asyncio.sleep(0)
        self._api_rates = {who: rate for who, rate in self._api_rates.items() if not rate.is_full()}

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
        while self._seats and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    def close(self) -> None:
        for connection in list(self.connections):
            connection.abort("shutdown")

    def _refuse_socket(self, request: HttpRequest) -> Reply | None:
        origin, host = request.headers.get("origin"), request.headers.get("host")
        if not origin_allowed(origin, host, self._settings.public_url):
            return text_reply("Pages of other sites may not connect\n", HTTPStatus.FORBIDDEN)
        if self._draining:
            return text_reply("This server is restarting\n", HTTPStatus.SERVICE_UNAVAILABLE)
        seats = self._seats[request.address]
        if self._settings.rate_limits and seats >= limits.CONNECTIONS_PER_ADDRESS:
            return error_reply(RateLimited("Too many connections from here", retry_ms=5000))
        return None

    async def _serve(self, connection: Connection, method: str, request: HttpRequest) -> None:
        if method not in ("GET", "HEAD"):
            reply = text_reply("Only GET and HEAD are served\n", HTTPStatus.METHOD_NOT_ALLOWED)
            reply.headers.append(("Allow", "GET, HEAD"))
        elif request.path == "/healthz":
            reply = await self._health()
        else:
            reply = await self._routes.answer(request)
        connection.respond(reply, with_body=method != "HEAD")

    async def _check_api_rate(self, request: HttpRequest) -> None:
        fresh = limits.TokenBucket(limits.API_REQUESTS_PER_SECOND, limits.API_REQUEST_BURST)
        if not self._api_rates.setdefault(request.address, fresh).take():
            raise RateLimited("Too many requests at once. Slow down", retry_ms=1000)

    async def _health(self) -> Reply:
        if self._draining:
            return text_reply("draining\n", HTTPStatus.SERVICE_UNAVAILABLE)
        try:
            # A write, since a Redis that is full or has become a replica still answers reads.
            await self._store.call("SET", HEALTH, 1, "PX", 1000)
        except StoreUnavailable:
            return text_reply("Redis is unavailable\n", HTTPStatus.SERVICE_UNAVAILABLE)
        return text_reply("ok\n")
