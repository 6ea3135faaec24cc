"""Backs up a live store as it was at one instant, on a Cluster too.

It copies every key while play goes on, then the keys that changed meanwhile, until few are left.
Those last few are read while Redis holds back writes on every primary.
"""

import asyncio
import time
from collections.abc import Callable, Iterable
from contextlib import AsyncExitStack
from pathlib import Path

from redis.exceptions import AskError, RedisError, ResponseError

from freecell_server.store.backup.archive import BackupError, writing
from freecell_server.store.backup.node import Node
from freecell_server.store.backup.records import Record
from freecell_server.store.store import Store

PAUSE_MS = 2000  # less than a server waits before it calls Redis unavailable
CATCH_UP_ROUNDS = 3
ATTEMPTS = 3

Write = Callable[[Iterable[Record]], None]


async def back_up(store: Store, path: Path, offline: bool = False) -> None:
    """`offline` promises that nothing writes, and so needs no CLIENT commands."""
    try:
        async with AsyncExitStack() as stack:
            nodes = [Node(store.location, address) for address in store.primaries]
            for node in nodes:
                stack.push_async_callback(node.close)
                if not offline:
                    await node.track_changes()
            with writing(path) as write:
                for node in nodes:
                    async for records in node.all_records():
                        write(records)
                        await asyncio.gather(*(other.note_changes() for other in nodes))
                if not offline:
                    await _converge(nodes, write)
    except TimeoutError:
        raise BackupError("The backup failed: Redis does not answer") from None
    except AskError:
        raise BackupError("The Cluster moved keys during the backup: try again") from None
    except RedisError as error:
        refused = isinstance(error, ResponseError) and not offline
        advice = "; if CLIENT is barred, stop the servers and add --offline" if refused else ""
        raise BackupError(f"The backup failed: {error}{advice}") from None


async def _converge(nodes: list[Node], write: Write) -> None:
    for _ in range(ATTEMPTS):
        for node in nodes * CATCH_UP_ROUNDS:
            async for records in node.changed_records():
                write(records)
        last: list[Record] = []
        started = time.monotonic()
        try:
            for node in nodes:
                await node.pause_writes(PAUSE_MS)
            for node in nodes:
                async for records in node.changed_records():
                    last += records
            still_paused = time.monotonic() - started < PAUSE_MS / 1000
        finally:
            for node in nodes:
                await node.resume_writes()
        write(last)
        if still_paused:
            return
    raise BackupError("The store changes faster than it can be copied: try at a quieter time")
