"""Threads for the solver, which releases the GIL. Each kind of work has its own bounded queue."""

import asyncio
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from freecell_protocol.errors import Unavailable

_Answer = TypeVar("_Answer")


class Lane:
    def __init__(self, name: str, *, threads: int, most_queued: int, niceness: int = 0) -> None:
        self._threads = ThreadPoolExecutor(threads, name, _lower_priority, (niceness,))
        self._room = most_queued

    async def run(self, work: Callable[[], _Answer]) -> _Answer:
        if self._room == 0:
            raise Unavailable("The solver is busy. Try again in a moment", retry_ms=1000)
        self._room -= 1
        try:
            return await asyncio.wrap_future(self._threads.submit(work))
        finally:
            self._room += 1

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)


class Solver:
    """Separate lanes, so that a review never delays a hint, nor a hint a new game."""

    def __init__(self) -> None:
        self.dealing = Lane("dealing", threads=1, most_queued=2000)
        self.hints = Lane("hints", threads=2, most_queued=16)
        self.par = Lane("par", threads=1, most_queued=16, niceness=5)
        self.judging = Lane("judging", threads=1, most_queued=64, niceness=5)
        self.reviews = Lane("reviews", threads=1, most_queued=8, niceness=5)
        self.reading = Lane("reading", threads=1, most_queued=16, niceness=5)

    def close(self) -> None:
        for lane in (self.dealing, self.hints, self.par, self.judging, self.reviews, self.reading):
            lane.close()


def _lower_priority(niceness: int) -> None:
    if sys.platform == "linux":  # elsewhere this would slow the whole process
        os.nice(niceness)
