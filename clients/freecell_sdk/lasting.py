"""What a client, a game and a race share: each lasts until it is closed or fails."""

from collections.abc import Callable
from typing import TypeVar

from freecell_protocol.errors import ArenaError
from freecell_sdk.streams import BUFFER, Listeners, Stop, Stream

_Item = TypeVar("_Item")


class Lasting:
    def __init__(self) -> None:
        self.closed = False
        self._failure: ArenaError | None = None
        #: What to stop listening to at the end.
        self._stops: list[Stop] = []
        self._close_listeners: Listeners[ArenaError | None] = Listeners()

    def on_close(self, listener: Callable[[ArenaError | None], object]) -> Stop:
        """Call `listener` at the end: with None, or with why this cannot go on."""
        return self._close_listeners.add(listener)

    def _stream(
        self, listen: Callable[[Callable[[_Item], object]], Stop], buffer: int = BUFFER
    ) -> Stream[_Item]:
        """What `listen` tells its listener, until the end."""
        stream: Stream[_Item] = Stream(buffer)
        stream.on_close(listen(stream.put), self.on_close(stream.close))
        if self.closed:
            stream.close(self._failure)
        return stream

    def _end(self, failure: ArenaError | None) -> None:
        if not self.closed:
            self.closed, self._failure = True, failure
            while self._stops:
                self._stops.pop()()
            self._close_listeners.tell(failure)
