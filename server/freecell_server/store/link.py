"""One connection to one Redis node, which batches its writes and mends itself."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

import hiredis
import structlog
from redis.exceptions import RedisError, ResponseError

from freecell_server.store.location import Address, Location

log = structlog.get_logger()

# Silence is counted in ticks and not in seconds: while this process is itself held up no ticks
# pass, so a reply that waits unread in the socket is not mistaken for a frozen Redis.
TICK_SECONDS = 0.25
TICKS_BEFORE_PING = 20
TICKS_BEFORE_GIVING_UP = 12
FIRST_RETRY_SECONDS = 0.02
LAST_RETRY_SECONDS = 0.3

INCOMPLETE = object()
pack: Callable[[tuple[Any, ...]], bytes] = hiredis.pack_command


class Link(asyncio.Protocol, ABC):
    """redis-py opens the connection (TLS, password, database); then we drive its transport."""

    def __init__(self, location: Location, address: Address, suspect: Callable[[], None]) -> None:
        self.address = address
        self.failure: str | None = None
        """Why the link is down. None while it is up, and during the first attempt to connect."""
        self._location = location
        self._suspect_topology = suspect
        self._loop = asyncio.get_running_loop()
        self._transport: asyncio.Transport | None = None
        self._reader: hiredis.Reader
        self._outgoing: list[bytes] = []
        self._silent_ticks = 0
        #: The next tick while a reply is awaited, and otherwise the next ping.
        self._timer: asyncio.TimerHandle | None = None
        self._ticking = False
        self._dropped = asyncio.Event()
        self._closed = False  # cancelling is not enough: on Python 3.11 redis-py can swallow it
        self._task = self._loop.create_task(self._keep_connected())

    @abstractmethod
    def _read_replies(self) -> None: ...

    @abstractmethod
    def _awaits_reply(self) -> bool: ...

    @abstractmethod
    def _ping(self) -> None: ...

    @abstractmethod
    def _opened(self) -> None: ...

    @abstractmethod
    def _lost(self) -> None: ...

    def close(self) -> asyncio.Task[None]:
        """Stop at once. The task that is returned ends when the connection has been released."""
        self._closed = True
        self._drop("the connection was closed")
        self._task.cancel()
        return self._task

    def data_received(self, data: bytes) -> None:
        self._silent_ticks = 0
        self._reader.feed(data)
        self._read_replies()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._transport is not None:
            self._drop("the connection was lost")

    def _write(self, command: bytes) -> None:
        if not self._outgoing:
            self._loop.call_soon(self._flush)
        self._outgoing.append(command)

    def _flush(self) -> None:
        if self._outgoing and self._transport is not None and not self._transport.is_closing():
            batch, self._outgoing = self._outgoing, []
            self._transport.write(b"".join(batch))
            if not self._ticking:
                self._silent_ticks = 0
                self._set_timer(ticking=True)

    def _drop(self, reason: str) -> None:
        self.failure = f"Redis at {self.address} is unavailable: {reason}"
        transport, self._transport = self._transport, None
        if transport is not None:
            transport.abort()
        if self._timer:
            self._timer.cancel()
        self._outgoing = []
        self._dropped.set()
        self._lost()

    async def _keep_connected(self) -> None:
        delay = FIRST_RETRY_SECONDS
        while not self._closed:
            connection = self._location.connection(self.address)
            try:
                await connection.connect()  # type: ignore[no-untyped-call]
                await connection.send_command("PING")  # refused while Redis loads its data
                await connection.read_response()
                if self._closed:
                    return
                assert connection._writer is not None
                self._adopt(connection._writer.transport)
                since = self._loop.time()
                await self._dropped.wait()
                log.warning("redis_link_lost", reason=self.failure)
                if self._loop.time() - since > 1:
                    delay = FIRST_RETRY_SECONDS
            except (RedisError, OSError) as error:
                self._drop(str(error))
            finally:
                await connection.disconnect(nowait=True)
            self._suspect_topology()
            await asyncio.sleep(delay)
            delay = min(delay * 2, LAST_RETRY_SECONDS)

    def _adopt(self, transport: Any) -> None:
        if transport.is_closing():
            raise ConnectionResetError("the connection was lost")
        if self.failure:
            log.info("redis_link_restored", address=str(self.address))
        self._reader = hiredis.Reader(
            replyError=ResponseError, encoding="utf-8", notEnoughData=INCOMPLETE
        )
        transport.set_protocol(self)
        self._transport, self.failure, self._silent_ticks = transport, None, 0
        self._dropped.clear()
        self._set_timer(ticking=False)
        self._opened()
        self._flush()

    def _set_timer(self, *, ticking: bool) -> None:
        if self._timer:
            self._timer.cancel()
        ticks, then = (1, self._tick) if ticking else (TICKS_BEFORE_PING, self._ping)
        self._ticking, self._timer = ticking, self._loop.call_later(ticks * TICK_SECONDS, then)

    def _tick(self) -> None:
        self._silent_ticks += 1
        if self._silent_ticks >= TICKS_BEFORE_GIVING_UP and self._awaits_reply():
            self._drop("it does not answer")
        else:
            self._set_timer(ticking=self._awaits_reply())
