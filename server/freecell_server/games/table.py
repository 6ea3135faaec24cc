"""A live game with its subscribers: its player's connections, and its watchers'."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeAlias

from freecell_engine import solved
from freecell_protocol.errors import Forbidden, NotFound
from freecell_protocol.games import Played, Snapshot, Unwatched
from freecell_server.games.describing import View, describe
from freecell_server.games.live import LiveGame, Sender, Services
from freecell_server.games.stored import StoredGame
from freecell_server.games.timeline import PLAYING, Entry
from freecell_server.players.player import Player
from freecell_server.store import Subscription
from freecell_server.transport.feeds import Subscriber
from freecell_server.transport.outgoing import Broadcaster
from freecell_server.transport.session import Session

#: Decides anew what a subscriber may see, or raises.
Reconsider: TypeAlias = Callable[[], Awaitable[View]]


def interest_key(game_id: str) -> str:
    return "game:" + game_id


class Table:
    def __init__(
        self,
        services: Services,
        broadcaster: Broadcaster,
        stored: StoredGame,
        subscription: Subscription,
        subscriber_changed: Callable[["GameSubscriber"], None],
        release: Callable[[str], None],
    ) -> None:
        self._subscriber_changed = subscriber_changed
        self._release = release
        self.services = services
        self.game = LiveGame(services, stored, subscription, self)
        self.subscribers: dict[GameSubscriber, None] = {}
        self.broadcaster = broadcaster

    def subscribe(self, subscriber: "GameSubscriber") -> None:
        self.subscribers[subscriber] = None
        self._subscriber_changed(subscriber)
        subscriber.session.follow(subscriber.key, subscriber)

    def unsubscribe(self, subscriber: "GameSubscriber") -> None:
        del self.subscribers[subscriber]
        self._subscriber_changed(subscriber)
        self._release(self.game.record.id)

    def catch_up(self, subscriber: "GameSubscriber") -> None:
        subscriber.renew(subscriber.view)

    def played(self, seq: int, entry: Entry, sender: Sender | None) -> None:
        if entry.status != PLAYING:
            for subscriber in self.subscribers:
                if subscriber.plays:
                    self._subscriber_changed(subscriber)
        if not self.subscribers or (len(self.subscribers) == 1 and sender in self.subscribers):
            return
        event = partial(
            Played,
            game=self.game.record.id,
            seq=seq,
            status=entry.status,
            timed_out=entry.timed_out,
            moves=entry.moves,
            home=entry.board.home,
            solved=solved(self.game.timeline.game.start, entry.board),
            elapsed_ms=entry.elapsed_ms,
            paused=entry.paused,
        )
        for cards in (True, False):
            audience = [
                one for one in self.subscribers if one.view.cards is cards and one is not sender
            ]
            if audience:
                self.broadcaster.send(event(action=entry.action if cards else None), audience)

    def replaced(self) -> None:
        for subscriber in list(self.subscribers):
            subscriber.renew(subscriber.view)

    def access_changed(self) -> None:
        for subscriber in self.subscribers:
            if not subscriber.plays:
                self.services.tasks.spawn(subscriber.reconsider())


class GameSubscriber(Subscriber[View]):
    """A connection that plays or watches one game."""

    __slots__ = ("_owner", "_reconsider", "plays", "refused_seq", "table")

    def __init__(
        self, table: Table, session: Session, owner: Player, view: View, reconsider: Reconsider
    ) -> None:
        super().__init__(table, session, interest_key(table.game.record.id), view)
        self.table = table
        self.plays = table.game.record.player in session.player.ids
        self.refused_seq: int | None = None
        self._owner = owner
        self._reconsider = reconsider

    def snapshot(self) -> Snapshot:
        now_ms = self.table.services.clock.now()
        return Snapshot(game=describe(self.table.game, self._owner, self.view, now_ms))

    def acknowledge(self, request_id: int, seq: int, entry: Entry) -> None:
        # An `Ack`, written out because making the model would cost as much as checking the move.
        self.session.reply(
            {
                "type": "ack",
                "id": request_id,
                "game": self.table.game.record.id,
                "seq": seq,
                "status": entry.status,
                "moves": entry.moves,
                "home": entry.board.home,
                "elapsed_ms": entry.elapsed_ms,
                "paused": entry.paused,
            }
        )

    def refuse(self, request_id: int, seq: int, error: BaseException) -> None:
        self.note_refusal(seq)
        self.session.refuse(request_id, error)

    def note_refusal(self, seq: int) -> None:
        if self.refused_seq is None or seq < self.refused_seq:
            self.refused_seq = seq

    def renew(self, view: View) -> None:
        """Send a fresh snapshot, behind the events that are already on their way."""
        self.view, self.missed = view, False
        self.table.broadcaster.send(self.snapshot(), [self])

    async def reconsider(self) -> None:
        game_id = self.table.game.record.id
        try:
            view = await self._reconsider()
        except (Forbidden, NotFound) as refusal:
            if self.is_subscribed:
                self.drop()
                self.session.send(Unwatched.because(refusal.text, game_id))
        else:
            if view != self.view:
                self.renew(view)
