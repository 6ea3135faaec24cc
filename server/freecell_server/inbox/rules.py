"""What an inbox holds. No I/O."""

from collections import Counter
from collections.abc import Collection

from freecell_protocol.inbox import MOST_ITEMS
from freecell_server.store.model import StoredModel
from freecell_words import Text


class Item(StoredModel):
    kind: str
    subject: str
    link: str
    #: Without `name`, which is looked up for each reading, so that it follows renames.
    text: Text
    #: The id of the other player whom it concerns.
    about: str | None
    at_ms: int
    until_ms: int | None
    read: bool = False

    @property
    def id(self) -> str:
        return item_id(self.kind, self.subject)


class StoredInbox(StoredModel):
    #: Newest first.
    items: tuple[Item, ...] = ()
    #: By kind, the time of the newest item that was pushed out. Nothing as old comes in again.
    dropped_ms: dict[str, int] = {}

    def find(self, id_: str) -> Item | None:
        return next((item for item in self.items if item.id == id_), None)


def item_id(kind: str, subject: str) -> str:
    return f"{kind}:{subject}"


def with_item(inbox: StoredInbox, item: Item) -> StoredInbox:
    """An item that is there already takes the new words, and keeps its time and its read mark."""
    if earlier := inbox.find(item.id):
        item = item.but(at_ms=earlier.at_ms, read=earlier.read)
        return inbox.but(items=tuple(item if one is earlier else one for one in inbox.items))
    if item.at_ms <= inbox.dropped_ms.get(item.kind, 0):
        return inbox
    items = sorted((item, *inbox.items), key=lambda one: -one.at_ms)
    return _within_bounds(inbox.but(items=tuple(items)))


def without(inbox: StoredInbox, ids: Collection[str]) -> StoredInbox:
    return inbox.but(items=tuple(item for item in inbox.items if item.id not in ids))


def without_items(inbox: StoredInbox, over: Collection[Item]) -> StoredInbox:
    """Spares any that has been posted anew since these were read."""
    return inbox.but(items=tuple(item for item in inbox.items if item not in over))


def marked_read(inbox: StoredInbox, ids: Collection[str] | None) -> StoredInbox:
    return inbox.but(
        items=tuple(
            item.but(read=True) if ids is None or item.id in ids else item for item in inbox.items
        )
    )


def _within_bounds(inbox: StoredInbox) -> StoredInbox:
    """Drop a read item, or else one of the commonest kind, so that a flood hides nothing else."""
    if len(inbox.items) <= MOST_ITEMS:
        return inbox
    counts = Counter(item.kind for item in inbox.items)
    last = max(reversed(inbox.items), key=lambda item: (item.read, counts[item.kind]))
    dropped_ms = max(last.at_ms, inbox.dropped_ms.get(last.kind, 0))
    return without(inbox, [last.id]).but(dropped_ms=inbox.dropped_ms | {last.kind: dropped_ms})
