"""Shares a Cluster's hash slots among its primaries so that our hash tags fall evenly."""

from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot

from freecell_server.store.keys.shared import SHARED
from freecell_server.store.keys.tags import TAGS

#: The only slots that hold any of our data.
USED_SLOTS = sorted(key_slot(tag.encode()) for tag in (*TAGS, SHARED))


def even_ranges(primaries: int) -> list[range]:
    """One range of slots for each primary. Together they cover every slot."""
    starts = [USED_SLOTS[len(USED_SLOTS) * index // primaries] for index in range(1, primaries)]
    return list(map(range, [0, *starts], [*starts, REDIS_CLUSTER_HASH_SLOTS]))
