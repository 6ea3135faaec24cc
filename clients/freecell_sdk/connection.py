"""A player's connection, which outlives the sockets under it."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Coroutine, Generator, Sequence
from contextlib import suppress
from typing import Any, Self, TypeVar

from freecell_protocol import Message, Request
from freecell_protocol.encodings import Encoding
from freecell_protocol.errors import ArenaError
from freecell_protocol.session import Hello, PlayerInfo, Welcome
from freecell_sdk.addresses import server_address
from freecell_sdk.backoff import Backoff
from freecell_sdk.errors import PASSING, Unreachable
from freecell_sdk.lasting import Lasting
from freecell_sdk.streams import Listeners, Stop, report
from freecell_sdk.web_socket import OnReply, WebSocket

_Reply = TypeVar("_Reply", bound=Message)


class Connection(Lasting):
    #: The server's latest greeting.
    welcome: Welcome

    def __init__(
        self,
        urls: Sequence[str],
        hello: Hello,
        encoding: Encoding,
        patience: float,
        heartbeat: float,
    ) -> None:
        if not urls:
            raise ValueError("Give at least one server's address")
        super().__init__()
        self._addresses = deque(server_address(url) for url in urls)
        self._hello = hello
        self._encoding = encoding
        self._patience = patience
        self._heartbeat = heartbeat
        self._socket: WebSocket | None = None
        self._clock_offset_ms = 0.0
        self._tasks: set[asyncio.Task[None]] = set()
        self._status_changed = asyncio.Event()
        self._event_listeners: Listeners[Message] = Listeners()
        self._status_listeners: Listeners[bool] = Listeners()

    @property
    def player(self) -> PlayerInfo:
        return self.welcome.player

    @property
    def token(self) -> str:
        """Give it to `connect` to come back as the same player. Keep it secret."""
        return self.welcome.token

    @property
    def url(self) -> str:
        """The address of the server in use."""
        return self._addresses[0]

    @property
    def online(self) -> bool:
        return not self.closed and self._socket is not None and self._socket.is_open

    @property
    def now_ms(self) -> int:
        """The server's clock, as near as this client knows it."""
        return round(time.monotonic() * 1000 + self._clock_offset_ms)

    def link_to(self, path: str) -> str:
        """The address to share for one of the server's pages, such as `/race/ID`."""
        return (self.welcome.public_url or self.url) + path

    async def request(self, request: Request[_Reply], *, retry: bool = False) -> _Reply:
        """Send any request and return its reply, or raise its refusal.

        `retry` is for requests that are safe to repeat: they are sent again after a lost
        connection, `unavailable` or `rate_limited`, for as long as the client's patience lasts.
        """
        deadline, backoff = time.monotonic() + self._patience, Backoff()
        while True:
            try:
                reply = await (await self._open_socket(deadline)).request(request)
            except PASSING as error:
                pause = backoff.next_pause(error)
                if not retry or self.closed or time.monotonic() + pause > deadline:
                    raise
                await asyncio.sleep(pause)
            else:
                if isinstance(reply, Welcome):
                    self._greeted(reply)
                return reply

    def on_status(self, listener: Callable[[bool], object]) -> Stop:
        """Call `listener(online)` when the connection is lost, and when it is back."""
        return self._status_listeners.add(listener)

    async def close(self) -> None:
        """Leave at once. To be sure of a game's last moves, `await game.stored()` first."""
        self._end(None)
        await asyncio.gather(*self._tasks - {asyncio.current_task()}, return_exceptions=True)
        if self._socket:
            await self._socket.close()

    async def __aenter__(self) -> Self:
        if self._socket is None:
            await self._connect()
            self._spawn(self._stay_connected())
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    def __await__(self) -> Generator[Any, None, Self]:
        return self.__aenter__().__await__()

    def _send(self, request: Request[Any], on_reply: OnReply = lambda reply: None) -> None:
        """Send without waiting. While offline this does nothing."""
        if self._socket and self.online:
            self._socket.send(request, on_reply)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run something in the background, until the client closes."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            report(error)

    def _greeted(self, welcome: Welcome) -> None:
        self.welcome = welcome
        self._hello = Hello(token=welcome.token)
        self._set_clock(welcome.now_ms)

    def _set_clock(self, now_ms: int) -> None:
        self._clock_offset_ms = now_ms - time.monotonic() * 1000

    async def _open_socket(self, deadline: float) -> WebSocket:
        while not (self._socket and self.online):
            if self.closed:
                raise self._failure or Unreachable("This client is closed")
            self._status_changed.clear()
            try:
                async with asyncio.timeout(deadline - time.monotonic()):
                    await self._status_changed.wait()
            except TimeoutError:
                raise Unreachable(f"No server answers at {self.url}") from None
        return self._socket

    async def _connect(self) -> None:
        """Try each address once."""
        for _ in range(len(self._addresses) - 1):
            with suppress(*PASSING):
                return await self._greet()
            self._addresses.rotate(-1)
        return await self._greet()

    async def _greet(self) -> None:
        socket = None
        try:
            async with asyncio.timeout(self._heartbeat):
                tell = self._event_listeners.tell
                socket = await WebSocket.open(self.url, self._encoding, self._heartbeat, tell)
                self._greeted(await socket.request(self._hello))
                self._socket = socket
        except TimeoutError:
            raise Unreachable(f"No server answers at {self.url}") from None
        finally:
            if socket and socket is not self._socket:
                socket.abort()

    async def _stay_connected(self) -> None:
        backoff = Backoff()
        while self._socket:
            since = time.monotonic()
            await self._socket.wait_closed()
            self._status_listeners.tell(False)
            if time.monotonic() - since > 1:
                backoff = Backoff()
            self._addresses.rotate(-1)
            failure = None
            while not self.online:
                await backoff.wait(failure)
                try:
                    await self._connect()
                except PASSING as error:
                    failure = error
                except ArenaError as refusal:
                    self._end(refusal)
                    return
            self._status_changed.set()
            self._status_listeners.tell(True)

    def _end(self, failure: ArenaError | None) -> None:
        if not self.closed:
            super()._end(failure)
            self._status_changed.set()
            for task in self._tasks - {asyncio.current_task()}:
                task.cancel()
