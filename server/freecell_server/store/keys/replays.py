"""Keys of reviews."""

from freecell_server.store.keys.tags import DAY_MS, HOUR_MS, key_of

REVIEW_LIFETIME_MS = 7 * DAY_MS
#: A review that packs into more, as that of a game of many hundred actions does, is not kept long.
LARGE_REVIEW_BYTES = 4096
LARGE_REVIEW_LIFETIME_MS = HOUR_MS


def review(game_id: str) -> str:
    """String: a game's review, as JSON in zlib in base 64."""
    return key_of("review", game_id)
