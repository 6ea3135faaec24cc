"""The job queues, one for each tag. A job runs at least once, so it must be safe to repeat."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from freecell_server.runtime import metrics
from freecell_server.runtime.clock import Clock
from freecell_server.runtime.tasks import Tasks, report
from freecell_server.store import Script, Store
from freecell_server.store.keys import shared as keys
from freecell_server.store.keys.tags import TAGS

CLAIM = Script(Path(__file__).with_name("claim.lua"))
RELEASE = Script(Path(__file__).with_name("release.lua"))

SWEEP_SECONDS = 0.25
#: How long a job waits for another process when the one that claimed it dies.
LEASE_MS = 3000
_RETRY_AFTER_FAULT_MS = 30_000
_MOST_RUNNING_PER_TAG = 16

#: Takes the job's subject. Returns when to run again, or None when it is done.
JobHandler: TypeAlias = Callable[[str], Awaitable[int | None]]


def job_name(kind: str, subject: str) -> str:
    return f"{kind}:{subject}"


class Jobs:
    """A job's subject is an id or begins with one of `TAGS`, which says whose queue it is in."""

    def __init__(self, store: Store, clock: Clock, tasks: Tasks) -> None:
        self._store = store
        self._clock = clock
        self._tasks = tasks
        self._handlers: dict[str, JobHandler] = {}
        self._running = dict.fromkeys(TAGS, 0)
        self._backlogged: set[str] = set()
        self._woken: set[str] = set()
        self._working = False

    def start(self) -> None:
        """Begin to do jobs. A process that does not, such as a command, only queues them."""
        self._working = True
        self._tasks.every(SWEEP_SECONDS, self.sweep)

    def on(self, kind: str, handler: JobHandler) -> None:
        self._handlers[kind] = handler

    async def schedule(self, kind: str, subject: str, due_ms: int | None = None) -> None:
        """Queue a job, or move it if it is queued. Without a time it is due now."""
        now = self._clock.now()
        due_ms = now if due_ms is None else due_ms
        await self._store.call("ZADD", keys.jobs(subject[0]), due_ms, job_name(kind, subject))
        self._wake_at(subject[0], due_ms)

    def wake(self, tag: str) -> None:
        """Look at a queue now, as after a script that added to it."""
        if self._working and tag not in self._woken:
            self._woken.add(tag)
            self._tasks.spawn(self._claim(tag))

    async def sweep(self) -> None:
        await asyncio.gather(*(self._claim(tag) for tag in TAGS))

    def _wake_at(self, tag: str, due_ms: int) -> None:
        """Be punctual for a job that is due before the next sweep."""
        wait = (due_ms - self._clock.now()) / 1000
        if wait <= 0:
            self.wake(tag)
        elif wait < SWEEP_SECONDS:
            asyncio.get_running_loop().call_later(wait + 0.002, self.wake, tag)

    async def _claim(self, tag: str) -> None:
        self._woken.discard(tag)
        room = _MOST_RUNNING_PER_TAG - self._running[tag]
        if room <= 0:
            self._backlogged.add(tag)
            return
        now = self._clock.now()
        lease = now + LEASE_MS
        due, *upcoming = await self._store.run(CLAIM, [keys.jobs(tag)], [now, lease, room])
        self._running[tag] += len(due)
        for job in due:
            self._tasks.spawn(self._run(tag, job, lease))
        if upcoming:
            self._wake_at(tag, int(float(upcoming[0])))

    async def _run(self, tag: str, job: str, lease: int) -> None:
        work = self._tasks.spawn(self._attempt(job))
        try:
            while not (await asyncio.wait([work], timeout=LEASE_MS / 3000))[0]:
                renewed = self._clock.now() + LEASE_MS
                with suppress(Exception):  # the lease lapses, and the job may run twice
                    if await self._release(tag, job, lease, renewed):
                        lease = renewed
            next_due = work.result()
            await self._release(tag, job, lease, next_due)
            if next_due is not None:
                self._wake_at(tag, next_due)
        finally:
            self._running[tag] -= 1
            if tag in self._backlogged:
                self._backlogged.discard(tag)
                self.wake(tag)

    async def _attempt(self, job: str) -> int | None:
        kind, _, subject = job.partition(":")
        try:
            next_due = await self._handlers[kind](subject)
        except Exception as error:
            metrics.JOBS.labels(kind, "failed").inc()
            is_fault = report(error, job=kind)
            return self._clock.now() + (_RETRY_AFTER_FAULT_MS if is_fault else 500)
        metrics.JOBS.labels(kind, "done").inc()
        return next_due

    async def _release(self, tag: str, job: str, lease: int, next_due: int | None) -> bool:
        arguments: list[str | int] = [job, lease, "" if next_due is None else next_due]
        return bool(await self._store.run(RELEASE, [keys.jobs(tag)], arguments))
