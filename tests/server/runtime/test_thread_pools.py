import asyncio
import threading
from functools import partial

import pytest

from freecell_protocol.errors import RateLimited, Unavailable
from freecell_server.runtime.thread_pools import ThreadPool


async def queue(pool, work, *askers):
    tasks = [asyncio.create_task(pool.run(partial(work, asker), asker)) for asker in askers]
    await asyncio.sleep(0)
    return tasks


async def test_askers_take_turns_and_each_has_a_share():
    pool, order = ThreadPool("test", most_queued=5, share=3), []
    tasks = await queue(pool, order.append, "ann", "ann", "ann", "bob", "cat")
    with pytest.raises(RateLimited):
        pool.check_room("ann")
    with pytest.raises(Unavailable):
        pool.check_room("dan")
    tasks.pop().cancel()
    await asyncio.gather(*tasks)
    assert order == ["ann", "bob", "ann", "ann"]
    await asyncio.gather(*await queue(pool, order.append, *[None] * 5))
    pool.close()


async def test_one_asker_leaves_a_thread_for_the_others():
    pool, go_on = ThreadPool("test", most_queued=5, share=3, threads=2), threading.Event()
    stalled = await queue(pool, lambda _: go_on.wait(30), "ann", "ann")
    assert await pool.run(lambda: "answered", "bob") == "answered"
    go_on.set()
    assert await asyncio.gather(*stalled) == [True, True]
    pool.close()
