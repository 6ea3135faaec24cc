"""Each client's share of the event loop's time.

Counting requests does not bound their cost: a profile may take a hundred times as long as a ping.
So the processor time of every request is measured, with that of every task that it starts, and a
client that has had more than its share waits before its next request is begun.
"""

import asyncio
import threading
import time
import types
from collections.abc import Awaitable, Callable, Coroutine, Generator, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

_Answer = TypeVar("_Answer")

_PAUSE_BETWEEN_WAITERS_SECONDS = 0.002
#: A request that is over its share rests each time that it has worked this long. It rests only in
#: proportion to that work, and not until its debt is paid, since it may be holding a lock.
_STRETCH_SECONDS = 0.002
#: When a client has had this much of one turn of the loop, its other requests wait for the next.
_SECONDS_A_TURN = 0.002
_LONGEST_PAUSE_SECONDS = 0.05


class TimeShare:
    __slots__ = (
        "_burst",
        "_held_back",
        "_part",
        "_queue",
        "_repaid_at",
        "_this_turn",
        "_within",
        "waiters",
    )

    def __init__(self, part: float, burst: float, within: "TimeShare | None" = None) -> None:
        """`part` of the loop's time, of which `burst` seconds may be used at once."""
        self._part, self._burst = part, burst
        #: A wider share that is charged too, as an address's is for each of its connections.
        self._within = within
        #: When the time used so far will have been earned back.
        self._repaid_at = 0.0
        self._this_turn = 0.0
        self._held_back: list[Callable[[], None]] = []
        self._queue: asyncio.Lock | None = None
        self.waiters = 0

    def is_unused(self) -> bool:
        return self._repaid_at <= time.monotonic()

    def is_spent(self) -> bool:
        return self._wait_seconds() > 0

    def has_had_turn(self) -> bool:
        """Whether its work should wait for `at_next_turn`."""
        return (self._within or self)._this_turn > _SECONDS_A_TURN

    def at_next_turn(self, go_on: Callable[[], None]) -> None:
        (self._within or self)._held_back.append(go_on)

    def charge(self, seconds: float) -> None:
        self._repaid_at = max(self._repaid_at, time.monotonic()) + seconds / self._part
        if self._within:
            self._within.charge(seconds)
        elif seconds:
            if not self._this_turn:
                asyncio.get_running_loop().call_soon(self._end_turn)
            self._this_turn += seconds

    async def turn(self) -> None:
        """Wait until there is time to spend. Waiters go one by one, lest all spend the same."""
        if self.waiters or self.is_spent():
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
    def metered(self, work: Coroutine[Any, Any, _Answer]) -> Generator[Any, None, _Answer]:
        """Await `work`, and charge for the stretches in which it runs, but not for its waits."""
        meter = _Meter(self, work)
        waits: Iterator[Any] = iter(())
        while True:
            try:
                yield from waits
                yield from meter.pace()
            except BaseException as error:
                thrown: BaseException | None = error
            else:
                thrown = None
            try:
                awaited = meter.throw(thrown) if thrown else meter.send(None)
            except StopIteration as stop:
                answer: _Answer = stop.value
                return answer
            finally:
                thrown = None  # or it would refer to this frame, and the frame to it
            waits = iter((awaited,))

    def _wait_seconds(self) -> float:
        return self._repaid_at - self._burst / self._part - time.monotonic()

    def _end_turn(self) -> None:
        """A move needs several turns, so one long step is followed by as long a pause."""
        if self._this_turn > 2 * _SECONDS_A_TURN:
            pause = min(self._this_turn, _LONGEST_PAUSE_SECONDS)
            asyncio.get_running_loop().call_later(pause, self._begin_turn)
        else:
            self._begin_turn()

    def _begin_turn(self) -> None:
        held_back, self._held_back, self._this_turn = self._held_back, [], 0.0
        for go_on in held_back:
            asyncio.get_running_loop().call_soon(go_on)


class _Meter(Coroutine[Any, Any, _Answer]):
    """A coroutine whose every step is charged to a share."""

    __slots__ = ("_stretch", "_work", "share")

    def __init__(self, share: TimeShare, work: Coroutine[Any, Any, _Answer]) -> None:
        self.share, self._work, self._stretch = share, work, 0.0

    def send(self, value: None) -> Any:
        return self._step(self._work.send, value)

    def throw(self, error: Any, *_: Any) -> Any:
        return self._step(self._work.throw, error)

    def close(self) -> None:
        self._work.close()

    def __await__(self) -> Generator[Any, None, _Answer]:
        raise TypeError("A meter is run by a task, or by `TimeShare.metered`")

    def __getattr__(self, name: str) -> Any:
        """asyncio and anyio look into a task's coroutine."""
        return getattr(self._work, name)

    def pace(self) -> Generator[Any, None, None]:
        """What a request waits for between two steps."""
        share = self.share
        if self._stretch > _STRETCH_SECONDS:
            if share.is_spent():
                yield from asyncio.sleep(self._stretch / share._part).__await__()
            self._stretch = 0.0
        while share.has_had_turn():
            next_turn = asyncio.Event()
            share.at_next_turn(next_turn.set)
            yield from next_turn.wait().__await__()

    def _step(self, resume: Callable[[Any], Any], value: Any) -> Any:
        _running.meter, began = self, time.thread_time()
        try:
            return resume(value)
        finally:
            _running.meter, spent = None, time.thread_time() - began
            self._stretch += spent
            self.share.charge(spent)


class _Running(threading.local):
    """No context variable, since timers and sockets' callbacks would inherit one for good."""

    meter: _Meter[Any] | None = None


_running = _Running()


def charge_spawned_tasks() -> None:
    """From now on, a task is charged to whoever pays for the work that starts it.

    Such a task is never held back, since other clients may be waiting for it too.
    """

    def create_task(loop: asyncio.AbstractEventLoop, work: Any, **options: Any) -> Any:
        meter = _running.meter
        return asyncio.Task(_Meter(meter.share, work) if meter else work, loop=loop, **options)

    asyncio.get_running_loop().set_task_factory(create_task)


def charged_in_thread(work: Callable[[], _Answer]) -> Callable[[], _Answer]:
    """`work`, for another thread to run at the cost of whoever pays for what is running now."""
    if _running.meter is None:
        return work
    share, loop = _running.meter.share, asyncio.get_running_loop()

    def timed() -> _Answer:
        began = time.thread_time()
        try:
            return work()
        finally:
            loop.call_soon_threadsafe(share.charge, time.thread_time() - began)

    return timed


def charge_rest_to(share: TimeShare) -> Awaitable[None]:
    """Move the request that is running to a narrower share, and wait for its turn there."""
    assert _running.meter
    _running.meter.share = share
    return share.turn()


@contextmanager
def uncharged() -> Iterator[None]:
    """Tasks that are started within work for everyone, whoever happened to set them off."""
    meter, _running.meter = _running.meter, None
    try:
        yield
    finally:
        _running.meter = meter
