"""Live updates: the one way to keep connections up to date about something that changes.

A feed hears of changes on a Redis channel, and merges those that come close together into one
update. An update reads the subject once, makes and encodes one snapshot for each distinct view,
and sends it to the subscribers for whom it is new. A congested subscriber is skipped, and gets a
fresh snapshot when it has drained.

    feed = arena.feeds.open(ClubFeed, arena, club_id)
    return await feed.subscribe(Subscriber(feed, session, f"club:{club_id}", view))
"""

import asyncio
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import Any, Generic, Protocol, TypeVar, TypeVarTuple, cast

from freecell_protocol import Message
from freecell_protocol.errors import ArenaError, Forbidden, NotFound
from freecell_server.runtime.tasks import Tasks, report
from freecell_server.store import Store, StoreUnavailable
from freecell_server.transport.outgoing import Broadcaster, Event
from freecell_server.transport.session import Interest, Session

#: An update pauses after so many snapshots, so that a crowd slows the feed and not the server.
_VIEWS_PER_PAUSE = 500
_RETRY_SECONDS = 0.5

_View = TypeVar("_View", bound=Hashable)
_Subscriber = TypeVar("_Subscriber", bound="Subscriber[Any]")
_Reading = TypeVar("_Reading")
_Feed = TypeVar("_Feed", bound="Feed[Any, Any]")
_Subject = TypeVarTuple("_Subject")


class Publisher(Protocol):
    """A feed, or a game's table, which sends each action as it happens and merges nothing."""

    subscribers: dict[Any, None]

    def catch_up(self, subscriber: Any) -> None:
        """Send a snapshot in place of the events that were skipped."""

    def unsubscribe(self, subscriber: Any) -> None: ...


class Subscriber(Interest, Generic[_View]):
    """One connection's subscription. Those with equal views are sent the same bytes."""

    __slots__ = ("key", "missed", "publisher", "sent", "session", "view")

    def __init__(self, publisher: Publisher, session: Session, key: str, view: _View) -> None:
        self.publisher = publisher
        self.session = session
        #: Its name among the session's interests.
        self.key = key
        self.view = view
        #: The latest snapshot from a feed.
        self.sent: Message | None = None
        self.missed = False

    @property
    def is_subscribed(self) -> bool:
        return self in self.publisher.subscribers

    def deliver(self, event: Event) -> None:
        if self.missed or self.session.connection.congested:
            self.missed = True
        elif self in self.publisher.subscribers:
            self.session.deliver(event)

    def catch_up(self) -> None:
        if self.missed:
            self.missed = False
            self.publisher.catch_up(self)

    def drop(self) -> None:
        if self.session.interests.get(self.key) is self:
            self.session.drop(self.key)

    def close(self) -> None:
        self.publisher.unsubscribe(self)


class Feeds:
    """The feeds of this process. One lasts as long as it has a subscriber."""

    def __init__(self, store: Store, tasks: Tasks, broadcaster: Broadcaster) -> None:
        self.store = store
        self.tasks = tasks
        self.broadcaster = broadcaster
        self._open: dict[Hashable, Feed[Any, Any]] = {}

    def open(self, kind: Callable[[*_Subject], _Feed], *subject: *_Subject) -> _Feed:
        """The one `kind(*subject)`. Subscribe to it before awaiting anything else."""
        key = (kind, *subject)
        if key not in self._open:
            self._open[key] = kind(*subject)
            self._open[key].key = key
        return cast(_Feed, self._open[key])

    def forget(self, feed: "Feed[Any, Any]") -> None:
        del self._open[feed.key]


