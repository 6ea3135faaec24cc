"""Reads one primary's keys, and learns which of them change meanwhile."""

import asyncio
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import suppress
from typing import Any

from redis.asyncio.connection import AbstractConnection
from redis.exceptions import ResponseError

from freecell_server.store.backup.archive import BackupError
from freecell_server.store.backup.records import ABSENT, KINDS, PREFIX, Record, Words, read_command
from freecell_server.store.link import pack
from freecell_server.store.location import Address, Location

KEYS_PER_ROUND_TRIP = 200
REPLY_SECONDS = 60


class Node:
    """Its connections are never reopened: a gap would hide changes, so the backup fails instead."""

    def __init__(self, location: Location, address: Address) -> None:
        self._changed: set[bytes] = set()
        self._commands = location.connection(address)
        self._changes = location.connection(address)
        # A timer for each reply would double the work, so each round trip has one.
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
        await self.note_changes()
        keys, self._changed = list(self._changed), set()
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
