"""What each topic's methods stand on: requests, events, and subscriptions that last."""

import asyncio
from collections.abc import Awaitable, Callable
from secrets import token_urlsafe
from typing import Any, TypeVar, overload

from freecell_protocol import Message, Request
from freecell_protocol.errors import ArenaError
from freecell_sdk.backoff import Backoff
from freecell_sdk.connection import Connection
from freecell_sdk.errors import PASSING
from freecell_sdk.streams import BUFFER, Stop, Stream

_Event = TypeVar("_Event", bound=Message)


def new_key() -> str:
    """For a request's `key`, which makes it safe to send again."""
    return token_urlsafe(12)


class Topic(Connection):
    def on(self, kind: type[_Event], listener: Callable[[_Event], object]) -> Stop:
        """Call `listener` with each event of a kind. Replies are not events."""
        return self._event_listeners.add(lambda event: isinstance(event, kind) and listener(event))

    @overload
    def events(self, *, buffer: int = BUFFER) -> Stream[Message]: ...
    @overload
    def events(self, kind: type[_Event], *, buffer: int = BUFFER) -> Stream[_Event]: ...
    def events(self, kind: type[Message] = Message, *, buffer: int = BUFFER) -> Stream[Any]:
        """The events of a kind from now on, or all of them."""
        return self._stream(lambda listener: self.on(kind, listener), buffer)

    def on_reconnect(
        self,
        renew: Callable[[], Awaitable[object]],
        refused: Callable[[ArenaError], object] = lambda error: None,
    ) -> Stop:
        """Await `renew()` after each reconnection, again and again while its failure may pass."""
        running: asyncio.Task[None] | None = None

        async def persist() -> None:
            backoff = Backoff()
            while True:
                try:
                    await renew()
                    return
                except PASSING as error:
                    await backoff.wait(error)
                except ArenaError as error:
                    refused(error)
                    return

        def changed(online: bool) -> None:
            nonlocal running
            if running:
                running.cancel()
            running = self._spawn(persist()) if online else None

        stop_listening = self.on_status(changed)

        def stop() -> None:
            stop_listening()
            changed(False)

        return stop

    async def _subscribe(
        self,
        request: Request[_Event],
        where: Callable[[_Event], bool] = lambda event: True,
        *,
        leave: Request[Any] | None = None,
    ) -> Stream[_Event]:
        """The reply to `request`, then the events of the reply's kind for which `where` holds.

        A reconnection sends the request again and yields its reply. Closing sends `leave`.
        """
        first = await self.request(request, retry=True)
        stream: Stream[_Event] = Stream()
        stream.put(first)

        async def renew() -> None:
            stream.put(await self.request(request))

        stream.on_close(
            self.on(type(first), lambda event: stream.put(event) if where(event) else None),
            self.on_reconnect(renew, stream.close),
            self.on_close(stream.close),
            lambda: self._send(leave) if leave else None,
        )
        return stream
