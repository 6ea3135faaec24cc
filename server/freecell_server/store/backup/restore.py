"""Loads a backup. A marker stays in the store until the last record is in."""

import asyncio
from collections.abc import Iterable
from itertools import islice

from redis.exceptions import ResponseError

from freecell_server.store.backup.archive import PREFIX, Archive, BackupError, Words, write_commands
from freecell_server.store.errors import StoreUnavailable
from freecell_server.store.store import Store

UNFINISHED = f"{PREFIX}restoring"
COMMANDS_IN_FLIGHT = 500


async def restore(store: Store, archive: Archive, replace: bool = False) -> None:
    some_key = await anext(store.scan(f"{PREFIX}*"), None)
    if some_key and not replace:
        raise BackupError("That Redis already holds a server's data: --replace would delete it")
    try:
        await store.call("SET", UNFINISHED, 1)
        await _delete_the_rest(store)
        await _send(store, (each for record in archive for each in write_commands(record)))
        await store.call("DEL", UNFINISHED)
    except (StoreUnavailable, ResponseError) as error:
        raise BackupError(f"The restore stopped: {error}; run it again with --replace") from None


async def require_complete(store: Store) -> None:
    """Half a restore must be neither served nor backed up."""
    if await store.call("EXISTS", UNFINISHED):
        raise StoreUnavailable("A restore has not finished: run `freecell restore --replace` again")


async def _delete_the_rest(store: Store) -> None:
    keys = []
    async for key in store.scan(f"{PREFIX}*"):
        if key != UNFINISHED:
            keys.append(key)
        if len(keys) >= COMMANDS_IN_FLIGHT:
            await asyncio.gather(*(store.call("UNLINK", each) for each in keys))
            keys.clear()
    await asyncio.gather(*(store.call("UNLINK", each) for each in keys))


async def _send(store: Store, commands: Iterable[tuple[str, Words]]) -> None:
    remaining = iter(commands)
    while batch := list(islice(remaining, COMMANDS_IN_FLIGHT)):
        await asyncio.gather(*(store.call(command, *args) for command, args in batch))
