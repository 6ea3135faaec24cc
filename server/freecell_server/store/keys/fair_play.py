"""Keys of fair play and moderation."""

from freecell_server.store.keys.shared import SHARED
from freecell_server.store.keys.tags import DAY_MS, key, key_by_text, key_of

#: Sorted set: the games that wait for a ruling, scored by when they were held or first reported.
WAITING_RESULTS = key(SHARED, "docket")

#: Sorted set: the players who wait for a ruling, scored by when they were first reported.
WAITING_PLAYERS = key(SHARED, "reported-players")

#: Channel: says that one of those two has changed.
QUEUE_CHANGED = key(SHARED, "moderation-changed")

#: List: what the operator and moderators have done, as JSON, oldest first.
RULINGS = key(SHARED, "rulings")

#: Set: the moderators, for listing them. A player's own record says whether they are one.
MODERATORS = key(SHARED, "moderators")

REPORTS_LIFETIME_MS = 180 * DAY_MS


def reports(game_or_player_id: str) -> str:
    """Hash: the reporter's id -> their reason."""
    return key_of("reports", game_or_player_id)


def own_reports(player_id: str) -> str:
    """Hash, as long as the latest report: a game or player -> the reason for which this player
    reported it, or nothing if it is this player's own game and others have."""
    return key_of("own-reports", player_id)


def passages(secret_id: str) -> str:
    """Hash, as long as an attempt's record: a passage of moves -> the first win that had it."""
    return key_by_text("passages", secret_id)
