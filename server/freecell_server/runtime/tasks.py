"""Background work that ends with the server, sleeps while it is empty, and logs its failures."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

import structlog

from freecell_protocol.errors import ArenaError
from freecell_server.store import StoreUnavailable

log = structlog.get_logger()


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._closed = False
        #: Whether someone is connected.
        self.is_busy: Callable[[], bool] = lambda: True
        #: One for each repeated task, set while it has a reason to take another turn.
        self._alarms: list[asyncio.Event] = []

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        if self._closed:
            task.cancel()
        return task

    def every(
        self, seconds: float, work: Callable[[], Awaitable[object]], asleep: float | None = None
    ) -> None:
        """Repeat `work`, with a pause before each turn, whatever became of the last one.

        While nobody is connected it takes a turn only after a `stir`, or `asleep` seconds.
        """
        alarm = asyncio.Event()
        alarm.set()
        self._alarms.append(alarm)

        async def repeat() -> None:
            while True:
                await asyncio.sleep(seconds)
                if not alarm.is_set():
                    with suppress(TimeoutError):
                        async with asyncio.timeout(asleep and asleep - seconds):
                            await alarm.wait()
                if not self.is_busy():
                    alarm.clear()
                try:
                    await work()
                except Exception as error:
                    report(error)
                    alarm.set()

        self.spawn(repeat())

    def stir(self) -> None:
        """Something has happened: every repeated task takes at least one more turn."""
        for alarm in self._alarms:
            alarm.set()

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
