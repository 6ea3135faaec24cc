"""The version of the stored data, and the gate through which older data is migrated."""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

import structlog

from freecell_server.settings import StartupError
from freecell_server.store import Script, Store
from freecell_server.store.backup import require_complete
from freecell_server.store.keys.shared import META, MIGRATION_LEASE, RELEASE_1_0_CHANNEL

log = structlog.get_logger()

FORMAT = 2

LEASE = Script(Path(__file__).with_name("lease.lua"))
#: How long the others wait when the process that migrates is killed.
LEASE_MS = 10_000
RENEW_SECONDS = 1
PROGRESS_SECONDS = 10
WAIT_SECONDS = 0.1
#: Time for a 1.0 server to show itself if it was starting, or reconnecting, when we looked.
GRACE_SECONDS = 2

Migration = Callable[[], Awaitable[None]]


async def check_format(store: Store) -> bool:
    """Mark an empty store as ours, and refuse one that we must not touch.

    Returns whether it has yet to be migrated.
    """
    await require_complete(store)
    if not await store.call("HEXISTS", META, "format"):
        await store.call("HSETNX", META, "format", FORMAT)
    # Asked first: once a migration has ended, servers of this release listen there too.
    listeners = await store.subscribers(RELEASE_1_0_CHANNEL)
    found, migrating_from = await store.call("HMGET", META, "format", "migrating_from")
    if found not in ("1", str(FORMAT)):
        raise StartupError(
            f"This data is in format {found}, and this release reads format {FORMAT}. "
            "Upgrade FreeCell Arena; nothing was changed."
        )
    outdated = found == "1" or migrating_from is not None
    if outdated and listeners:
        raise StartupError(
            "A server of release 1.0 is still using this data: stop them all, then try again."
        )
    return outdated


async def open_format(store: Store, migrate: Migration) -> None:
    """Return once the store is in our format. One process migrates it, and the others wait.

    `migrate` must be safe to interrupt and to run again.
    """
    holder, waiting = secrets.token_hex(8), False
    while await check_format(store):
        if await _lease(store, holder, LEASE_MS):
            try:
                if await check_format(store):  # the last holder may just have finished
                    await _migrate(store, migrate, holder)
            finally:
                await _lease(store, holder, 0)
            return
        if not waiting:
            log.info("migration_awaited", reason="another process is migrating the data")
            waiting = True
        await asyncio.sleep(WAIT_SECONDS)


async def format_changed(store: Store) -> bool:
    """Whether a newer release has taken the store over, or an older backup was restored to it."""
    found, migrating_from = await store.call("HMGET", META, "format", "migrating_from")
    return found not in (None, str(FORMAT)) or migrating_from is not None


async def day_zone(store: Store, chosen: str | None = None) -> str:
    """The zone whose midnight starts a day. One that is chosen is kept for all processes."""
    if chosen:
        await store.call("HSET", META, "day_zone", chosen)
    return str(await store.call("HGET", META, "day_zone") or "UTC")


async def _migrate(store: Store, migrate: Migration, holder: str) -> None:
    await _shut_out_release_1_0(store)
    log.info("migration_started", to_format=FORMAT)
    began = reported = time.monotonic()
    work = asyncio.ensure_future(migrate())
    try:
        while not (await asyncio.wait([work], timeout=RENEW_SECONDS))[0]:
            if not await _lease(store, holder, LEASE_MS) or not await check_format(store):
                raise StartupError("Another process has taken over the migration: start again.")
            if time.monotonic() - reported >= PROGRESS_SECONDS:
                reported = time.monotonic()
                log.info("migration_running", seconds=round(reported - began))
    finally:
        work.cancel()
        await asyncio.wait([work])
    work.result()
    await check_format(store)  # no 1.0 server has come back meanwhile
    await store.call("HDEL", META, "migrating_from")
    log.info("migration_finished", seconds=round(time.monotonic() - began))


async def _shut_out_release_1_0(store: Store) -> None:
    """1.0 reads the format only as it starts. So raise it, then look for any that got in first."""
    untouched = await store.call("HGET", META, "format") == "1"
    await store.call("HSET", META, "format", FORMAT, "migrating_from", 1)
    await asyncio.sleep(GRACE_SECONDS)
    try:
        await check_format(store)
    except StartupError:
        if untouched:
            await store.call("HSET", META, "format", 1)
            await store.call("HDEL", META, "migrating_from")
        raise


async def _lease(store: Store, holder: str, milliseconds: int) -> bool:
    return bool(await store.run(LEASE, [MIGRATION_LEASE], [holder, milliseconds]))
