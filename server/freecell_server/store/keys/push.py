"""Keys of web push."""

from freecell_server.store.keys.shared import SHARED
from freecell_server.store.keys.tags import key, key_of

#: String: the private key that signs every push, as PEM. Subscriptions are bound to it.
SIGNING_KEY = key(SHARED, "push-key")


def recipient(player_id: str) -> str:
    """A record: the player's subscriptions and choices. It lasts as long as the player."""
    return key_of("push", player_id)
