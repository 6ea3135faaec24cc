"""The games that this process has in memory. One stays as long as something uses it."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from freecell_protocol.errors import NotFound
from freecell_protocol.games import Unwatched
from freecell_server.games.describing import View
from freecell_server.games.live import Services
from freecell_server.games.storage import NO_SUCH_GAME
from freecell_server.games.stored import OpenGame
from freecell_server.games.table import GameSubscriber, Reconsider, Table
from freecell_server.players.player import Player
from freecell_server.runtime import metrics
from freecell_server.store.keys import games as keys
from freecell_server.store.keys.tags import is_id
from freecell_server.transport.outgoing import Broadcaster
from freecell_server.transport.session import MOST_INTERESTS, Session
from freecell_words import Phrase, Text

_TOO_MANY_OWN = Phrase("watch.too_many", "You are watching too many long games at once")


_TOO_MANY_WATCHED = Phrase(
    "watch.too_many_from_address", "Too many long games are being watched from your network"
)

TEND_SECONDS = 5
_TEND_SLICE = 100
#: In all the games that one connection follows. Each takes about 340 bytes, with its position.
MOST_ACTIONS_FOLLOWED = 20_000
#: In all the games that the connections from one address follow.
MOST_ACTIONS_BY_ADDRESS = 300_000
#: A game with no action takes as much memory as this many actions.
_EMPTY_GAME = 20
_ALWAYS_FITS = MOST_ACTIONS_FOLLOWED // MOST_INTERESTS


class _Slot:
    """A table from the moment that it is first asked for."""

    def __init__(self, services: Services, game_id: str) -> None:
        self.users = 0
        self.table: Table | None = None
        self.loading = asyncio.Lock()
        self.news_while_loading = False
        self.was_over = False
        self.seq_when_tended = 0
        self.subscription = services.store.subscribe(keys.channel(game_id), self._notice)

    def _notice(self, news: bytes | None) -> None:
        if self.table:
            self.table.game.notice(news)
        else:
            self.news_while_loading = True


class Tables:
    def __init__(
        self,
        services: Services,
        broadcaster: Broadcaster,
        subscriber_changed: Callable[[GameSubscriber], None],
    ) -> None:
        self._services = services
        self._broadcaster = broadcaster
        self._subscriber_changed = subscriber_changed
        self._slots: dict[str, _Slot] = {}

    @asynccontextmanager
    async def open(self, game_id: str) -> AsyncIterator[Table]:
        """The game, up to date with Redis and with the actions that were submitted before."""
        if not is_id(game_id):
            raise NotFound(NO_SUCH_GAME())
        slot = self._use(game_id)
        try:
            yield await self._load(slot, game_id)
        finally:
            self._release(game_id)

    def subscribe(
        self, table: Table, session: Session, owner: Player, view: View, reconsider: Reconsider
    ) -> GameSubscriber:
        """Send a connection the events of an open table, from its present state on."""
        if len(session.interests) > MOST_INTERESTS // 2:
            for interest in list(session.interests.values()):
                if isinstance(interest, GameSubscriber):
                    _let_go_if_over(interest)
        self._use(table.game.record.id)
        subscriber = GameSubscriber(table, session, owner, view, reconsider)
        table.subscribe(subscriber)
        _shed_oldest(session)
        return subscriber

    async def tend(self) -> None:
        """Let finished and outgrown games go, and catch up on watched ones, lest news be lost."""
        followed: defaultdict[str, set[Table]] = defaultdict(set)
        for count, slot in enumerate(list(self._slots.values()), start=1):
            if table := slot.table:
                if slot.was_over:
                    for subscriber in list(table.subscribers):
                        # One who sees no cards stays, to get them when the contest opens them.
                        if subscriber.view.cards:
                            _let_go_if_over(subscriber)
                elif not all(subscriber.plays for subscriber in table.subscribers):
                    table.game.notice(b"")
                slot.was_over = table.game.over
                if table.game.seq > max(slot.seq_when_tended, _ALWAYS_FITS):
                    slot.seq_when_tended = table.game.seq
                    for subscriber in list(table.subscribers):
                        _shed_oldest(subscriber.session)
                for subscriber in table.subscribers:
                    if subscriber.session.is_limited:
                        followed[subscriber.session.address].add(table)
            if count % _TEND_SLICE == 0:
                await asyncio.sleep(0)
        for count, (address, tables) in enumerate(followed.items(), start=1):
            _shed_longest(address, tables)
            if count % _TEND_SLICE == 0:
                await asyncio.sleep(0)

    async def _load(self, slot: _Slot, game_id: str) -> Table:
        async with slot.loading:
            if slot.table is None:
                # Subscribe first, so that nothing falls between the read and the news.
                await slot.subscription.ready()
                stored = await self._services.storage.get(game_id)
                if isinstance(stored, OpenGame):
                    await stored.replay()
                slot.table = Table(
                    self._services,
                    self._broadcaster,
                    stored,
                    slot.subscription,
                    self._subscriber_changed,
                    self._release,
                )
                is_due = self._services.clock.now() >= stored.record.expires_ms(stored.seq)
                if not slot.news_while_loading and (stored.over or not is_due):
                    return slot.table
        await slot.table.game.refresh()
        return slot.table

    def _use(self, game_id: str) -> _Slot:
        if game_id not in self._slots:
            self._slots[game_id] = _Slot(self._services, game_id)
            metrics.LIVE_GAMES.inc()
        slot = self._slots[game_id]
        slot.users += 1
        return slot

    def _release(self, game_id: str) -> None:
        slot = self._slots[game_id]
        slot.users -= 1
        if not slot.users:
            del self._slots[game_id]
            slot.subscription.close()
            if slot.table:
                slot.table.game.close()
            metrics.LIVE_GAMES.dec()


def _let_go_if_over(subscriber: GameSubscriber) -> None:
    if subscriber.table.game.over and not subscriber.missed:
        subscriber.drop()


def _shed_oldest(session: Session) -> None:
    """Keep a connection within its limit. A player's next action takes their game up again."""
    room = MOST_ACTIONS_FOLLOWED
    for interest in reversed(list(session.interests.values())):
        if isinstance(interest, GameSubscriber):
            game = interest.table.game
            room -= game.seq
            if room < 0:
                _shed(interest, _TOO_MANY_OWN())


def _shed_longest(address: str, tables: set[Table]) -> None:
    """Keep an address within its limit. The longest games go, which spares ordinary neighbours."""
    room = MOST_ACTIONS_BY_ADDRESS
    for table in sorted(tables, key=lambda table: table.game.seq):
        room -= table.game.seq + _EMPTY_GAME
        if room < 0:
            for subscriber in list(table.subscribers):
                if subscriber.session.address == address:
                    _shed(subscriber, _TOO_MANY_WATCHED())


def _shed(subscriber: GameSubscriber, why: Text) -> None:
    subscriber.drop()
    if not subscriber.plays:
        subscriber.session.send(Unwatched.because(why, subscriber.table.game.record.id))
