"""The inbox, and web push."""

from collections.abc import Iterable

from freecell_protocol import inbox as protocol
from freecell_protocol import push
from freecell_protocol.inbox import Inbox, InboxItem
from freecell_protocol.push import PushKind, PushSettings
from freecell_sdk.games import Games
from freecell_sdk.streams import Stream
from freecell_words import Language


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

    async def push_settings(self) -> PushSettings:
        """The server's key for web push, and what one has chosen to be pushed."""
        return await self.request(push.GetPushSettings(), retry=True)

    async def subscribe_push(
        self, endpoint: str, p256dh: str, auth: str, *, language: Language | None = None
    ) -> None:
        """Have inbox items sent to a Web Push subscription while one is not connected."""
        request = push.SubscribePush(endpoint=endpoint, p256dh=p256dh, auth=auth, language=language)
        await self.request(request, retry=True)

    async def unsubscribe_push(self) -> None:
        """End the subscriptions that were made with this token."""
        await self.request(push.UnsubscribePush(), retry=True)

    async def choose_pushes(self, kinds: Iterable[PushKind]) -> PushSettings:
        """Choose which kinds are pushed."""
        return await self.request(push.ChoosePushKinds(kinds=[*kinds]), retry=True)

    async def set_reminder(self, hour: int | None, zone: str | None = None) -> PushSettings:
        """Be reminded at this hour on days without a game. None turns it off."""
        return await self.request(push.SetReminder(hour=hour, zone=zone), retry=True)
