"""Detecting that a process of an older release still uses the store."""

import asyncio
from contextlib import AsyncExitStack, suppress

from redis.exceptions import ResponseError

from freecell_server.settings import StartupError
from freecell_server.store import Store
from freecell_server.store.backup.snapshot import Node
from freecell_server.store.keys.owner import OWNER_LINK
from freecell_server.store.keys.shared import (
    CLOCK,
    HEALTH,
    META,
    MIGRATION_LEASE,
    SERVERS,
)
from freecell_server.store.topology import ask_once

#: What processes of this release write while they wait for a migration.
_OUR_OWN = {key.encode() for key in (CLOCK, HEALTH, META, MIGRATION_LEASE, OWNER_LINK)}


async def refuse_older_servers(store: Store) -> None:
    if await store.subscribers(SERVERS):
        raise StartupError(
            "A server of an older release is still using this data: stop them all, then try again."
        )


async def refuse_older_processes(store: Store, seconds: float) -> None:
    """Watch a while. A command of 1.0 or 1.1 either writes, or pings about once a second.

    A store that bars `CLIENT` shows only one of the two signs, or neither.
    """
    async with AsyncExitStack() as stack:
        nodes = [Node(store.location, address) for address in store.primaries]
        for node in nodes:
            stack.push_async_callback(node.close)
            with suppress(ResponseError):
                await node.track_changes()
        pinging = await _pingers(store)
        await asyncio.sleep(seconds)
        await refuse_older_servers(store)
        changed = {key for node in nodes for key in await node.take_changes()} - _OUR_OWN
        # A key that expires is reported as changed too.
        written = [key for key in changed if await store.call("EXISTS", key)]
        if written or pinging & await _pingers(store):
            raise StartupError(
                "A `freecell` command of an older release is still using this data: "
                "let it end, then try again."
            )


async def _pingers(store: Store) -> set[str]:
    found = set()
    database = str(store.location.options.get("db", 0))
    signs = {"name": "", "cmd": "ping", "flags": "N", "lib-name": "redis-py", "db": database}
    for address in store.primaries:
        with suppress(ResponseError):
            listing = await ask_once(store.location, address, "CLIENT", "LIST")
            for line in listing.decode(errors="replace").splitlines():
                client = dict(word.partition("=")[::2] for word in line.split())
                is_alike = all(client.get(name, value) == value for name, value in signs.items())
                if is_alike and int(client["idle"]) <= 2:
                    found.add(f"{address} {client['id']}")
    return found
