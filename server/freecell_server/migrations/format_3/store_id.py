"""The store gets its id, from its first day's deals.

So every older backup of one store gets the same id, and browsers know the store after a restore.
"""

from hashlib import sha256

from freecell_engine import VARIANTS
from freecell_server.arena import Arena
from freecell_server.store.keys.shared import META, dailies
from freecell_server.store.replies import paired


async def migrate(arena: Arena) -> None:
    drawn = [paired(await arena.store.call("HGETALL", dailies(one))) for one in sorted(VARIANTS)]
    if all(drawn):  # with fewer numbers, the id could give a secret one away
        first = " ".join(deals[min(deals)] for deals in drawn)
        await arena.store.call("HSETNX", META, "id", sha256(first.encode()).hexdigest()[:16])
