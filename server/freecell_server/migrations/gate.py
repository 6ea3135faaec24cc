"""No process serves until the store has our format. One migrates, and the others wait."""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

import structlog

from freecell_server.migrations.older_releases import refuse_older_processes, refuse_older_servers
from freecell_server.settings import StartupError
from freecell_server.store import Script, Store
from freecell_server.store.backup import BackupError, save_before
from freecell_server.store.format import FORMAT, check_format
from freecell_server.store.keys.shared import META, MIGRATION_LEASE

log = structlog.get_logger()

LEASE = Script(Path(__file__).with_name("lease.lua"))
#: How long the others wait when the process that migrates is killed.
LEASE_MS = 10_000
RENEW_SECONDS = 1
PROGRESS_SECONDS = 10
WAIT_SECONDS = 0.1
#: Time for an older process to show itself if it was starting, or reconnecting, when we looked.
GRACE_SECONDS = 3

Migration = Callable[[], Awaitable[None]]


async def open_format(store: Store, migrate: Migration, backup_dir: Path) -> None:
    """`migrate` must be safe to interrupt and to run again."""
    holder, waiting = secrets.token_hex(8), False
    while await needs_migration(store):
        if await _lease(store, holder, LEASE_MS):
            try:
                if await needs_migration(store):  # the last holder may just have finished
                    await _migrate(store, holder, migrate, backup_dir)
            finally:
                await _lease(store, holder, 0)
            return
        if not waiting:
            log.info("migration_awaited", reason="another process is migrating the data")
            waiting = True
        await asyncio.sleep(WAIT_SECONDS)


async def needs_migration(store: Store) -> bool:
    """Raises StartupError for a store that must not be touched."""
    if not await check_format(store):
        return False
    try:
        await refuse_older_servers(store)
    except StartupError:
        if await check_format(store):  # or else it is one of ours, since the migration has ended
            raise
        return False
    return True


async def _migrate(store: Store, holder: str, migrate: Migration, backup_dir: Path) -> None:
    began = time.monotonic()
    found, origin = await store.call("HMGET", META, "format", "migrating_from")
    if found != str(FORMAT):
        await _keeping_lease(store, holder, _back_up(store, backup_dir))
    await _shut_out_older_releases(store, found, origin)
    log.info("migration_started", to_format=FORMAT)
    await _keeping_lease(store, holder, migrate())
    await refuse_older_servers(store)  # none has come back meanwhile
    await store.call("HDEL", META, "migrating_from", "migrated_to")
    log.info("migration_finished", seconds=round(time.monotonic() - began))


async def _keeping_lease(store: Store, holder: str, doing: Awaitable[None]) -> None:
    began = reported = time.monotonic()
    work = asyncio.ensure_future(doing)
    try:
        while not (await asyncio.wait([work], timeout=RENEW_SECONDS))[0]:
            if not await _lease(store, holder, LEASE_MS) or not await needs_migration(store):
                raise StartupError("Another process has taken over the migration: start again.")
            if time.monotonic() - reported >= PROGRESS_SECONDS:
                reported = time.monotonic()
                log.info("migration_running", seconds=round(reported - began))
    finally:
        work.cancel()
        await asyncio.wait([work])
    work.result()


async def _back_up(store: Store, folder: Path) -> None:
    try:
        saved = await save_before("migration", store, folder)
    except BackupError as error:
        raise StartupError(f"{error}; nothing was changed") from None
    log.info("backup_saved", file=str(saved), reason="the data as the last release left it")


async def _shut_out_older_releases(store: Store, found: str, origin: str | None) -> None:
    """They refuse a newer format as they start. So raise it, then look for any that got in."""
    await store.call("HSET", META, "format", FORMAT, "migrating_from", origin or found)
    try:
        await refuse_older_processes(store, GRACE_SECONDS)
    except StartupError:
        await store.call("HSET", META, "format", found)
        if origin is None:
            await store.call("HDEL", META, "migrating_from")
        raise


async def _lease(store: Store, holder: str, milliseconds: int) -> bool:
    return bool(await store.run(LEASE, [MIGRATION_LEASE], [holder, milliseconds]))
