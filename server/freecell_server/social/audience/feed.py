"""The count of a game's watchers and their reactions, for the subscribers on this process."""

from freecell_protocol.errors import Forbidden, NotFound
from freecell_protocol.friends import Audience
from freecell_server.access.viewing import view_of
from freecell_server.arena import Arena
from freecell_server.games.storage import ACCESS_CHANGED
from freecell_server.play.reactions import RecentReactions
from freecell_server.social.presence.storage import WATCHERS_CHANGED, audience_channel, watchers_of
from freecell_server.transport.feeds import Feed, Subscriber

#: While there are watchers, since their process may die without announcing that they have gone.
POLL_SECONDS = 2.0


def interest_key(game_id: str) -> str:
    return f"audience:{game_id}"


class AudienceFeed(Feed[Subscriber[None], Audience]):
    pause_seconds = 0.5

    def __init__(self, arena: Arena, game_id: str) -> None:
        super().__init__(arena.feeds, audience_channel(game_id))
        self.game_id = game_id
        self._arena = arena
        self._reactions = RecentReactions()

    def hear(self, news: bytes | None) -> None:
        if news is None or news == ACCESS_CHANGED:
            self._arena.tasks.spawn(self._reconsider())
        elif news != WATCHERS_CHANGED:
            self._reactions.add(news)
        self.changed()

    async def read(self) -> Audience:
        watchers = (await watchers_of(self._arena.store, [self.game_id]))[self.game_id]
        self.poll_seconds = POLL_SECONDS if watchers else None
        return Audience(game=self.game_id, watchers=watchers, reactions=[])

    async def show(self, reading: Audience, subscriber: Subscriber[None]) -> Audience:
        return reading

    async def update(self, reading: Audience, subscribers: list[Subscriber[None]]) -> None:
        if self._reactions:
            for reactions, alike in await self._reactions.share_out(self._arena, subscribers):
                self.send(reading.model_copy(update={"reactions": reactions}), alike)
                for subscriber in alike:
                    subscriber.sent = reading  # that event had the count too
        await super().update(reading, subscribers)

    async def _reconsider(self) -> None:
        game = await self._arena.games.find(self.game_id)
        if game is None:
            return
        for subscriber in list(self.subscribers):
            try:
                await view_of(self._arena, subscriber.session.player, game)
            except (Forbidden, NotFound):
                subscriber.drop()
