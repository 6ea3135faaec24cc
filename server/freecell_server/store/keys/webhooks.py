"""Keys of webhooks and outboxes."""

from freecell_server.store.keys.tags import key_of


def webhook(club_id: str) -> str:
    """A record: a club's webhook. It lasts until it is removed or the club is closed."""
    return key_of("webhook", club_id)


def outbox(destination_id: str) -> str:
    """A record: what waits for a club's webhook or a push subscription, while it lasts."""
    return key_of("outbox", destination_id)
