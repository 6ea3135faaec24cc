"""Keys of fair play."""

from freecell_server.store.keys.shared import SHARED
from freecell_server.store.keys.tags import DAY_MS, key, key_by_text, key_of

#: Sorted set: the games that wait for a ruling, scored by when they were held or first reported.
DOCKET = key(SHARED, "docket")

#: List: what operators have done, as JSON, oldest first.
RULINGS = key(SHARED, "rulings")

REPORTS_LIFETIME_MS = 180 * DAY_MS


def reports(game_id: str) -> str:
    """Hash: the reporter's id -> their reason."""
    return key_of("reports", game_id)


def passages(secret_id: str) -> str:
    """Hash, as long as an attempt's record: a passage of moves -> the first win that had it."""
    return key_by_text("passages", secret_id)
