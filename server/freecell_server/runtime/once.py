"""Doing a piece of work once, however many ask for it at the same time."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, TypeVar

from freecell_server.runtime.tasks import Tasks

_Answer = TypeVar("_Answer")


class Once:
    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._running: dict[Hashable, asyncio.Task[Any]] = {}

    async def run(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, _Answer]]) -> _Answer:
        """Start `work`, or share the outcome of the run that is under way for `key`."""
        if key not in self._running:
            self._running[key] = self._tasks.spawn(work())
            self._running[key].add_done_callback(lambda _: self._running.pop(key))
        answer: _Answer = await asyncio.shield(self._running[key])
        return answer
