"""What a store says about itself: its format, its id and its day zone."""

import secrets

from freecell_server.settings import StartupError
from freecell_server.store import Store
from freecell_server.store.backup import require_complete
from freecell_server.store.keys.shared import META

FORMAT = 3


async def check_format(store: Store) -> bool:
    """Mark an empty store as ours, and refuse one that we must not touch.

    Returns whether it has yet to be migrated.
    """
    await require_complete(store)
    if not await store.call("HEXISTS", META, "format"):
        await store.call("HSETNX", META, "format", FORMAT)
    found, migrating_from = await store.call("HMGET", META, "format", "migrating_from")
    if found not in map(str, range(1, FORMAT + 1)):
        raise StartupError(
            f"This data is in format {found}, and this release reads format {FORMAT}. "
            "Upgrade FreeCell Arena; nothing was changed."
        )
    return found != str(FORMAT) or migrating_from is not None


async def format_changed(store: Store) -> bool:
    """Whether a newer release has taken the store over, or an older backup was restored to it."""
    found, migrating_from = await store.call("HMGET", META, "format", "migrating_from")
    return found not in (None, str(FORMAT)) or migrating_from is not None


async def store_id(store: Store) -> str:
    """What tells this data from any other that is ever served at the same address."""
    while not (found := await store.call("HGET", META, "id")):
        await store.call("HSETNX", META, "id", secrets.token_hex(8))
    return str(found)


async def first_day_zone(store: Store) -> str:
    """The zone in which the store's days began. Changes since are among the site's settings."""
    return str(await store.call("HGET", META, "day_zone") or "UTC")
