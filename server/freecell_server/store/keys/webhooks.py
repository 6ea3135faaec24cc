"""Keys of webhooks."""

from freecell_server.store.keys.tags import key_of


def webhook(club_id: str) -> str:
    """String: a club's webhook and the posts that wait for it, as JSON. It lasts until it is
    removed or the club is closed.
    """
    return key_of("webhook", club_id)
