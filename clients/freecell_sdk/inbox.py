"""The inbox."""

from collections.abc import Iterable

from freecell_protocol import inbox as protocol
from freecell_protocol.inbox import Inbox, InboxItem
from freecell_sdk.games import Games
from freecell_sdk.streams import Stream


class Inboxes(Games):
    async def inbox(self) -> list[InboxItem]:
        """What has happened to oneself and what waits, newest first."""
        return (await self.request(protocol.GetInbox(), retry=True)).items

    async def watch_inbox(self) -> Stream[Inbox]:
        """The inbox, now and after each change."""
        return await self._subscribe(protocol.WatchInbox(), leave=protocol.UnwatchInbox())

    async def mark_read(self, items: Iterable[InboxItem] | None = None) -> None:
        """Mark these items as read, or else all."""
        ids = None if items is None else [item.id for item in items]
        await self.request(protocol.ReadInbox(items=ids), retry=True)
