"""Keys of boards and scorecards. All are projections, and can be rebuilt from finished games."""

import zlib

from freecell_server.store.keys.shared import SHARED
from freecell_server.store.keys.tags import DAY_MS, TAGS, key, key_of

#: A streak board is written on its own day and the day before, and read on its own day only.
STREAK_BOARD_LIFETIME_MS = 3 * DAY_MS

#: For SCAN: every key that this module names.
PATTERNS = tuple(key("*", kind, "*") for kind in ("board", "boards", "scorecard", "won-deals"))


def members(board: str) -> str:
    """Hash: player id -> the start of their member in each of the board's rankings."""
    return key(TAGS[zlib.crc32(board.encode()) % len(TAGS)], "board", board)


def ranking(board: str, ordering: int) -> str:
    """Sorted set, best first: finishing time, game id and player id, scored by packed figures."""
    return f"{members(board)}:{ordering}"


def channel(board: str) -> str:
    """Channel: says that a board may have changed."""
    return f"{members(board)}:changed"


def boards(player_id: str) -> str:
    """Set: the name of every board on which the player has ever earned a place."""
    return key_of("boards", player_id)


def scorecard(player_id: str, rules: str) -> str:
    """Sorted set, ordered by member: the player's results, as statistics/scorecard.py describes."""
    return key_of("scorecard", player_id, rules)


def runs(player_id: str, variant: str) -> str:
    """Sorted set, ordered by member: the player's gauntlets, as statistics/runs.py describes."""
    return key_of("scorecard", player_id, variant, "runs")


def trends(player_id: str, rules: str) -> str:
    """Sorted set, ordered by member: the player's totals, as statistics/trends.py describes."""
    return key_of("scorecard", player_id, rules, "trends")


def journey(player_id: str, variant: str) -> str:
    """Sorted set, ordered by member: the classic deals, as statistics/journey.py describes."""
    return key_of("scorecard", player_id, variant, "journey")


def deeds(player_id: str, medal: str) -> str:
    """Sorted set: what has earned the player a medal, such as games' ids, scored by when."""
    return key_of("deeds", player_id, medal)


def won_deals(variant: str) -> str:
    """Sorted set, capped: the numbered deals that people won most lately, scored by when."""
    return key(SHARED, "won-deals", variant)
