"""Kept pars and reviews do not say what is proved, so they are left to be worked out again."""

from freecell_server.arena import Arena
from freecell_server.store.keys.tags import key


async def migrate(arena: Arena) -> None:
    for kind in ("par", "review"):
        async for name in arena.store.scan(key("*", kind, "*")):
            await arena.store.call("UNLINK", name)
