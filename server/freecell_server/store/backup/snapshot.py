"""Backs up a live store as it was at one instant, on a Cluster too.

It copies every key while play goes on, then the keys that changed meanwhile, until few are left.
Those last few are read while Redis holds back writes on every primary.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Collection, Iterable, Sequence
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import Any

from redis.asyncio.connection import AbstractConnection
from redis.exceptions import AskError, RedisError, ResponseError

from freecell_server.store.backup.archive import (
    ABSENT,
    KINDS,
    PREFIX,
    BackupError,
    Record,
    Words,
    read_command,
    writing,
)
from freecell_server.store.keys.shared import SERVERS
from freecell_server.store.link import pack
from freecell_server.store.location import Address, Location
from freecell_server.store.store import Store

PAUSE_MS = 2000  # less than a server waits before it calls Redis unavailable
CATCH_UP_ROUNDS = 3
ATTEMPTS = 3
KEYS_PER_ROUND_TRIP = 200
REPLY_SECONDS = 60

Write = Callable[[Iterable[Record]], None]


async def back_up(store: Store, path: Path, offline: bool = False) -> None:
    """`offline` needs no CLIENT commands, and is refused while a server runs."""
    if offline:
        await require_no_server(store)
    if store.location.kvrocks and not offline:
        raise BackupError("Kvrocks cannot be copied while in use: stop the servers, add --offline")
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
                await (require_no_server(store) if offline else _converge(nodes, write))
    except TimeoutError:
        raise BackupError("The backup failed: Redis does not answer") from None
    except AskError:
        raise BackupError("The Cluster moved keys during the backup: try again") from None
    except RedisError as error:
        refused = isinstance(error, ResponseError) and not offline
        advice = "; if CLIENT is barred, stop the servers and add --offline" if refused else ""
        raise BackupError(f"The backup failed: {error}{advice}") from None


async def can_copy_in_use(store: Store) -> bool:
    if store.location.kvrocks:
        return False
    node = Node(store.location, store.primaries[0])
    try:
        await node.track_changes()
        await node.pause_writes(0)
    except ResponseError:
        return False
    finally:
        await node.close()
    return True


async def require_no_server(store: Store) -> None:
    if await store.subscribers(SERVERS):
        raise BackupError("A server is using this data: stop it first. Nothing was changed")


async def _converge(nodes: list["Node"], write: Write) -> None:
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


class Node:
    """Reads one primary's keys, and learns which of them change meanwhile.

    Its connections are never reopened: a gap would hide changes, so the backup fails instead.
    """

    def __init__(self, location: Location, address: Address) -> None:
        self._changed: set[bytes] = set()
        self._commands = location.connection(address)
        self._changes = location.connection(address)
        # redis-py's timer for each reply would double the work; `_ask` times a whole round trip.
        self._commands.socket_timeout = self._changes.socket_timeout = None
        self._tracking = False

    async def close(self) -> None:
        await self._commands.disconnect()
        await self._changes.disconnect()

    async def track_changes(self) -> None:
        (own_id,) = await _ask(self._changes, [("CLIENT", "ID")])
        tracking = ("CLIENT", "TRACKING", "ON", "REDIRECT", own_id, "BCAST", "PREFIX", PREFIX)
        await _ask(self._changes, [tracking, ("SUBSCRIBE", "__redis__:invalidate")])
        self._tracking = True

    async def note_changes(self) -> None:
        """Learn of every key that was written before this call."""
        if not self._tracking:
            return
        async with asyncio.timeout(REPLY_SECONDS):
            await self._changes.send_command("PING")
            while (message := await _reply(self._changes))[0] != b"pong":
                if message[2] is None:
                    raise BackupError("Redis was flushed during the backup")
                self._changed.update(message[2])

    async def take_changes(self) -> list[bytes]:
        """The keys that were written since the last call."""
        await self.note_changes()
        keys, self._changed = list(self._changed), set()
        return keys

    async def pause_writes(self, milliseconds: int) -> None:
        await _ask(self._commands, [("CLIENT", "PAUSE", milliseconds, "WRITE")])

    async def resume_writes(self) -> None:
        with suppress(ResponseError):  # the pause ends by itself
            await _ask(self._commands, [("CLIENT", "UNPAUSE")])

    async def all_records(self) -> AsyncIterator[list[Record]]:
        cursor = None
        while cursor != b"0":
            scan = ("SCAN", cursor or 0, "MATCH", f"{PREFIX}*", "COUNT", KEYS_PER_ROUND_TRIP)
            ((cursor, keys),) = await _ask(self._commands, [scan])
            yield await self._read(keys)

    async def changed_records(self) -> AsyncIterator[list[Record]]:
        keys = await self.take_changes()
        for start in range(0, len(keys), KEYS_PER_ROUND_TRIP):
            yield await self._read(keys[start : start + KEYS_PER_ROUND_TRIP])

    async def _read(self, keys: Collection[bytes]) -> list[Record]:
        """A key that changes between these steps is noted, and so read again later."""
        kinds = [kind.decode() for kind in await _ask(self._commands, [("TYPE", k) for k in keys])]
        if unknown := set(kinds).difference(KINDS, [ABSENT]):
            raise BackupError(f"A key under {PREFIX} is a {unknown.pop()}, which is not our data")
        present = [(key, kind) for key, kind in zip(keys, kinds, strict=True) if kind != ABSENT]
        values = await _ask(self._commands, [read_command(*each) for each in present])
        expiries = await _ask(self._commands, [("PEXPIRETIME", key) for key, _ in present])
        records = {key: Record(key, ABSENT, -1, []) for key in keys}
        for (key, kind), value, expires_ms in zip(present, values, expiries, strict=True):
            if value is not None and expires_ms != -2:
                records[key] = Record(key, kind, expires_ms, [value] if kind == "string" else value)
        await self.note_changes()
        return list(records.values())


async def _ask(connection: AbstractConnection, commands: Sequence[Words]) -> list[Any]:
    if not commands:
        return []
    async with asyncio.timeout(REPLY_SECONDS):
        await connection.send_packed_command(b"".join(map(pack, commands)))
        return [await _reply(connection) for _ in commands]


async def _reply(connection: AbstractConnection) -> Any:
    try:
        return await connection.read_response()
    except ResponseError as error:
        if str(error).startswith("WRONGTYPE"):  # replaced since we asked for its type
            return None
        raise
