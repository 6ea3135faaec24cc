"""The queue's length, kept up to date in the metric and for the moderators who watch it."""

from freecell_protocol import Message
from freecell_protocol.errors import Forbidden
from freecell_protocol.moderation import WaitingCases
from freecell_server.arena import Arena
from freecell_server.fair_play import storage
from freecell_server.runtime import metrics
from freecell_server.transport.feeds import Feed, Subscriber
from freecell_server.transport.session import Session
from freecell_words import Phrase

MODERATORS_ONLY = Phrase("moderation.moderators_only", "This is for the site's moderators")

INTEREST = "moderation"


class QueueFeed(Feed[Subscriber[Session], WaitingCases]):
    """Shown to each connection separately, since its player may stop being a moderator."""

    def __init__(self, arena: Arena) -> None:
        super().__init__(arena.feeds, storage.QUEUE_CHANNEL)
        self._arena = arena

    async def read(self) -> WaitingCases:
        return await count(self._arena)

    async def show(self, reading: WaitingCases, subscriber: Subscriber[Session]) -> WaitingCases:
        if not subscriber.session.player.moderator:
            raise Forbidden(MODERATORS_ONLY())
        return reading


async def watch(arena: Arena, session: Session) -> Message:
    feed = arena.feeds.open(QueueFeed, arena)
    return await feed.subscribe(Subscriber(feed, session, INTEREST, session))


async def keep_metric(arena: Arena) -> None:
    await arena.store.subscribe(
        storage.QUEUE_CHANNEL, lambda news: arena.tasks.spawn(count(arena))
    ).ready()
    await count(arena)


async def count(arena: Arena) -> WaitingCases:
    results = await storage.queue_length(arena.store, "results")
    players = await storage.queue_length(arena.store, "players")
    metrics.MODERATION_QUEUE.set(results + players)
    return WaitingCases(results=results, players=players)
