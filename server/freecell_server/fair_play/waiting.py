"""The queue's length, kept up to date in the metric and for the moderators who watch it."""

from freecell_protocol.moderation import Waiting
from freecell_server.arena import Arena
from freecell_server.fair_play import storage
from freecell_server.runtime import metrics
from freecell_server.transport.session import Interest, Session

INTEREST = "moderation"
COUNT_SECONDS = 2


class QueueLength:
    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self.subscribers: set[_Subscriber] = set()

    async def start(self) -> None:
        self._arena.tasks.every(COUNT_SECONDS, self.count)

    async def count(self) -> Waiting:
        waiting = Waiting(
            results=await storage.queue_length(self._arena.store, "results"),
            players=await storage.queue_length(self._arena.store, "players"),
        )
        metrics.MODERATION_QUEUE.set(waiting.results + waiting.players)
        for subscriber in list(self.subscribers):
            subscriber.tell(waiting)
        return waiting

    async def watch(self, session: Session) -> Waiting:
        subscriber = _Subscriber(self, session, await self.count())
        self.subscribers.add(subscriber)
        session.follow(INTEREST, subscriber)
        return subscriber.told


class _Subscriber(Interest):
    def __init__(self, length: QueueLength, session: Session, told: Waiting) -> None:
        self._length = length
        self._session = session
        self.told = told

    def tell(self, waiting: Waiting) -> None:
        if not self._session.player.moderator:
            self._session.drop(INTEREST)
        elif waiting != self.told:
            self.told = waiting
            self._session.send(waiting)

    def close(self) -> None:
        self._length.subscribers.discard(self)
