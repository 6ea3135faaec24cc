"""Keys of reviews."""

from freecell_server.store.keys.tags import DAY_MS, key_of

REVIEW_LIFETIME_MS = 7 * DAY_MS


def review(game_id: str) -> str:
    """String: a game's review, as JSON."""
    return key_of("review", game_id)
