"""The job queues in Redis: for each tag, one of timed jobs and one of bulk jobs."""

import asyncio
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from freecell_server.store import Script, Store
from freecell_server.store.keys import shared as keys
from freecell_server.store.keys.tags import TAGS

CLAIM = Script(Path(__file__).with_name("claim.lua"))
RELEASE = Script(Path(__file__).with_name("release.lua"))
RESTART = Script(Path(__file__).with_name("restart.lua"))
COUNT_SET_ASIDE = Script(Path(__file__).with_name("count_set_aside.lua"))

#: How long a job waits for another process when the one that claimed it dies.
LEASE_MS = 3000
_RECENT_MS = 1000


@dataclass(slots=True)
class Lease:
    tag: str
    queue: str
    job: str
    until_ms: int


class Claimed(NamedTuple):
    leases: list[Lease]
    bulk_is_due: bool
    next_due_ms: int | None


class Next(NamedTuple):
    """What becomes of a leased job. An `unfinished` one is still running, or has failed."""

    outcome: Literal["done", "again", "unfinished"]
    due_ms: int = 0
    cursor: str | None = None


class JobStorage:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def add(self, tag: str, job: str, due_ms: int) -> None:
        await self._store.call("ZADD", keys.jobs(tag), due_ms, job)

    async def has(self, tag: str, job: str) -> bool:
        return await self._store.call("ZSCORE", keys.jobs(tag), job) is not None

    async def add_bulk(self, tag: str, job: str, due_ms: int) -> None:
        await self._store.run(RESTART, [keys.bulk_jobs(tag), keys.job_cursors(tag)], [job, due_ms])

    async def claim(self, tag: str, now: int, *, oldest: int, recent: int) -> Claimed:
        """Lease up to `oldest` of the longest overdue, and `recent` that have just fallen due."""
        return await self._claim(tag, keys.jobs(tag), now, oldest, recent)

    async def claim_bulk(self, tag: str, now: int) -> Claimed:
        return await self._claim(tag, keys.bulk_jobs(tag), now, 1, 0)

    async def cursor(self, lease: Lease) -> str | None:
        cursor: str | None = await self._store.call("HGET", keys.job_cursors(lease.tag), lease.job)
        return cursor

    async def release(self, lease: Lease, then: Next) -> bool:
        names = [lease.queue, keys.job_cursors(lease.tag), keys.job_failures(lease.tag)]
        arguments = [lease.job, lease.until_ms, *(part for part in then if part is not None)]
        return bool(await self._store.run(RELEASE, names, arguments))

    async def note_failure(self, lease: Lease) -> int:
        """Returns how many times in a row the job has now failed."""
        return int(await self._store.call("HINCRBY", keys.job_failures(lease.tag), lease.job, 1))

    async def count_failing(self, times: int) -> int:
        async def count(tag: str) -> int:
            names = [keys.jobs(tag), keys.bulk_jobs(tag), keys.job_failures(tag)]
            return int(await self._store.run(COUNT_SET_ASIDE, names, [times]))

        return sum(await asyncio.gather(*map(count, TAGS)))

    async def _claim(self, tag: str, queue: str, now: int, oldest: int, recent: int) -> Claimed:
        until_ms = now + LEASE_MS
        jobs, bulk_due, *upcoming = await self._store.run(
            CLAIM, [queue, keys.bulk_jobs(tag)], [now, until_ms, oldest, recent, now - _RECENT_MS]
        )
        leases = [Lease(tag, queue, job, until_ms) for job in jobs]
        return Claimed(leases, bool(bulk_due), int(float(upcoming[0])) if upcoming else None)
