"""A game of one's own: each action shows at once, and is sent until the server has stored it."""

from functools import partial
from typing import TypeVar

import freecell_engine
from freecell_engine import Board, Game
from freecell_protocol import Message, Request
from freecell_protocol.errors import (
    ArenaError,
    BadRequest,
    Conflict,
    Forbidden,
    GameOver,
    IllegalMove,
    Stale,
)
from freecell_protocol.games import (
    Ack,
    Action,
    GameInfo,
    Log,
    Move,
    Pause,
    Played,
    Resign,
    Restart,
    Resume,
    Undo,
    Unpause,
)
from freecell_protocol.solving import GetHint, GetOutlook, Hint, Outlook
from freecell_sdk.backoff import Backoff
from freecell_sdk.errors import PASSING, Unreachable
from freecell_sdk.followed_game import (
    ENDINGS,
    NOT_ON_CARDS,
    PLAYING,
    FollowedGame,
    Reconciled,
    progress_since,
    replayed,
)
from freecell_sdk.reconciling import reconcile
from freecell_sdk.topic import Topic

_Advice = TypeVar("_Advice", bound=Hint | Outlook)

#: Enough for a whole game in one round trip, and too few to count as a flood.
_MOST_IN_FLIGHT = 128
_REQUESTS: dict[str, type[Undo | Restart | Pause | Unpause | Resign]] = {
    "undo": Undo,
    "restart": Restart,
    "pause": Pause,
    "unpause": Unpause,
    "resign": Resign,
}


