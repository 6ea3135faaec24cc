"""The connections of this process that follow a game's audience."""

from collections import deque
from collections.abc import Callable

from freecell_protocol.errors import Forbidden, NotFound
from freecell_protocol.friends import Audience
from freecell_protocol.races import Reaction
from freecell_server.access.viewing import view_of
from freecell_server.arena import Arena
from freecell_server.games.storage import ACCESS_CHANGED
from freecell_server.play.reactions import MOST_REACTIONS
from freecell_server.social.presence.register import WATCHERS_CHANGED, watchers_of
from freecell_server.store.keys import friends as keys
from freecell_server.transport.outgoing import Event
from freecell_server.transport.session import Interest, Session

TEND_SECONDS = 0.5


def interest_key(game_id: str) -> str:
    return f"audience:{game_id}"


class Seat(Interest):
    __slots__ = ("_missed", "_stand", "session")

    def __init__(self, stand: "Stand", session: Session) -> None:
        self.session = session
        self._stand = stand
        self._missed = False

    def deliver(self, event: Event) -> None:
        if self.session.connection.congested:
            self._missed = True
        elif self in self._stand.seats:
            self.session.deliver(event)

    def catch_up(self) -> None:
        if self._missed:
            self._missed = False
            self.session.send(Audience(game=self._stand.game_id, watchers=self._stand.watchers))

    def close(self) -> None:
        self._stand.seats.remove(self)
        self._stand.release()


class Stand:
    """One game's seats. They share a subscription, and each event is encoded once."""

    def __init__(self, stands: "Stands", game_id: str, forget: Callable[[], object]) -> None:
        self.game_id = game_id
        self.seats: set[Seat] = set()
        self.users = 0
        self.watchers = 0
        self.subscription = stands.arena.store.subscribe(keys.audience(game_id), self._hear)
        self._stands = stands
        self._forget = forget
        self._reactions: deque[bytes] = deque(maxlen=MOST_REACTIONS)

    def release(self) -> None:
        self.users -= 1
        if not self.users:
            self.subscription.close()
            self._forget()

    def report(self, watchers: int) -> None:
        if watchers != self.watchers or self._reactions:
            reactions = list(map(Reaction.model_validate_json, self._reactions))
            self.watchers = watchers
            self._reactions.clear()
            audience = Audience(game=self.game_id, watchers=watchers, reactions=reactions)
            self._stands.arena.broadcaster.send(audience, self.seats)

    def _hear(self, news: bytes | None) -> None:
        self._stands.stirred.add(self)
        if news is None or news == ACCESS_CHANGED:
            self._stands.arena.tasks.spawn(self._reconsider())
        elif news != WATCHERS_CHANGED:
            self._reactions.append(news)

    async def _reconsider(self) -> None:
        arena = self._stands.arena
        game = await arena.games.find(self.game_id)
        if game is None:
            return
        for seat in list(self.seats):
            try:
                await view_of(arena, seat.session.player, game)
            except (Forbidden, NotFound):
                seat.session.drop(interest_key(self.game_id))


class Stands:
    def __init__(self, arena: Arena) -> None:
        self.arena = arena
        #: Those with news, and those with watchers, whose process may die without a word.
        self.stirred: set[Stand] = set()
        self._stands: dict[str, Stand] = {}

    async def seat(self, session: Session, game_id: str) -> Audience:
        if game_id not in self._stands:
            self._stands[game_id] = Stand(self, game_id, lambda: self._stands.pop(game_id))
        stand = self._stands[game_id]
        stand.users += 1
        try:
            await stand.subscription.ready()
            if not stand.seats:
                stand.report((await watchers_of(self.arena.store, [game_id]))[game_id])
        except BaseException:
            stand.release()
            raise
        if stand.watchers:
            self.stirred.add(stand)
        seat = Seat(stand, session)
        stand.seats.add(seat)
        session.follow(interest_key(game_id), seat)
        return Audience(game=game_id, watchers=stand.watchers)

    async def tend(self) -> None:
        stirred, self.stirred = {stand for stand in self.stirred if stand.users}, set()
        try:
            watchers = await watchers_of(self.arena.store, (stand.game_id for stand in stirred))
        except Exception:
            self.stirred |= stirred
            raise
        for stand in stirred:
            stand.report(watchers[stand.game_id])
            if stand.watchers:
                self.stirred.add(stand)
