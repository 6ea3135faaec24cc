"""Where a move, undo, restart or resignation enters from the socket."""

from freecell_protocol.catalogue import REQUESTS
from freecell_protocol.encodings import Frame
from freecell_protocol.games import Action
from freecell_server.arena import Arena
from freecell_server.games.live import Turn
from freecell_server.games.table import GameSubscriber, interest_key
from freecell_server.play.subscribing import subscribe_as_player
from freecell_server.transport.session import Session


class Actions:
    kinds: frozenset[type] = frozenset(
        kind for kind in REQUESTS.values() if issubclass(kind, Action)
    )

    def __init__(self, arena: Arena) -> None:
        self._arena = arena

    def submit(self, session: Session, request_id: int, request: Action) -> bool:
        subscriber = session.interests.get(interest_key(request.game))
        if not isinstance(subscriber, GameSubscriber) or not subscriber.plays:
            return False
        subscriber.table.game.submit(Turn(subscriber, request_id, request.seq, request.action))
        return True

    async def prepare(self, session: Session, request: Action) -> None:
        await subscribe_as_player(self._arena, session, request.game)

    def unread(self, session: Session, frame: Frame) -> None:
        game, seq = frame.get("game"), frame.get("seq")
        if isinstance(game, str) and type(seq) is int and seq > 0:
            subscriber = session.interests.get(interest_key(game))
            if isinstance(subscriber, GameSubscriber):
                subscriber.note_refusal(seq)
