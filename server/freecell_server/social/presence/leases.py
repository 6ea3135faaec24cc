"""Each process keeps one hash of what it knows, which vanishes soon after the process does."""

import asyncio
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from freecell_server.arena import Arena
from freecell_server.store import Script, Store
from freecell_server.store.keys import friends as keys
from freecell_server.store.keys.tags import new_id

RENEW = Script(Path(__file__).with_name("renew.lua"))

_FIELDS_AT_ONCE = 1000


class Lease:
    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._id = new_id()
        self._fields: dict[str, str] = {}
        self._changes: dict[str, str] = {}
        self._version = 0
        #: The version that Redis should have, or "" if that is in doubt.
        self._stored = ""
        self._listed_ms = 0

    def set(self, field: str, value: str) -> None:
        """An empty value removes the field. It is stored by the next renewal."""
        if self._fields.get(field, "") != value:
            self._changes[field] = self._fields[field] = value
            if not value:
                del self._fields[field]

    async def renew(self) -> None:
        changes, self._changes = self._changes, {}
        if self._fields or changes:
            await self._write(changes)

    async def _write(self, changes: dict[str, str]) -> None:
        expected, self._stored = self._stored, ""
        written = changes if expected else self._fields
        self._version += bool(written)
        arguments: list[str | int] = [keys.LEASE_MS, expected, self._version]
        arguments += chain.from_iterable(written.items())
        if not await self._arena.store.run(RENEW, [keys.presence(self._id)], arguments):
            await self._write({})
            return
        if not expected or self._arena.clock.now() - self._listed_ms > keys.LISTING_MS // 3:
            await self._list()
        self._stored = str(self._version)

    async def _list(self) -> None:
        store, now_ms = self._arena.store, self._arena.clock.now()
        await asyncio.gather(
            store.call("ZADD", keys.PROCESSES, now_ms, self._id),
            store.call("ZREMRANGEBYSCORE", keys.PROCESSES, 0, now_ms - keys.LISTING_MS),
        )
        self._listed_ms = now_ms


async def read_leases(store: Store, fields: Iterable[str]) -> dict[str, list[str]]:
    """What the living processes say under each field. One that none has is left out."""
    wanted = list(fields)
    found: dict[str, list[str]] = {}
    processes = await store.call("ZRANGE", keys.PROCESSES, 0, -1) if wanted else []
    for start in range(0, len(wanted), _FIELDS_AT_ONCE):
        part = wanted[start : start + _FIELDS_AT_ONCE]
        reads = (store.call("HMGET", keys.presence(process), *part) for process in processes)
        for values in await asyncio.gather(*reads):
            for field, value in zip(part, values, strict=True):
                if value:
                    found.setdefault(field, []).append(value)
    return found
