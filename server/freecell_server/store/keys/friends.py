"""Keys of friends, presence and audiences."""

from freecell_server.store.keys.shared import SHARED
from freecell_server.store.keys.tags import MINUTE_MS, SECOND_MS, key, key_of

CHALLENGE_LIFETIME_MS = 10 * MINUTE_MS

#: How long a process is believed about its connections.
LEASE_MS = 5 * SECOND_MS
#: How long a process stays among `PROCESSES` without saying so again.
LISTING_MS = MINUTE_MS

#: Sorted set: the processes that may hold a lease, scored by when they last said so.
PROCESSES = key(SHARED, "processes")

#: Channel: the id of a player who has blocked or unblocked someone.
BLOCKS_CHANGED = key(SHARED, "blocks-changed")
#: Channel: the id of a player who has chosen who may watch.
PRIVACY_CHANGED = key(SHARED, "privacy-changed")


def friendships(player_id: str) -> str:
    """Hash: another player -> friend, incoming or outgoing.

    Of the two entries for a pair, that of the lower id is the truth and the other is its mirror.
    """
    return key_of("ties", player_id)


def blocked(player_id: str) -> str:
    """Set: the players whom this one has blocked."""
    return key_of("blocked", player_id)


def privacy(player_id: str) -> str:
    """String: who may watch, if the player has ever chosen."""
    return key_of("privacy", player_id)


def link(player_id: str) -> str:
    """String: the code of the player's friend link."""
    return key_of("friend-link", player_id)


def earlier_link(player_id: str) -> str:
    """String, until the link is renewed: `CODE MS`, the code that a block ended and when."""
    return key_of("earlier-friend-link", player_id)


def challenges(player_id: str) -> str:
    """Hash, as long as the newest of them: challenger -> race."""
    return key_of("challenges", player_id)


def channel(player_id: str) -> str:
    """Channel: says that a player's friends or notices have changed, or carries a decline."""
    return key_of("friends-changed", player_id)


def presence(process_id: str) -> str:
    """Hash, for a lease: what one process knows of its connections. See `presence.storage`."""
    return key_of("presence", process_id)


def audience(game_id: str) -> str:
    """Channel: says that a game's watchers or its access have changed, and carries reactions."""
    return key_of("audience", game_id)
