"""Waiting for a condition rather than for time."""

import asyncio
import inspect
import time


async def eventually(condition, what="the condition holds", seconds=30):
    """Call `condition`, plain or async, until it gives something true, and return that."""
    began = time.monotonic()
    while True:
        outcome = condition()
        if inspect.isawaitable(outcome):
            outcome = await outcome
        if outcome:
            return outcome
        waited = time.monotonic() - began
        assert waited < seconds, f"Gave up waiting until {what}"
        # Asking takes the processor from what is awaited, so a long wait asks less often.
        await asyncio.sleep(min(0.01 + waited / 10, 0.1))