class Feed(ABC, Generic[_Subscriber, _Reading]):
    """A subclass says how to `read` its subject, and what to `show` of it to a subscriber.

    Either may raise `Forbidden` or `NotFound`, which ends the subscriptions concerned.
    """

    key: Hashable
    #: The least time between two updates.
    pause_seconds = 0.25
    #: The most, for a subject that can change with no message on the channel.
    poll_seconds: float | None = None

    def __init__(self, feeds: Feeds, channel: str) -> None:
        self.subscribers: dict[_Subscriber, None] = {}
        self._feeds = feeds
        self._subscription = feeds.store.subscribe(channel, self.hear)
        self._reading = asyncio.Lock()
        self._awaiting_reply: set[_Subscriber] = set()
        self._is_stale = False
        self._is_urgent = False
        self._pause_ends = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._updating: asyncio.Task[None] | None = None

    @abstractmethod
    async def read(self) -> _Reading:
        """What all subscribers share. Two reads of a feed never overlap."""

    @abstractmethod
    async def show(self, reading: _Reading, subscriber: _Subscriber) -> Message:
        """The snapshot for this subscriber, and for all others with an equal view."""

    def hear(self, news: bytes | None) -> None:
        """Take a message from the channel, or None after a gap in it."""
        self.changed()

    def dismiss(self, subscriber: _Subscriber, refusal: ArenaError) -> None:
        subscriber.drop()

    def close(self) -> None:
        """The last subscriber has gone."""
        self._feeds.forget(self)
        self._subscription.close()
        for pending in (self._timer, self._updating):
            if pending:
                pending.cancel()

    async def subscribe(self, subscriber: _Subscriber) -> Message:
        """Returns the first snapshot, which must be sent before anything else is awaited."""
        is_renewal = subscriber.key in subscriber.session.interests
        self.subscribers[subscriber] = None
        self._awaiting_reply.add(subscriber)
        try:
            subscriber.session.follow(subscriber.key, subscriber)
            await self._subscription.ready()
            subscriber.sent = await self.first_snapshot(subscriber)
        except BaseException as error:
            if is_renewal and isinstance(error, StoreUnavailable):
                self.changed()  # an outage does not end a subscription that stood before
            else:
                subscriber.drop()
            raise
        finally:
            self._awaiting_reply.discard(subscriber)
        if not self._timer:
            self._schedule()
        return subscriber.sent

    def unsubscribe(self, subscriber: _Subscriber) -> None:
        del self.subscribers[subscriber]
        if not self.subscribers:
            self.close()

    def catch_up(self, subscriber: _Subscriber) -> None:
        subscriber.sent = None
        self.changed()

    def changed(self, *, urgent: bool = False) -> None:
        """Update after the present pause, or without waiting for it if the change is `urgent`."""
        if urgent or not self._is_stale:
            self._is_stale = True
            self._is_urgent |= urgent
            self._schedule()

    def send(self, event: Message, subscribers: Iterable[_Subscriber]) -> None:
        self._feeds.broadcaster.send(event, subscribers)

    async def first_snapshot(self, subscriber: _Subscriber) -> Message:
        return await self.show(await self.read_in_turn(), subscriber)

    async def read_in_turn(self) -> _Reading:
        async with self._reading:
            return await self.read()

    async def update(self, reading: _Reading, subscribers: list[_Subscriber]) -> None:
        by_view = defaultdict(list)
        for subscriber in subscribers:
            by_view[subscriber.view].append(subscriber)
        for count, alike in enumerate(by_view.values(), start=1):
            try:
                self._send_if_new(await self.show(reading, alike[0]), alike)
            except (Forbidden, NotFound) as refusal:
                self._dismiss_all(alike, refusal)
            if count % _VIEWS_PER_PAUSE == 0:
                await asyncio.sleep(self.pause_seconds)

    def _send_if_new(self, snapshot: Message, subscribers: list[_Subscriber]) -> None:
        # Most were last sent one and the same object, so it is compared only once.
        earlier = {id(one.sent): one.sent for one in subscribers}
        outdated = {identity for identity, sent in earlier.items() if sent != snapshot}
        behind = [one for one in subscribers if id(one.sent) in outdated]
        for subscriber in subscribers:
            subscriber.sent = snapshot
        self.send(snapshot, behind)

    def _dismiss_all(self, subscribers: list[_Subscriber], refusal: ArenaError) -> None:
        for subscriber in subscribers:
            if subscriber.is_subscribed:
                self.dismiss(subscriber, refusal)

    def _schedule(self) -> None:
        if self._updating or not self.subscribers:
            return
        loop = asyncio.get_running_loop()
        if self._is_stale:
            due = loop.time() if self._is_urgent else self._pause_ends
        elif self.poll_seconds:
            due = max(self._pause_ends, loop.time() + self.poll_seconds)
        else:
            return
        if self._timer:
            self._timer.cancel()
        self._timer = loop.call_at(due, self._begin_update)

    def _begin_update(self) -> None:
        self._timer = None
        self._updating = self._feeds.tasks.spawn(self._update_all())

    async def _update_all(self) -> None:
        # Whoever still waits for a reply may have read too early, and needs the next update.
        self._is_stale, self._is_urgent = bool(self._awaiting_reply), False
        ready = []
        for subscriber in self.subscribers:
            if subscriber.session.connection.congested:
                subscriber.missed = True
            elif subscriber not in self._awaiting_reply:
                ready.append(subscriber)
        least_pause = 0.0
        try:
            await self.update(await self.read_in_turn(), ready)
        except (Forbidden, NotFound) as refusal:
            self._dismiss_all(ready, refusal)
        except Exception as error:
            report(error)
            self._is_stale, least_pause = True, _RETRY_SECONDS
        self._pause_ends = asyncio.get_running_loop().time() + max(self.pause_seconds, least_pause)
        self._updating = None
        self._schedule()
