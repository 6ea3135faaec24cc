"""Telling the owners of a problem, from a thread that has no store of its own."""

import asyncio
from contextlib import suppress

from freecell_server.hosting.stores import connected
from freecell_server.runtime.problems import Kind, end_problem, note_problem
from freecell_server.store import StoreUnavailable
from freecell_words import Text


def tell_owners(redis_url: str, kind: Kind, problem: Text | None) -> None:
    """With None, the problem of that kind has ended."""

    async def tell() -> None:
        async with connected(redis_url) as store:
            await (note_problem(store, kind, problem) if problem else end_problem(store, kind))

    with suppress(StoreUnavailable):
        asyncio.run(tell())
