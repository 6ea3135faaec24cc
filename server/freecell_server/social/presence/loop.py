"""Work that is repeated only while there is any, so that an empty server sleeps."""

import asyncio
from collections.abc import Awaitable, Callable

from freecell_server.runtime.tasks import Tasks, report


class Loop:
    def __init__(
        self,
        tasks: Tasks,
        seconds: float,
        work: Callable[[], Awaitable[None]],
        is_wanted: Callable[[], bool],
    ) -> None:
        self._tasks, self._seconds, self._work, self._is_wanted = tasks, seconds, work, is_wanted
        self._task: asyncio.Task[None] | None = None

    def wake(self) -> None:
        if self._task is None or self._task.done():
            self._task = self._tasks.spawn(self._repeat())

    async def _repeat(self) -> None:
        while self._is_wanted():
            await asyncio.sleep(self._seconds)
            try:
                await self._work()
            except Exception as error:
                report(error)
