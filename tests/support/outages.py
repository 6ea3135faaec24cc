"""Waiting for a store, or a process, to come through an outage."""

from contextlib import suppress

import psutil

from freecell_server.store import StoreUnavailable
from tests.support.waiting import eventually


async def recovered(ask):
    """Repeat a call to the store until it is available, and return the reply."""

    async def attempt():
        with suppress(StoreUnavailable):
            return await ask()

    return await eventually(attempt, "the store answers")


def has_ended(process):
    """Also true of an orphan that has exited and that nobody has reaped."""
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
