"""Long work on the event loop, done a slice at a time so that it holds up nobody's moves."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Iterable
from itertools import islice
from typing import TypeVar
from weakref import WeakKeyDictionary

_Item = TypeVar("_Item")

#: About a millisecond of replaying actions.
SLICE = 150

_waiting: WeakKeyDictionary[asyncio.AbstractEventLoop, deque[asyncio.Event]] = WeakKeyDictionary()


async def slices(items: Iterable[_Item]) -> AsyncIterator[list[_Item]]:
    remaining = iter(items)
    while some := list(islice(remaining, SLICE)):
        yield some
        if len(some) == SLICE:
            await _own_turn()


async def _own_turn() -> None:
    """One slice a turn among all long work, or many at once would add up to one long stop."""
    loop, turn = asyncio.get_running_loop(), asyncio.Event()
    if not (waiting := _waiting.setdefault(loop, deque())):
        loop.call_soon(_give_turn, waiting)
    waiting.append(turn)
    await turn.wait()


def _give_turn(waiting: deque[asyncio.Event]) -> None:
    waiting.popleft().set()
    if waiting:
        asyncio.get_running_loop().call_soon(_give_turn, waiting)
