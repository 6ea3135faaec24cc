"""A live game with the connections that hold it: its player's, and its watchers'."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeAlias

from freecell_protocol.errors import Forbidden, NotFound
from freecell_protocol.games import Played, Snapshot, Unwatched
from freecell_server.games.describing import View, describe
from freecell_server.games.live import LiveGame, Sender, Services
from freecell_server.games.stored import StoredGame
from freecell_server.games.timeline import PLAYING, Entry
from freecell_server.players.player import Player
from freecell_server.store import Subscription
from freecell_server.transport.outgoing import Broadcaster, Event
from freecell_server.transport.session import Interest, Session

#: Decides anew what a holder may see, or raises.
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
        hold_changed: Callable[["Holder"], None],
    ) -> None:
        self._hold_changed = hold_changed
        self.services = services
        self.game = LiveGame(services, stored, subscription, self)
        self.holders: dict[Holder, None] = {}
        self.broadcaster = broadcaster

    def played(self, seq: int, entry: Entry, sender: Sender | None) -> None:
        if entry.status != PLAYING:
            for holder in self.holders:
                if holder.plays:
                    self._hold_changed(holder)
        if len(self.holders) == 1 and sender in self.holders:
            return
        event = partial(
            Played,
            game=self.game.record.id,
            seq=seq,
            status=entry.status,
            moves=entry.moves,
            home=entry.board.home,
            elapsed_ms=entry.elapsed_ms,
        )
        for cards in (True, False):
            audience = [
                one for one in self.holders if one.view.cards is cards and one is not sender
            ]
            if audience:
                self.broadcaster.send(event(action=entry.action if cards else None), audience)

    def replaced(self) -> None:
        for holder in list(self.holders):
            holder.renew(holder.view)

    def access_changed(self) -> None:
        for holder in self.holders:
            if not holder.plays:
                self.services.tasks.spawn(holder.reconsider())


class Holder(Interest):
    """One connection's hold on one game."""

    __slots__ = (
        "_missed",
        "_owner",
        "_reconsider",
        "_release",
        "plays",
        "refused_seq",
        "session",
        "table",
        "view",
    )

    def __init__(
        self,
        table: Table,
        session: Session,
        owner: Player,
        view: View,
        reconsider: Reconsider,
        release: Callable[["Holder"], None],
    ) -> None:
        self.table = table
        self.session = session
        self.view = view
        self.plays = table.game.record.player in session.player.ids
        self.refused_seq: int | None = None
        self._owner = owner
        self._reconsider = reconsider
        self._release = release
        self._missed = False
        table.holders[self] = None

    @property
    def is_up_to_date(self) -> bool:
        return not self._missed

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
            }
        )

    def refuse(self, request_id: int, seq: int, error: BaseException) -> None:
        self.note_refusal(seq)
        self.session.refuse(request_id, error)

    def note_refusal(self, seq: int) -> None:
        if self.refused_seq is None or seq < self.refused_seq:
            self.refused_seq = seq

    def deliver(self, event: Event) -> None:
        if self._missed or self.session.connection.congested:
            self._missed = True
        elif self in self.table.holders:
            self.session.deliver(event)

    def catch_up(self) -> None:
        if self._missed:
            self.renew(self.view)

    def renew(self, view: View) -> None:
        """Send a fresh snapshot, behind the events that are already on their way."""
        self.view, self._missed = view, False
        self.table.broadcaster.send(self.snapshot(), [self])

    async def reconsider(self) -> None:
        game_id = self.table.game.record.id
        try:
            view = await self._reconsider()
        except (Forbidden, NotFound) as refusal:
            if self in self.table.holders:
                self.session.drop(interest_key(game_id))
                self.session.send(Unwatched(game=game_id, message=refusal.message))
        else:
            if view != self.view:
                self.renew(view)

    def close(self) -> None:
        del self.table.holders[self]
        self._release(self)
