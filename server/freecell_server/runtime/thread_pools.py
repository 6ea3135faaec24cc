"""Threads for work that releases the GIL, behind bounded queues in which each asker has a share."""

import asyncio
import os
import sys
from collections import Counter, deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from freecell_protocol.errors import RateLimited, Unavailable
from freecell_server.runtime.time_shares import charged_in_thread
from freecell_words import Phrase

_OWN_BACKLOG = Phrase("work.own_backlog", "Your earlier requests are still being worked on")
_BUSY = Phrase("work.busy", "The server is busy. Try again in a moment")

_Answer = TypeVar("_Answer")


class ThreadPool:
    """Askers take turns, so one who has much waiting delays another by one piece of work at most.

    An asker is a player's id or an address. None stands for the server itself, which has no share.
    """

    def __init__(
        self,
        name: str,
        *,
        most_queued: int,
        share: int,
        threads: int = 1,
        threads_each: int = 1,
        niceness: int = 0,
        holds_gil: bool = False,
    ) -> None:
        """Work that `holds_gil` slows the loop, and is charged to its sender as the loop's is."""
        self._holds_gil = holds_gil
        self._executor = ThreadPoolExecutor(threads, name, _lower_priority, (niceness,))
        self._threads, self._threads_each = threads, threads_each
        self._room, self._share = most_queued, share
        self._places: Counter[str | None] = Counter()
        #: Whose work each busy thread is doing.
        self._running: list[str | None] = []
        #: In the order of the askers' turns.
        self._waiting: dict[str | None, deque[asyncio.Future[None]]] = {}

    async def run(self, work: Callable[[], _Answer], asker: str | None = None) -> _Answer:
        with self.place(asker):
            return await self.run_in_place(work, asker)

    def check_room(self, asker: str | None) -> None:
        """Refuse as `run` would. Ask before an allowance is spent, so that "busy" spends none."""
        if asker is not None and self._places[asker] >= self._share:
            raise RateLimited(_OWN_BACKLOG(), retry_ms=1000)
        if not self._room:
            raise Unavailable(_BUSY(), retry_ms=1000)

    @contextmanager
    def place(self, asker: str | None) -> Iterator[None]:
        """Hold a place in the queue, for work that `run_in_place` is given later."""
        self.check_room(asker)
        self._room -= 1
        self._places[asker] += 1
        try:
            yield
        finally:
            self._room += 1
            self._places[asker] -= 1
            if not self._places[asker]:
                del self._places[asker]

    async def run_in_place(self, work: Callable[[], _Answer], asker: str | None) -> _Answer:
        turn = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(asker, deque()).append(turn)
        self._give_turns()
        try:
            await turn
            if self._holds_gil:
                work = charged_in_thread(work)
            return await asyncio.wrap_future(self._executor.submit(work))
        finally:
            if not turn.cancelled():
                self._running.remove(asker)
                if asker in self._waiting:  # behind those who have come meanwhile
                    self._waiting[asker] = self._waiting.pop(asker)
                self._give_turns()

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)

    def _give_turns(self) -> None:
        while len(self._running) < self._threads:
            for asker in self._waiting:
                if self._running.count(asker) < self._threads_each:
                    break
            else:
                return
            turns = self._waiting.pop(asker)
            turn = turns.popleft()
            if turns:
                self._waiting[asker] = turns
            if not turn.cancelled():
                self._running.append(asker)
                turn.set_result(None)


class SolverPools:
    """One for each kind of work, so that a review never delays a hint, nor a hint a new game."""

    def __init__(self) -> None:
        self.dealing = ThreadPool("dealing", most_queued=2000, share=8)
        self.choosing = ThreadPool("choosing", most_queued=200, share=2, niceness=2)
        self.stocking = ThreadPool("stocking", most_queued=64, share=1, niceness=19)
        self.hints = ThreadPool("hints", most_queued=500, share=4, threads=2)
        self.puzzles = ThreadPool("puzzles", most_queued=2000, share=4)
        self.composing = ThreadPool("composing", most_queued=500, share=2, threads=2, niceness=2)
        self.par = ThreadPool("par", most_queued=500, share=8, niceness=5)
        self.judging = ThreadPool("judging", most_queued=64, share=1, niceness=5)
        # These two run much Python, and a thread of low priority would keep the GIL from the loop.
        self.reviews = ThreadPool("reviews", most_queued=32, share=1)
        self.reading = ThreadPool("reading", most_queued=200, share=4, holds_gil=True)

    def close(self) -> None:
        for pool in vars(self).values():
            pool.close()


def _lower_priority(niceness: int) -> None:
    if sys.platform == "linux":  # elsewhere this would slow the whole process
        os.nice(niceness)
