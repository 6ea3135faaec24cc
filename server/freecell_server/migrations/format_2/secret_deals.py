"""Format 1 had no index from a position to its secret deal."""

import json

from freecell_server.access.secret_deals import index_positions
from freecell_server.arena import Arena
from freecell_server.store.keys.shared import SECRET_DEALS
from freecell_server.store.replies import paired


async def migrate(arena: Arena) -> None:
    for number, entry in paired(await arena.store.call("HGETALL", SECRET_DEALS)).items():
        await index_positions(arena, int(number), json.loads(entry)["variant"])
