import asyncio

from freecell_server.runtime.jobs.queue import LEASE_MS
from freecell_server.store import StoreUnavailable
from freecell_server.store.keys.shared import jobs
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
