"""Keys of players, their names and their invitations."""

from freecell_server.store.keys.shared import SHARED
from freecell_server.store.keys.tags import DAY_MS, MINUTE_MS, key, key_by_text, key_of

#: A guest with no result is deleted after this long without a connection.
IDLE_GUEST_LIFETIME_MS = 60 * DAY_MS
#: A name that a rename has reserved, and not taken, is free again after this long.
RESERVATION_LIFETIME_MS = MINUTE_MS
#: What is left of a deleted or merged player is gone over again, for writes that were in flight.
SECOND_PASS_MS = MINUTE_MS
LINK_LIFETIME_MS = 10 * MINUTE_MS
OPERATOR_LINK_LIFETIME_MS = DAY_MS
INVITE_LIFETIME_MS = 7 * DAY_MS

#: Channel: the id of a player whose name, tokens or standing have changed.
CHANGED = key(SHARED, "player-changed")

#: Sorted set: the members of an invite-only server, scored by when they joined.
MEMBERS = key(SHARED, "members")


def emblem(player_id: str) -> str:
    """String: the shape and the colour that the player chose, with a space between."""
    return key_of("emblem", player_id)


def player(player_id: str) -> str:
    """Hash: the fields of `players.record.PlayerRecord`. Those that are empty are left out."""
    return key_of("player", player_id)


def tokens(player_id: str) -> str:
    """Sorted set: each token's SHA-256, scored by when it was last used, to within an hour."""
    return key_of("tokens", player_id)


def known_devices(player_id: str) -> str:
    """Sorted set, capped: a hash for each device that has been signed in, scored by when."""
    return key_of("known-devices", player_id)


def name(folded: str) -> str:
    """Hash: reservation -> player id. All of a name's reservations are one player's."""
    return key_by_text("name", folded)


def invite(code: str) -> str:
    """Hash, until it expires: `uses`, `expires_ms`, and `joined:ID` for each who used it."""
    return key_by_text("invite", code)


def invites(player_id: str) -> str:
    """Set, as long as the newest of them: the keys of the invites that a player has made."""
    return key_of("invites", player_id)
