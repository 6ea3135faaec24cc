"""An inbox, sent again whenever it changes."""

from freecell_protocol.inbox import Inbox, InboxItem
from freecell_server.arena import Arena
from freecell_server.inbox.reading import items_of
from freecell_server.store.keys import inbox as keys
from freecell_server.transport.feeds import Feed, Subscriber


class InboxFeed(Feed[Subscriber[None], None]):
    pause_seconds = 0.1

    def __init__(self, arena: Arena, player_id: str) -> None:
        super().__init__(arena.feeds, keys.channel(player_id))
        self._arena = arena

    async def read(self) -> None:
        """All subscribers are one player with one view, so `show` does the reading."""

    async def show(self, reading: None, subscriber: Subscriber[None]) -> Inbox:
        items = await items_of(self._arena, subscriber.session.player)
        self.poll_seconds = min((wait for one in items for wait in self._waits(one)), default=None)
        return Inbox(items=items)

    def _waits(self, item: InboxItem) -> list[float]:
        """In how many seconds the item may be over with no word on the channel."""
        check = self._arena.hooks.inbox_checks.get(item.kind)
        waits = [check.every_seconds] if check and check.every_seconds else []
        if item.until_ms is not None:
            waits.append(max(item.until_ms - self._arena.clock.now(), 1) / 1000)
        return waits
