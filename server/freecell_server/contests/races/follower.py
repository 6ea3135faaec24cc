"""One connection that follows one race, as a racer or a watcher."""

from collections.abc import Callable

from freecell_protocol.races import RaceInfo
from freecell_server.arena import Arena
from freecell_server.games.table import Holder
from freecell_server.play.holding import hold_own
from freecell_server.transport.outgoing import Event
from freecell_server.transport.session import Interest, Session


def interest_key(race_id: str) -> str:
    return "race:" + race_id


class Follower(Interest):
    def __init__(
        self,
        arena: Arena,
        session: Session,
        racer_id: str | None,
        release: Callable[["Follower"], None],
    ) -> None:
        self.session = session
        #: None for a watcher.
        self.racer_id = racer_id
        self.ready = True
        #: What the connection was last sent of the race.
        self.told: RaceInfo | None = None
        #: Events are held back while the reply is being made.
        self.awaits_reply = True
        #: The status of the connection's own game that has been acted on.
        self.own_status: str | None = None
        self._arena = arena
        self._release = release
        self._is_open = True

    @property
    def takes_events(self) -> bool:
        return not self.awaits_reply and not self.session.connection.congested

    def deliver(self, event: Event) -> None:
        if self._is_open:
            self.session.deliver(event)

    def note_own_game(self, game_id: str, status: str) -> None:
        if self.told and status != self.own_status:
            self.own_status = status
            if status == "playing":
                self._arena.tasks.spawn(self._send_cards(game_id))
            else:
                self._open_other_boards(self.told.id)

    def close(self) -> None:
        self._is_open = False
        self._release(self)

    async def _send_cards(self, game_id: str) -> None:
        try:
            self.session.send((await hold_own(self._arena, self.session, game_id)).snapshot())
        except Exception:
            self.own_status = None  # the room's next turn tries again
            raise

    def _open_other_boards(self, race_id: str) -> None:
        for held in self.session.interests.values():
            if isinstance(held, Holder) and held.table.game.record.race == race_id:
                self._arena.tasks.spawn(held.reconsider())
