"""The version of the stored data, and the settings that are kept with it."""

from freecell_server.settings import StartupError
from freecell_server.store import Store
from freecell_server.store.keys.shared import META

FORMAT = 1


async def open_format(store: Store) -> None:
    """Mark an empty store as ours. One from a newer release is refused, untouched."""
    found = await store.call("HGET", META, "format")
    if found is None:
        await store.call("HSETNX", META, "format", FORMAT)
    elif found != str(FORMAT):
        raise StartupError(
            f"This data is in format {found}, and this release reads format {FORMAT}. "
            "Upgrade FreeCell Arena; nothing was changed."
        )


async def day_zone(store: Store, chosen: str | None = None) -> str:
    """The zone whose midnight starts a day. One that is chosen is kept for all processes."""
    if chosen:
        await store.call("HSET", META, "day_zone", chosen)
    return str(await store.call("HGET", META, "day_zone") or "UTC")
