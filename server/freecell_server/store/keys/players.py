"""Keys of players."""

from freecell_server.store.keys.tags import key_by_text, key_of


def player(player_id: str) -> str:
    """Hash: `name`, `bot`, `created_ms`, and `banned` while they are."""
    return key_of("player", player_id)


def tokens(player_id: str) -> str:
    """Hash: a token's SHA-256 -> when it was issued."""
    return key_of("tokens", player_id)


def name(folded: str) -> str:
    """String: the id of the player who has this name."""
    return key_by_text("name", folded)
