"""A server to measure, and what is read off it."""

import asyncio
import gc
import time
from contextlib import AsyncExitStack, asynccontextmanager

import psutil
import uvloop

from freecell_server.hosting.tuning import raise_open_file_limit
from tests.support.redis_servers import HOST, redis_server, wait_until
from tests.support.servers import server_process


@asynccontextmanager
async def measured_server(replicated=False, **environment):
    """`freecell serve` on a Redis that waits for the disk, as the embedded one does."""
    async with AsyncExitStack() as stack:
        redis = stack.enter_context(redis_server("appendfsync always"))
        if replicated:
            stack.enter_context(
                redis_server("appendfsync always", f"replicaof {HOST} {redis.port}")
            )
            wait_until(lambda: redis.client.wait(1, 100), "the replica")
        server = await stack.enter_async_context(
            server_process("--redis-url", redis.url, **environment)
        )
        server.redis = redis
        yield server


async def evenly(per_second, seconds, do):
    """Call `do(count, due)` on a fixed schedule, whatever became of the earlier calls."""
    began = time.monotonic()
    for count in range(round(per_second * seconds)):
        due = began + count / per_second
        if (wait := due - time.monotonic()) > 0:
            await asyncio.sleep(max(wait, 0.001))
        do(count, min(due, time.monotonic()))


def cpu_seconds(process):
    return sum(psutil.Process(process.pid).cpu_times()[:2])


def loop_cpu_seconds(process):
    """Of the main thread alone, without the solver's work in the background."""
    main = min(psutil.Process(process.pid).threads(), key=lambda thread: thread.id != process.pid)
    return main.user_time + main.system_time


def resident_bytes(process):
    return psutil.Process(process.pid).memory_info().rss


def percentile(values, share):
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


def latencies(seconds):
    p50, p99, worst = (percentile(seconds, share) * 1000 for share in (0.5, 0.99, 1))
    return f"p50 {p50:.1f} ms, p99 {p99:.1f} ms, worst {worst:.0f} ms"


def run(main):
    raise_open_file_limit()
    gc.disable()  # a pause of the load's own would be booked to the server
    return uvloop.run(main())
