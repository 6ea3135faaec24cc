"""The store gets its id, from its first daily deal.

So every older backup of one store gets the same id, and browsers know the store after a restore.
"""

from hashlib import scrypt

from freecell_engine import VARIANTS
from freecell_server.arena import Arena
from freecell_server.store.keys.shared import META, dailies
from freecell_server.store.replies import paired


async def migrate(arena: Arena) -> None:
    for variant in VARIANTS:
        if deals := paired(await arena.store.call("HGETALL", dailies(variant))):
            day = min(deals)
            # A slow hash, since the deal may still be secret and the id is not.
            digest = scrypt(deals[day].encode(), salt=day.encode(), n=2**14, r=8, p=1, dklen=8)
            await arena.store.call("HSETNX", META, "id", digest.hex())
            return
