"""The two ways to hear of something: a callback, and an async iterator."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Generic, Self, TypeAlias, TypeVar

_Item = TypeVar("_Item")

#: Call it to hear no more.
Stop: TypeAlias = Callable[[], None]

BUFFER = 1000


class Listeners(Generic[_Item]):
    def __init__(self) -> None:
        self._listeners: dict[object, Callable[[_Item], object]] = {}

    def add(self, listener: Callable[[_Item], object]) -> Stop:
        key = object()
        self._listeners[key] = listener

        def stop() -> None:
            self._listeners.pop(key, None)

        return stop

    def tell(self, item: _Item) -> None:
        for key, listener in list(self._listeners.items()):
            try:
                if key in self._listeners:
                    listener(item)
            except Exception as error:
                # One faulty listener must not take the connection from the others.
                report(error)


def report(error: BaseException) -> None:
    context = {"message": "A FreeCell listener failed", "exception": error}
    asyncio.get_running_loop().call_exception_handler(context)


class Stream(Generic[_Item]):
    """Items for `async for`, kept from the moment it is made. `with` closes it.

    A reader that falls `buffer` items behind loses the oldest, which `missed` counts.
    """

    def __init__(self, buffer: int | None = BUFFER) -> None:
        self._items: deque[_Item] = deque(maxlen=buffer)
        self._ready = asyncio.Event()
        self._stops: list[Stop] = []
        self._error: Exception | None = None
        self.closed = False
        self.missed = 0

    def put(self, item: _Item) -> None:
        if not self.closed:
            self.missed += len(self._items) == self._items.maxlen
            self._items.append(item)
            self._ready.set()

    def on_close(self, *stops: Stop) -> None:
        self._stops += stops

    def close(self, error: Exception | None = None) -> None:
        """Take no more. The reader gets what is left, and then the error if there is one."""
        if not self.closed:
            self.closed, self._error = True, error
            self._ready.set()
            while self._stops:
                self._stops.pop()()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> _Item:
        while not self._items:
            if self.closed:
                raise self._error or StopAsyncIteration
            self._ready.clear()
            await self._ready.wait()
        return self._items.popleft()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
