"""Release 1.0's races, which 1.1 left as they were, do not say that a winner has solved it all."""

import json

from freecell_server.arena import Arena
from freecell_server.store.keys import races as keys
from freecell_server.store.replies import paired


async def migrate(arena: Arena) -> None:
    async for name in arena.store.scan(keys.race("*")):
        for field, text in paired(await arena.store.call("HGETALL", name)).items():
            progress = json.loads(text) if field.startswith("progress:") else {}
            if progress.get("status") == "won" and progress.get("solved") != 100:
                await arena.store.call("HSET", name, field, json.dumps(progress | {"solved": 100}))
