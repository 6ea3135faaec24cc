"""Background work that ends with the server and whose failures are logged."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

import structlog

from freecell_protocol.errors import ArenaError
from freecell_server.store import StoreUnavailable

log = structlog.get_logger()


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._closed = False

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        if self._closed:
            task.cancel()
        return task

    def every(self, seconds: float, work: Callable[[], Awaitable[object]]) -> None:
        """Repeat `work`, with a pause before each turn, whatever became of the last one."""

        async def repeat() -> None:
            while True:
                await asyncio.sleep(seconds)
                try:
                    await work()
                except Exception as error:
                    report(error)

        self.spawn(repeat())

    async def close(self) -> None:
        self._closed = True
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            report(error)


def report(error: BaseException, **context: object) -> bool:
    """Log a fault, and say whether it was one. A refusal or an absent Redis is not."""
    if isinstance(error, StoreUnavailable | ArenaError):
        return False
    log.error("unexpected error", exc_info=error, **context)
    return True
