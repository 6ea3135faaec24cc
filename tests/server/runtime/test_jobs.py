import asyncio

from prometheus_client import REGISTRY

from freecell_protocol.errors import NotFound
from freecell_server.runtime.jobs.queue import LEASE_MS, MOST_FAILURES, SET_ASIDE_MS
from freecell_server.store import StoreUnavailable
from freecell_server.store.keys.shared import bulk_jobs, job_cursors, job_failures, jobs
from tests.support.waiting import eventually


async def test_each_job_runs_once_when_it_is_due_on_either_process(servers, clock, redis):
    ran = []

    async def note(subject):
        ran.append(subject)

    both = [await servers(), await servers()]
    for server in both:
        server.arena.jobs.on("note", note)
    subjects = [f"a{number}" for number in range(50)]
    await both[0].arena.jobs.schedule("note", "a-later", clock.now() + 600_000)
    await asyncio.gather(*(both[0].arena.jobs.schedule("note", one) for one in subjects))
    await eventually(lambda: redis.client.zcard(jobs("a")) == 1)
    assert sorted(ran) == sorted(subjects)
    clock.advance(600_000)
    await eventually(lambda: ran[-1] == "a-later")


async def test_a_job_that_fails_or_is_left_leased_runs_again(server, redis):
    ran = []

    async def fail_at_first(subject):
        ran.append(subject)
        if len(ran) == 1:
            raise StoreUnavailable("away")

    server.arena.jobs.on("fail", fail_at_first)
    redis.client.zadd(jobs("a"), {"fail:a1": server.clock.now() + LEASE_MS})
    server.clock.advance(LEASE_MS)
    await eventually(lambda: ran == ["a1", "a1"] and not redis.client.zcard(jobs("a")))


async def test_a_job_that_is_scheduled_anew_while_it_runs_is_kept(server):
    ran = []

    async def again(subject):
        ran.append(subject)
        if len(ran) == 1:
            await server.arena.store.call("ZADD", jobs("a"), 0, "again:a1")

    server.arena.jobs.on("again", again)
    await server.arena.jobs.schedule("again", "a1")
    await eventually(lambda: len(ran) == 2)


async def test_a_timed_job_waits_neither_for_bulk_jobs_nor_for_a_backlog(server, redis):
    queue, go_on, ran = server.arena.jobs, asyncio.Event(), []

    async def stall(subject, cursor=None):
        ran.append(subject)
        await go_on.wait()

    queue.on_bulk("bulk", stall)
    queue.on("timed", stall)
    redis.client.zadd(jobs("a"), {f"timed:a-old-{number}": 0 for number in range(200)})
    await asyncio.gather(*(queue.schedule("bulk", f"a-bulk-{number}") for number in range(50)))
    await eventually(lambda: any("bulk" in subject for subject in ran))
    await queue.schedule("timed", "a-countdown", server.clock.now() + 20)
    await eventually(lambda: "a-countdown" in ran)
    assert sum("bulk" in subject for subject in ran) == 1
    go_on.set()
    await eventually(lambda: len(set(ran)) == 251)


async def test_a_bulk_job_goes_on_from_its_cursor_unless_it_is_scheduled_anew(server, redis):
    cursors = []

    async def step(subject, cursor):
        cursors.append(cursor)
        if len(cursors) == 2:
            await server.arena.jobs.schedule("count", subject)
        if len(cursors) == 4:
            raise StoreUnavailable("away")
        return {None: "one", "one": "two", "two": None}[cursor]

    server.arena.jobs.on_bulk("count", step)
    await server.arena.jobs.schedule("count", "a1")
    await eventually(lambda: not redis.client.exists(bulk_jobs("a"), job_cursors("a")))
    assert cursors == [None, "one", None, "one", "one", "two"]


async def test_a_job_that_keeps_failing_is_set_aside_and_counted(server, redis):
    broken = True

    async def fail(subject):
        if broken:
            raise NotFound("gone")

    async def set_aside():
        await server.arena.jobs.count_set_aside()
        return REGISTRY.get_sample_value("freecell_jobs_set_aside")

    def wait_ms():
        return redis.client.zscore(jobs("a"), "fail:a1") - server.clock.now()

    server.arena.jobs.on("fail", fail)
    redis.client.hset(job_failures("a"), mapping={"fail:a1": MOST_FAILURES - 2, "cancelled:a2": 99})
    await server.arena.jobs.schedule("fail", "a1")
    await eventually(lambda: wait_ms() > 10 * LEASE_MS)
    assert await set_aside() == 0
    server.clock.advance(int(wait_ms()))
    await eventually(lambda: wait_ms() > SET_ASIDE_MS / 2)
    assert await set_aside() == 1

    broken = False
    server.clock.advance(SET_ASIDE_MS)
    await eventually(lambda: not redis.client.exists(jobs("a"), job_failures("a")))
    assert await set_aside() == 0
