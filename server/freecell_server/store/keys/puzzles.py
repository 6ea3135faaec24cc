"""Keys of puzzles, and of players' attempts and rushes."""

from freecell_server.store.keys.shared import SHARED
from freecell_server.store.keys.tags import DAY_MS, key, key_of

#: The puzzles of a day's ranked rush, and of its later ones. All other puzzles stay.
RANKED_RUSH_PUZZLE_LIFETIME_MS = 30 * DAY_MS
LATER_RUSH_PUZZLE_LIFETIME_MS = 3 * DAY_MS


def puzzle(puzzle_id: str) -> str:
    """String: a puzzle with its solution, as JSON. It never changes."""
    return key_of("puzzle", puzzle_id)


def pool(variant: str, *, beginners: bool) -> str:
    """Sorted set: the ids of the rated puzzles, scored by their ratings."""
    return key(SHARED, "puzzle-pool", variant, "beginners" if beginners else "all")


def progress(player_id: str) -> str:
    """Record: `state` has ratings, attempts and rushes in play; each finished rush has a field."""
    return key_of("puzzle-progress", player_id)


def tried(player_id: str, variant: str) -> str:
    """Sorted set: the rated puzzles that a player has seen, scored by when one comes back, or 0."""
    return key_of("puzzle-progress", player_id, variant, "tried")


def history(player_id: str, variant: str) -> str:
    """Sorted set: a player's rated attempts as JSON, scored by their number."""
    return key_of("puzzle-progress", player_id, variant, "history")


def rush_channel(player_id: str) -> str:
    """Channel: says that one of the player's rushes has gone on or ended."""
    return key_of("rush-changed", player_id)
