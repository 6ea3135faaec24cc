"""Waiting for a store, or a process, to come through an outage."""

import asyncio
import inspect
from contextlib import suppress

import psutil

from freecell_server.store import StoreUnavailable


async def recovered(attempt, seconds=30):
    """Repeat `attempt` until the store is available and the result is true."""
    async with asyncio.timeout(seconds):
        while True:
            with suppress(StoreUnavailable):
                result = attempt()
                if result := await result if inspect.isawaitable(result) else result:
                    return result
            await asyncio.sleep(0.01)


def has_ended(process):
    """Also true of an orphan that has exited and that nobody has reaped."""
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def redis_under(pid):
    """The embedded Redis of the process `pid`."""
    children = psutil.Process(pid).children()
    return next(child for child in children if child.name().endswith("-server"))
