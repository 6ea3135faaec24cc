"""Long work on the event loop, done a slice at a time so that it holds up nobody's moves."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from itertools import islice
from typing import TypeVar

_Item = TypeVar("_Item")

#: About a millisecond of replaying actions.
SLICE = 150


async def slices(items: Iterable[_Item]) -> AsyncIterator[list[_Item]]:
    remaining = iter(items)
    while some := list(islice(remaining, SLICE)):
        yield some
        if len(some) == SLICE:
            await asyncio.sleep(0)
