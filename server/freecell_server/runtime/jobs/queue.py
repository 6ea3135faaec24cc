"""Doing the jobs that are due. A job runs at least once, so it must be safe to repeat.

A timed job is short, and runs when it is due. A bulk job goes through many things a step at a time.
It has a queue and a worker of its own, so that no timed job ever waits behind it.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeAlias

import structlog

from freecell_protocol.errors import RateLimited, Unavailable
from freecell_server.runtime import metrics
from freecell_server.runtime.clock import Clock
from freecell_server.runtime.jobs.storage import LEASE_MS as LEASE_MS
from freecell_server.runtime.jobs.storage import JobStorage, Lease, Next
from freecell_server.runtime.tasks import Tasks, report
from freecell_server.runtime.time_shares import uncharged
from freecell_server.store import Store, StoreUnavailable
from freecell_server.store.keys.tags import HOUR_MS, TAGS

log = structlog.get_logger()

SWEEP_SECONDS = 0.25
#: An empty server wakes for each job that it knows of, and looks for others only this often.
SLEEPY_SWEEP_SECONDS = 30
_COUNT_SECONDS = 15
#: In each tag, a backlog takes at most this many places. As many again are kept for jobs that have
#: just fallen due, so that a countdown ends on time while thousands of games expire.
MOST_RUNNING = 16

#: The pause before a failed job runs again. It doubles with each failure in a row.
_RETRY_MS = 500
#: After this many, the job is set aside: it is counted in a metric, and tried only now and then.
MOST_FAILURES = 10
SET_ASIDE_MS = 6 * HOUR_MS
#: Errors that are not the job's own fault, and are not counted against it.
OUTAGES = (StoreUnavailable, Unavailable, RateLimited)

#: Takes the job's subject. Returns when to run again, or None when it is done.
JobHandler: TypeAlias = Callable[[str], Awaitable[int | None]]
#: Takes the subject and the cursor that the last step returned, which is None at first. Does about
#: a hundred things, and returns the next cursor, or None when it is done.
BulkHandler: TypeAlias = Callable[[str, str | None], Awaitable[str | None]]


def job_name(kind: str, subject: str) -> str:
    return f"{kind}:{subject}"


class Jobs:
    """A job's subject is an id or begins with one of `TAGS`, which says whose queue it is in."""

    def __init__(self, store: Store, clock: Clock, tasks: Tasks) -> None:
        self._storage = JobStorage(store)
        self._clock = clock
        self._tasks = tasks
        self._handlers: dict[str, JobHandler] = {}
        self._bulk_handlers: dict[str, BulkHandler] = {}
        self._running = dict.fromkeys(TAGS, 0)
        self._backlogged: set[str] = set()
        self._woken: set[str] = set()
        #: By tag: when its next job is due, and the timer for that.
        self._timers: dict[str, tuple[int, asyncio.TimerHandle]] = {}
        #: The tags that have a bulk job due, in the order of their turns.
        self._bulk_turns: dict[str, None] = {}
        self._bulk_worker: asyncio.Task[None] | None = None
        self._working = False

    def start(self) -> None:
        """Begin to do jobs. A process that does not, such as a command, only queues them."""
        self._working = True
        self._tasks.every(SWEEP_SECONDS, self.sweep, asleep=SLEEPY_SWEEP_SECONDS)
        self._tasks.every(_COUNT_SECONDS, self.count_set_aside)

    def stop(self) -> None:
        self._working = False
        for tag in list(self._timers):
            self._cancel_timer(tag)

    def on(self, kind: str, handler: JobHandler) -> None:
        self._handlers[kind] = handler

    def on_bulk(self, kind: str, handler: BulkHandler) -> None:
        self._bulk_handlers[kind] = handler

    async def schedule(self, kind: str, subject: str, due_ms: int | None = None) -> None:
        """Queue a job, or move it if it is queued. Without a time it is due now.

        A bulk job that is under way begins again.
        """
        due_ms = self._clock.now() if due_ms is None else due_ms
        add = self._storage.add_bulk if kind in self._bulk_handlers else self._storage.add
        await add(subject[0], job_name(kind, subject), due_ms)
        self._wake_at(subject[0], due_ms)

    async def is_queued(self, kind: str, subject: str) -> bool:
        """Whether a timed job waits or is running."""
        return await self._storage.has(subject[0], job_name(kind, subject))

    def wake(self, tag: str) -> None:
        """Look at a queue now, as after a script that added to it."""
        if self._working and tag not in self._woken:
            self._woken.add(tag)
            self._tasks.spawn(self._claim(tag))

    async def sweep(self) -> None:
        await asyncio.gather(*(self._claim(tag) for tag in TAGS))

    async def count_set_aside(self) -> int:
        count = await self._storage.count_failing(MOST_FAILURES)
        metrics.JOBS_SET_ASIDE.set(count)
        return count

    def _wake_at(self, tag: str, due_ms: int) -> None:
        wait = (due_ms - self._clock.now()) / 1000
        if wait <= 0:
            self.wake(tag)
        elif self._working and (tag not in self._timers or due_ms < self._timers[tag][0]):
            self._cancel_timer(tag)
            timer = asyncio.get_running_loop().call_later(wait + 0.002, self._ring, tag)
            self._timers[tag] = due_ms, timer

    def _ring(self, tag: str) -> None:
        del self._timers[tag]
        self.wake(tag)

    def _cancel_timer(self, tag: str) -> None:
        if known := self._timers.pop(tag, None):
            known[1].cancel()

    async def _claim(self, tag: str) -> None:
        self._woken.discard(tag)
        oldest = max(MOST_RUNNING - self._running[tag], 0)
        recent = max(2 * MOST_RUNNING - self._running[tag] - oldest, 0)
        now_ms = self._clock.now()
        if tag in self._timers and self._timers[tag][0] <= now_ms:  # late, as after a suspend
            self._cancel_timer(tag)
        try:
            claimed = await self._storage.claim(tag, now_ms, oldest=oldest, recent=recent)
        except StoreUnavailable:
            self._tasks.stir()
            raise
        self._running[tag] += len(claimed.leases)
        for lease in claimed.leases:
            self._tasks.spawn(self._run_timed(lease))
        if len(claimed.leases) >= oldest:
            self._backlogged.add(tag)
        if claimed.next_due_ms is not None:
            self._wake_at(tag, claimed.next_due_ms)
        if claimed.bulk_is_due:
            self._bulk_turns[tag] = None
            if self._bulk_worker is None or self._bulk_worker.done():
                with uncharged():
                    self._bulk_worker = self._tasks.spawn(self._work_through_bulk())

    async def _run_timed(self, lease: Lease) -> None:
        try:
            await self._run(lease, self._timed_job)
        finally:
            self._running[lease.tag] -= 1
            if lease.tag in self._backlogged:
                self._backlogged.discard(lease.tag)
                with uncharged():
                    self.wake(lease.tag)

    async def _work_through_bulk(self) -> None:
        while self._bulk_turns:
            tag = next(iter(self._bulk_turns))
            del self._bulk_turns[tag]
            for lease in (await self._storage.claim_bulk(tag, self._clock.now())).leases:
                await self._run(lease, self._bulk_step)
                self._bulk_turns[tag] = None

    async def _timed_job(self, lease: Lease) -> Next:
        kind, _, subject = lease.job.partition(":")
        due_ms = await self._handlers[kind](subject)
        return Next("done") if due_ms is None else Next("again", due_ms)

    async def _bulk_step(self, lease: Lease) -> Next:
        kind, _, subject = lease.job.partition(":")
        cursor = await self._bulk_handlers[kind](subject, await self._storage.cursor(lease))
        return Next("done") if cursor is None else Next("again", self._clock.now(), cursor)

    async def _run(self, lease: Lease, work: Callable[[Lease], Awaitable[Next]]) -> None:
        attempt = self._tasks.spawn(self._attempt(lease, work))
        while not (await asyncio.wait([attempt], timeout=LEASE_MS / 3000))[0]:
            renewed_ms = self._clock.now() + LEASE_MS
            with suppress(Exception):  # the lease lapses, and the job may run twice
                if await self._storage.release(lease, Next("unfinished", renewed_ms)):
                    lease.until_ms = renewed_ms
        then = attempt.result()
        self._tasks.stir()  # its scripts may have queued other jobs
        await self._storage.release(lease, then)
        if then.outcome != "done":
            self._wake_at(lease.tag, then.due_ms)

    async def _attempt(self, lease: Lease, work: Callable[[Lease], Awaitable[Next]]) -> Next:
        kind = lease.job.partition(":")[0]
        try:
            then = await work(lease)
        except Exception as error:
            metrics.JOBS.labels(kind, "failed").inc()
            report(error, job=kind)
            pause_ms = _RETRY_MS if isinstance(error, OUTAGES) else await self._back_off(lease)
            return Next("unfinished", self._clock.now() + pause_ms)
        metrics.JOBS.labels(kind, "done").inc()
        return then

    async def _back_off(self, lease: Lease) -> int:
        failures = await self._storage.note_failure(lease)
        if failures < MOST_FAILURES:
            return _RETRY_MS << (failures - 1)
        log.warning("job set aside", job=lease.job, failures=failures)
        return SET_ASIDE_MS
