"""Waiting for a condition rather than for time."""

import asyncio
import inspect
import time


async def eventually(condition, what="the condition holds", seconds=30):
    """Call `condition`, plain or async, until it gives something true, and return that."""
    deadline = time.monotonic() + seconds
    while True:
        outcome = condition()
        if inspect.isawaitable(outcome):
            outcome = await outcome
        if outcome:
            return outcome
        assert time.monotonic() < deadline, f"Gave up waiting until {what}"
        await asyncio.sleep(0.01)
