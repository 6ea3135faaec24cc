"""An empty server does nothing until a job is due or someone comes."""

import asyncio

import pytest

from freecell_server.runtime.tasks import Tasks
from freecell_server.store.keys.shared import jobs
from tests.support.waiting import eventually


@pytest.fixture(autouse=True)
def _no_slow_turns(monkeypatch):
    every = Tasks.every
    monkeypatch.setattr(
        Tasks, "every", lambda self, _, *rest, **more: every(self, 0.01, *rest, **more)
    )


def is_asleep(server):
    return not any(alarm.is_set() for alarm in server.arena.tasks._alarms)


async def asleep(server):
    await eventually(lambda: is_asleep(server), "the server sleeps")


async def test_it_sleeps_through_health_checks_and_wakes_for_a_job_or_a_visitor(
    servers, redis, join
):
    server, ran, turns = await servers(sleeps=True), [], []

    async def note(subject):
        ran.append(subject)

    async def turn():
        turns.append(None)

    server.arena.jobs.on("note", note)
    server.arena.tasks.every(0.01, turn)
    await asleep(server)
    assert (await server.get("/healthz")).status == 200
    assert is_asleep(server)

    await server.arena.jobs.schedule("note", "a-due", server.clock.now() + 400)
    assert is_asleep(server)
    await eventually(lambda: ran == ["a-due"], seconds=10)  # well before the next sweep

    await asleep(server)
    redis.client.zadd(jobs("a"), {"note:a-of-a-dead-process": 0})
    client = await join(server)
    await eventually(lambda: len(ran) == 2, seconds=10)
    count = len(turns)
    await eventually(lambda: len(turns) > count + 3)
    await client.close()
    await asleep(server)
    count = len(turns)
    await asyncio.sleep(0.05)
    assert len(turns) == count
