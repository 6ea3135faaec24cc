"""Presence in Redis. Each process keeps one hash, its lease, which expires soon after it dies.

A lease has these fields:

- `player:ID`: `0:` for one who is online, or `SINCE_MS:GAME` for one who has a game open;
- `watchers:GAME`: how many players watch it through this process;
- `featured`: a few players for the list of live games.
"""

import asyncio
from collections import Counter
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import TypeAlias

from freecell_server.arena import Arena
from freecell_server.games.storage import ACCESS_CHANGED
from freecell_server.store import Script, Store
from freecell_server.store.keys import friends as keys
from freecell_server.store.keys.tags import new_id

RENEW = Script(Path(__file__).with_name("renew.lua"))

#: On an audience's channel.
WATCHERS_CHANGED = b"watchers"

_FIELDS_AT_ONCE = 1000

#: The players who are online, each with the id of their game if they have one open.
Whereabouts: TypeAlias = dict[str, str | None]


class Lease:
    """What is set here is stored by the next renewal."""

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._id = new_id()
        self._fields: dict[str, str] = {}
        self._changed: set[str] = set()
        self._version = 0
        #: Whether Redis is known to have `_version`, so that the changes alone need to be sent.
        self._is_stored = False
        self._listed_ms = 0

    @property
    def is_blank(self) -> bool:
        """It has nothing to keep alive, and nothing to store."""
        return not self._fields and not self._changed

    def set_online(self, player_id: str, is_online: bool) -> None:
        self._set(f"player:{player_id}", "0:" if is_online else None)

    def set_playing(self, player_id: str, game_id: str, since_ms: int) -> None:
        self._set(f"player:{player_id}", f"{since_ms}:{game_id}")

    def set_watchers(self, game_id: str, count: int) -> None:
        self._set(f"watchers:{game_id}", str(count) if count else None)

    def set_featured(self, player_ids: list[str]) -> None:
        self._set("featured", " ".join(player_ids) if player_ids else None)

    async def renew(self) -> None:
        if self.is_blank:
            return
        changed, self._changed = self._changed, set()
        was_stored, self._is_stored = self._is_stored, False
        is_amended = was_stored and await self._write("amend", changed)
        if not is_amended:
            await self._write("replace", set(self._fields))
        if not is_amended or self._arena.clock.now() - self._listed_ms > keys.LISTING_MS // 3:
            await self._list()
        self._is_stored = True

    def _set(self, field: str, value: str | None) -> None:
        if self._fields.get(field) != value:
            self._changed.add(field)
            if value is None:
                del self._fields[field]
            else:
                self._fields[field] = value

    async def _write(self, mode: str, fields: set[str]) -> bool:
        expected = self._version
        self._version += bool(fields)
        removed = fields.difference(self._fields)
        arguments: list[str | int] = [mode, keys.LEASE_MS, expected, self._version, len(removed)]
        arguments += removed
        arguments += chain.from_iterable((one, self._fields[one]) for one in fields - removed)
        return bool(await self._arena.store.run(RENEW, [keys.presence(self._id)], arguments))

    async def _list(self) -> None:
        store, now_ms = self._arena.store, self._arena.clock.now()
        await asyncio.gather(
            store.call("ZADD", keys.PROCESSES, now_ms, self._id),
            store.call("ZREMRANGEBYSCORE", keys.PROCESSES, 0, now_ms - keys.LISTING_MS),
        )
        self._listed_ms = now_ms


async def whereabouts_of(store: Store, player_ids: Iterable[str]) -> Whereabouts:
    """A player with several games open, on whichever processes, is at the one opened last."""
    found = await _read_leases(store, (f"player:{id_}" for id_ in player_ids))
    return {
        field.removeprefix("player:"): max(entries).partition(":")[2] or None
        for field, entries in found.items()
    }


async def watchers_of(store: Store, game_ids: Iterable[str]) -> Counter[str]:
    found = await _read_leases(store, (f"watchers:{id_}" for id_ in game_ids))
    return Counter(
        {field.removeprefix("watchers:"): sum(map(int, counts)) for field, counts in found.items()}
    )


async def featured_players(store: Store) -> set[str]:
    """Those who are watched most, and those who have begun last."""
    return set(" ".join((await _read_leases(store, ["featured"])).get("featured", [])).split())


def audience_channel(game_id: str) -> str:
    return keys.audience(game_id)


async def announce_watchers_changed(store: Store, game_id: str) -> None:
    await store.publish(audience_channel(game_id), WATCHERS_CHANGED)


async def announce_access_changed(store: Store, game_id: str) -> None:
    await store.publish(audience_channel(game_id), ACCESS_CHANGED)


async def _read_leases(store: Store, fields: Iterable[str]) -> dict[str, list[str]]:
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
