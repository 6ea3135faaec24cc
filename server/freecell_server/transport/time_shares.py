"""Each client's share of the event loop's time.

Counting requests does not bound their cost: a profile may take a hundred times as long as a ping.
So the processor time of every handler is measured, and a client that has had more than its share
waits before its next request is begun. It is refused nothing.
"""

import asyncio
import time
import types
from collections.abc import Awaitable, Generator
from typing import Any, TypeVar

_Answer = TypeVar("_Answer")

#: The part of the loop's time, and the seconds of it that may be used at once.
CONNECTION_SHARE = (0.1, 0.25)
ADDRESS_SHARE = (0.5, 5.0)
_PAUSE_BETWEEN_WAITERS_SECONDS = 0.002
#: A request that is over its share rests each time that it has worked this long. It rests only in
#: proportion to that work, and not until its debt is paid, since it may be holding a lock.
_STRETCH_SECONDS = 0.002


class TimeShare:
    __slots__ = ("_burst", "_part", "_queue", "_repaid_at", "_within", "waiters")

    def __init__(self, part: float, burst: float, within: "TimeShare | None" = None) -> None:
        self._part, self._burst = part, burst
        #: A wider share that is charged too, as an address's is for each of its connections.
        self._within = within
        #: When the time used so far will have been earned back.
        self._repaid_at = 0.0
        self._queue: asyncio.Lock | None = None
        self.waiters = 0

    def is_unused(self) -> bool:
        return self._repaid_at <= time.monotonic()

    def _wait_seconds(self) -> float:
        return self._repaid_at - self._burst / self._part - time.monotonic()

    def charge(self, seconds: float) -> None:
        self._repaid_at = max(self._repaid_at, time.monotonic()) + seconds / self._part
        if self._within:
            self._within.charge(seconds)

    async def turn(self) -> None:
        """Wait until there is time to spend. Waiters go one by one, lest all spend the same."""
        if self.waiters or self._wait_seconds() > 0:
            self._queue = self._queue or asyncio.Lock()
            self.waiters += 1
            try:
                async with self._queue:
                    await asyncio.sleep(max(self._wait_seconds(), _PAUSE_BETWEEN_WAITERS_SECONDS))
            finally:
                self.waiters -= 1
        if self._within:
            await self._within.turn()

    @types.coroutine
    def metered(self, work: Awaitable[_Answer]) -> Generator[Any, None, _Answer]:
        """Await `work`, and charge for the stretches in which it runs, but not for its waits."""
        steps, stretch = work.__await__(), 0.0
        thrown: BaseException | None = None
        while True:
            began = time.thread_time()
            try:
                awaited = steps.throw(thrown) if thrown else steps.send(None)
            except StopIteration as stop:
                answer: _Answer = stop.value
                return answer
            finally:
                thrown = None
                spent = time.thread_time() - began
                self.charge(spent)
                stretch += spent
            try:
                yield awaited
                if stretch > _STRETCH_SECONDS:
                    if self._wait_seconds() > 0:
                        yield from asyncio.sleep(stretch / self._part).__await__()
                    stretch = 0.0
            except BaseException as error:
                thrown = error
