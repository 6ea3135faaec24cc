"""What a store's own settings and files mean for our data: losing it, and forgetting it."""

import asyncio
from typing import NamedTuple

from redis.exceptions import ResponseError

from freecell_server.store.location import Address
from freecell_server.store.replies import info_fields, paired
from freecell_server.store.store import Store

_REWRITE_POLL_SECONDS = 0.2


class Risk(NamedTuple):
    text: str
    #: Whether data would be lost in an ordinary restart, or in none.
    is_grave: bool


async def risks(store: Store) -> list[Risk]:
    """What a hosted store will not tell us counts as no risk."""
    find = _kvrocks_risks if store.location.kvrocks else _redis_risks
    return [risk for address in store.primaries for risk in await find(store, address)]


async def rewrite_logs(store: Store) -> None:
    """Make the append-only files forget what has been deleted, where Redis lets us."""
    for address in [] if store.location.kvrocks else store.primaries:
        if (await _after_any_rewrite(store, address)).get("aof_enabled") != "1":
            continue
        try:
            await store.ask_node(address, "BGREWRITEAOF")
        except ResponseError as error:
            if "in progress" not in str(error):  # then it began after the deletion
                continue
        if (await _after_any_rewrite(store, address)).get("aof_last_bgrewrite_status") == "err":
            raise OSError(f"Redis at {address} could not rewrite its append-only file")


async def _after_any_rewrite(store: Store, address: Address) -> dict[str, str]:
    while True:
        info = info_fields(await store.ask_node(address, "INFO", "persistence"))
        if "1" not in (info.get("aof_rewrite_in_progress"), info.get("aof_rewrite_scheduled")):
            return info
        await asyncio.sleep(_REWRITE_POLL_SECONDS)


async def _redis_risks(store: Store, address: Address) -> list[Risk]:
    info, found = info_fields(await store.ask_node(address, "INFO")), []
    if info.get("maxmemory") != "0" and info.get("maxmemory_policy") not in (None, "noeviction"):
        found.append("evicts keys when it is full: set maxmemory-policy noeviction")
    if info.get("aof_enabled") == "0":
        found.append("keeps no append-only file, so a crash loses games: set appendonly yes")
    return [Risk(f"Redis at {address} {text}", is_grave=True) for text in found]


async def _kvrocks_risks(store: Store, address: Address) -> list[Risk]:
    try:
        config, found = paired(await store.ask_node(address, "CONFIG", "GET", "*")), []
    except ResponseError:  # a namespace's token may not read the settings
        return []
    if config["rocksdb.write_options.sync"] != "yes":
        found.append("loses games in a power cut: set rocksdb.write_options.sync yes")
    if not config["compact-cron"]:
        found.append("grows slower with every finished job: set compact-cron")
    if config["bgsave-cron"] and config["max-backup-keep-hours"] != "0":
        found.append("deletes its own backup: set max-backup-keep-hours 0")
    return [Risk(f"Kvrocks at {address} {text}", is_grave=False) for text in found]
