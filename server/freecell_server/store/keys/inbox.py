"""Keys of the inbox."""

from freecell_server.store.keys.tags import key_of


def inbox(player_id: str) -> str:
    """A record: the player's latest items. It lasts as long as the player."""
    return key_of("inbox", player_id)


def channel(player_id: str) -> str:
    """Channel: says that a player's inbox has changed."""
    return key_of("inbox-changed", player_id)
