"""Loads a backup. A marker stays in the store until the last record is in."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

from redis.exceptions import ResponseError

from freecell_server.store.backup.archive import PREFIX, BackupError, Record, Words, write_commands
from freecell_server.store.backup.precaution import save_before
from freecell_server.store.backup.snapshot import require_no_server
from freecell_server.store.durability import rewrite_logs
from freecell_server.store.errors import StoreUnavailable
from freecell_server.store.keys.shared import MIGRATION_LEASE
from freecell_server.store.store import Store

UNFINISHED = f"{PREFIX}restoring"
COMMANDS_IN_FLIGHT = 500


async def restore(
    store: Store, archive: Iterable[Record], replace_saving_in: Path | None = None
) -> Path | None:
    """Data that is there is replaced only given a folder to save it in. Returns where it went."""
    await require_no_server(store)
    if await store.call("EXISTS", MIGRATION_LEASE):
        raise BackupError("A server is migrating this data: stop it, and wait ten seconds")
    saved = None
    if await anext(store.scan(f"{PREFIX}*"), None):
        if replace_saving_in is None:
            raise BackupError("That Redis already holds a server's data: add --replace")
        if not await store.call("EXISTS", UNFINISHED):  # or else it was saved the last time
            saved = await save_before("restore", store, replace_saving_in)
    try:
        await store.call("SET", UNFINISHED, 1)
        await _delete_the_rest(store)
        await _send(store, (each for record in archive for each in write_commands(record)))
        await store.call("DEL", UNFINISHED)
    except (StoreUnavailable, ResponseError) as error:
        kept = f". What was there is in {saved}" if saved else ""
        raise BackupError(
            f"The restore stopped: {error}; run it again with --replace{kept}"
        ) from None
    if saved:
        with suppress(OSError):
            await rewrite_logs(store)
    return saved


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
