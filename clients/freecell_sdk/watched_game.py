"""Someone's game, followed action by action."""

from collections.abc import AsyncIterator

from freecell_engine import Board, FreeCellError, Game
from freecell_protocol.games import GameInfo, Log, Played, Watch
from freecell_sdk.followed_game import (
    NOT_ON_CARDS,
    SCORE,
    FollowedGame,
    Reconciled,
    progress_since,
    replayed,
)
from freecell_sdk.streams import Stream
from freecell_sdk.topic import Topic


class WatchedGame(FollowedGame):
    """`async for` yields each later action once and in order, until the game is over.

    A viewer who may not see the cards cannot read the log either: after a lost connection,
    one event stands for all those that it missed.
    """

    def __init__(self, client: Topic, info: GameInfo) -> None:
        super().__init__(client, info)
        self._game: Game | None = None
        # Never drops an event: the server's cap on a game's actions bounds it.
        self._events: Stream[Played] = Stream(buffer=None)
        self.on_close(self._events.close)

    @property
    def board(self) -> Board | None:
        """The latest position, or None for a viewer who may not see the cards."""
        return self._game.board if self._game else None

    def __aiter__(self) -> AsyncIterator[Played]:
        return self._events

    def _hold(self) -> Watch:
        return Watch(game=self.id)

    def _needs_log(self, info: GameInfo) -> bool:
        known = self._progress.seq if self._game else 0
        return info.board is not None and (info.seq != known or info.seq != self._progress.seq)

    def _apply(self, played: Played) -> bool:
        if (played.action is None) != (self._game is None):
            return False
        try:
            if self._game and played.action and played.action not in NOT_ON_CARDS:
                self._game.act(played.action)
        except FreeCellError:
            return False
        self._events.put(played)
        return True

    def _adopt(self, info: GameInfo, log: Log | None) -> Reconciled:
        if log:
            actions = [entry.action for entry in log.actions]
            self._game = replayed(log.start.to_board(log.variant), actions)
            for played in progress_since(log, self._progress.seq):
                self._events.put(played)
        elif info.board is None:
            self._game = None
            self._catch_up_blind(info)
        elif self._game is None:
            self._game = Game(info.board.to_board(info.variant))
        return Reconciled()

    def _catch_up_blind(self, info: GameInfo) -> None:
        if info.seq > self._progress.seq:
            score = info.model_dump(include=SCORE)
            self._events.put(Played(game=self.id, action=None, **score))