class LiveGame(FollowedGame):
    def __init__(self, client: Topic, info: GameInfo) -> None:
        super().__init__(client, info)
        if info.board is None:
            raise ValueError("A game cannot be played without its cards")
        self._game = Game(info.board.to_board(info.variant))
        #: The first `_stored` are acknowledged, and the first `_sent` are sent.
        self._actions: list[str] = []
        self._stored = self._sent = 0
        #: Counts the fresh starts, so that replies to what was sent before one are ignored.
        self._round = 0
        self._refusal: tuple[int, ArenaError] | None = None
        self._overruled: ArenaError | None = None

    @property
    def board(self) -> Board:
        return self._game.board

    @property
    def solved(self) -> int:
        """How far `board` has come, from 0 to 100."""
        return freecell_engine.solved(self._game.start, self.board)

    @property
    def info(self) -> GameInfo:
        """The game as the server last told of it. For the cards, see `board`."""
        if not isinstance(self._progress, Ack):
            return super().info
        start, stored = self._game.start, self._actions[: self._stored]
        board = replayed(start, stored).board if self.pending else self.board
        return super().info.model_copy(update={"solved": freecell_engine.solved(start, board)})

    @property
    def history(self) -> tuple[Board, ...]:
        """The positions that undo leads back through, the opening one first."""
        return self._game.history

    @property
    def moves(self) -> int:
        return self._game.moves

    @property
    def actions(self) -> tuple[str, ...]:
        """Every action so far, the pending ones last."""
        return tuple(self._actions)

    @property
    def pending(self) -> int:
        """How many actions the server has yet to acknowledge."""
        return len(self._actions) - self._stored

    @property
    def status(self) -> str:
        """The status that the game will have once the pending actions are stored."""
        if not self.pending:
            return self._progress.status
        return ENDINGS.get(self._actions[-1], "won" if self._game.won else PLAYING)

    @property
    def paused(self) -> bool:
        return self._actions[-1:] == ["pause"]

    def play(self, action: str) -> str:
        """Take a move, or an action such as "undo", without waiting. Returns its written form."""
        if self.status != PLAYING:
            raise GameOver("This game is over")
        if self.closed:
            raise self._failure or Unreachable("This game is closed: resume it to play on")
        if action in ("undo", "restart") and not self.info.terms.undo:
            raise Forbidden("No move can be taken back in this game")
        if action in ("pause", "unpause") and self._info.terms.contests:
            raise Forbidden("Only practice can be paused")
        if self.paused != (action == "unpause") and action != "resign":
            raise Conflict("This game is paused" if self.paused else "This game is not paused")
        try:
            written = action if action in ("pause", "unpause", "resign") else self._game.act(action)
        except freecell_engine.IllegalMove as error:
            raise IllegalMove(error.text) from None
        except freecell_engine.MalformedMove as error:
            raise BadRequest(error.text) from None
        self._actions.append(written)
        self._send_more()
        return written

    def undo(self) -> None:
        self.play("undo")

    def restart(self) -> None:
        self.play("restart")

    def pause(self) -> None:
        """Stop the clock of a practice game, which makes it unranked."""
        self.play("pause")

    def unpause(self) -> None:
        self.play("unpause")

    def resign(self) -> None:
        self.play("resign")

    async def stored(self) -> GameInfo:
        """Wait until no action is pending. If the server overruled any, raise why, once."""
        await self._nothing_pending()
        overruled, self._overruled = self._overruled, None
        if overruled:
            raise overruled
        return self.info

    async def hint(self, *, unrank: bool = False) -> Hint:
        """A move for the present position. It makes the game unranked."""
        return await self._ask_solver(GetHint(game=self.id, unrank=unrank))

    async def outlook(self, *, unrank: bool = False) -> Outlook:
        """Whether the present position can still be won."""
        return await self._ask_solver(GetOutlook(game=self.id, unrank=unrank))

    async def _ask_solver(self, request: Request[_Advice]) -> _Advice:
        await self._nothing_pending()
        advice = await self._client.request(request, retry=True)
        self._info = self._info.model_copy(update={"ranked": advice.ranked})
        return advice

    async def _nothing_pending(self) -> None:
        with self.changes() as changes:
            while self.pending:
                if await anext(changes, None) is None:
                    raise Unreachable("The game was closed before its last actions were stored")

    def _send_more(self) -> None:
        if self._refreshing or not self._client.online:
            return
        while self._sent < min(len(self._actions), self._stored + _MOST_IN_FLIGHT):
            self._sent += 1
            answered = partial(self._answered, self._round, self._sent)
            self._client._send(self._request_for(self._sent), answered)

    def _request_for(self, seq: int) -> Action:
        action = self._actions[seq - 1]
        if kind := _REQUESTS.get(action):
            return kind(game=self.id, seq=seq)
        return Move(game=self.id, seq=seq, move=action)

    def _answered(self, sent_in_round: int, seq: int, reply: Message | ArenaError) -> None:
        if sent_in_round != self._round or self._refreshing or self.closed or seq <= self._stored:
            return
        if isinstance(reply, Ack):
            self._stored, self._backoff = seq, Backoff()
            self._advance(reply)
            self._send_more()
        elif isinstance(reply, (*PASSING, Stale)):
            self._refresh(pause=self._backoff.next_pause(reply))
        elif isinstance(reply, ArenaError):
            self._refusal = seq, reply
            self._refresh()

    def _hold(self) -> Resume:
        return Resume(game=self.id)

    def _needs_log(self, info: GameInfo) -> bool:
        return info.seq != self._stored

    def _apply(self, played: Played) -> bool:
        if self.pending:
            if played.action != self._actions[self._stored]:
                return False
        elif played.action is None:
            return False
        else:
            try:
                if played.action not in NOT_ON_CARDS:
                    self._game.act(played.action)
            except freecell_engine.FreeCellError:
                return False
            self._actions.append(played.action)
        self._stored += 1
        self._sent = max(self._sent, self._stored)
        self._send_more()
        return True

    def _adopt(self, info: GameInfo, log: Log | None) -> Reconciled:
        mine = self._actions
        stored = [entry.action for entry in log.actions] if log else mine[: self._stored]
        # The log is the later word on how the game stands.
        later = progress_since(log, info.seq) if log and len(stored) > info.seq else [info]
        refused, refusal = self._refusal or (None, None)
        line, dropped, cause = reconcile(mine, stored, later[-1].status, refused)
        error: ArenaError | None = None
        if cause == "refused":
            error = refusal
        elif cause == "played_on":
            error = Stale("This game was played on in another window")
        elif cause:
            error = GameOver(f"This game is over ({cause})")
        if line != mine:
            start = log.start.to_board(log.variant) if log else self._game.start
            self._actions, self._game = line, replayed(start, line)
        self._stored = self._sent = len(stored)
        self._round += 1
        self._refusal, self._overruled = None, error or self._overruled
        self._send_more()
        return Reconciled(tuple(dropped), error)
