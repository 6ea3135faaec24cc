"""What playing and watching share: a copy of a stored game that is kept true."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self, TypeAlias

from freecell_engine import Board, Game, solved
from freecell_protocol import Message, Request
from freecell_protocol.errors import ArenaError, Forbidden
from freecell_protocol.games import (
    Ack,
    GameInfo,
    GetLog,
    Log,
    Played,
    Progress,
    Snapshot,
    Unwatched,
)
from freecell_sdk.backoff import Backoff
from freecell_sdk.errors import PASSING
from freecell_sdk.lasting import Lasting
from freecell_sdk.streams import Listeners, Stop, Stream
from freecell_sdk.topic import Topic

PLAYING = "playing"
#: The actions that end a game without touching its cards, and the status that each leaves.
ENDINGS = {"resign": "resigned", "expire": "expired"}
NOT_ON_CARDS = frozenset(("pause", "unpause", *ENDINGS))
#: The fields that a snapshot shares with `played`, and most of them with `ack`.
SCORE = {"seq", "status", "timed_out", "paused", "moves", "home", "solved", "elapsed_ms"}


@dataclass(frozen=True, slots=True)
class Reconciled:
    """The game was read afresh from the server, which may have overruled some actions."""

    dropped: tuple[str, ...] = ()
    #: Why they were dropped.
    error: ArenaError | None = None


Change: TypeAlias = Ack | Played | Reconciled


def replayed(start: Board, actions: list[str]) -> Game:
    return Game(start, (action for action in actions if action not in NOT_ON_CARDS))


class FollowedGame(Lasting, ABC):
    """It closes once the game is over and stored."""

    def __init__(self, client: Topic, info: GameInfo) -> None:
        super().__init__()
        self._client = client
        self.id = info.id
        self._info = info
        #: The latest word on the score, which is folded into `info` only when that is read.
        self._progress: GameInfo | Progress = info
        self._heard_at = time.monotonic()
        self._backoff = Backoff()
        self._refreshing: asyncio.Task[None] | None = None
        self._held_back: list[Played] = []
        self._listeners: Listeners[Change] = Listeners()

    @property
    def info(self) -> GameInfo:
        """The game as the server last told of it. For the cards, see `board`."""
        fields = self._progress.model_dump(include=SCORE)
        return self._info.model_copy(update={**fields, "board": None})

    @property
    def elapsed_ms(self) -> int:
        """The game's clock, running on from the server's last word."""
        is_running = self._progress.status == PLAYING and not self._progress.paused
        running = time.monotonic() - self._heard_at if is_running else 0
        return self._progress.elapsed_ms + round(running * 1000)

    def on_change(self, listener: Callable[[Change], object]) -> Stop:
        """Call `listener` whenever the server has told something about this game."""
        return self._listeners.add(listener)

    def changes(self) -> Stream[Change]:
        """What `on_change` tells, until the game is over."""
        return self._stream(self.on_change)

    def close(self) -> None:
        """Stop following. The game stays as it is on the server."""
        self._end(None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @abstractmethod
    def _hold(self) -> Request[Snapshot]:
        """The request that brings a snapshot, and the game's events after it."""

    @abstractmethod
    def _needs_log(self, info: GameInfo) -> bool: ...

    @abstractmethod
    def _adopt(self, info: GameInfo, log: Log | None) -> Reconciled:
        """Take the server's word. The log, read after the snapshot, may reach further."""

    @abstractmethod
    def _apply(self, played: Played) -> bool:
        """Take the next action, or return False if it does not fit."""

    async def _open(self) -> Self:
        client = self._client
        self._stops += [
            client.on(Message, self._event),
            client.on_status(lambda online: online and self._refresh()),
            client.on_close(self._end),
        ]
        if self._needs_log(self._info):
            self._refresh(self._info)
            try:
                with self.changes() as changes:
                    await anext(changes, None)
            except BaseException:
                self.close()
                raise
        else:
            self._take(self._info, None)
        return self

    def _event(self, event: Message) -> None:
        if isinstance(event, Played) and event.game == self.id:
            self._played(event)
        elif isinstance(event, Snapshot) and event.game.id == self.id:
            self._refresh(None if self._refreshing else event.game)
        elif isinstance(event, Unwatched) and event.game == self.id:
            self._end(Forbidden(event.message))

    def _played(self, played: Played) -> None:
        if self._refreshing:
            self._held_back.append(played)
        elif played.seq > self._progress.seq and not self.closed:
            if played.seq == self._progress.seq + 1 and self._apply(played):
                self._advance(played)
            else:
                self._refresh()

    def _advance(self, progress: Ack | Played) -> None:
        self._progress, self._heard_at = progress, time.monotonic()
        if progress.paused:
            self._info = self._info.model_copy(update={"ranked": False})
        self._tell(progress)

    def _tell(self, change: Change) -> None:
        self._listeners.tell(change)
        if self._progress.status != PLAYING:
            self._end(None)

    def _refresh(self, info: GameInfo | None = None, pause: float = 0) -> None:
        if self._refreshing:
            self._refreshing.cancel()
        if not self.closed:
            self._refreshing = self._client._spawn(self._read_afresh(info, pause))

    async def _read_afresh(self, info: GameInfo | None, pause: float) -> None:
        while True:
            await asyncio.sleep(pause)
            try:
                info = info or (await self._client.request(self._hold())).game
                log = None
                if self._needs_log(info):
                    log = await self._client.request(GetLog(game=self.id))
            except PASSING as error:
                info, pause = None, self._backoff.next_pause(error)
            except ArenaError as error:
                self._end(error)
                return
            else:
                self._take(info, log)
                return

    def _take(self, info: GameInfo, log: Log | None) -> None:
        self._refreshing = None
        outcome = self._adopt(info, log)
        self._info, self._heard_at = info, time.monotonic()
        self._progress = info
        if log and len(log.actions) > info.seq:
            self._progress = progress_since(log, info.seq)[-1]
        self._tell(outcome)
        held_back, self._held_back = self._held_back, []
        for played in held_back:
            self._played(played)

    def _end(self, failure: ArenaError | None) -> None:
        if self._refreshing:
            self._refreshing.cancel()
        super()._end(failure)


def progress_since(log: Log, seq: int) -> list[Played]:
    """The events that a log's actions after `seq` gave rise to."""
    game, events = Game(log.start.to_board(log.variant)), []
    for number, entry in enumerate(log.actions, start=1):
        if entry.action not in NOT_ON_CARDS:
            game.act(entry.action)
        if number > seq:
            status = ENDINGS.get(entry.action, "won" if game.won else PLAYING)
            events.append(
                Played(
                    game=log.game,
                    seq=number,
                    action=entry.action,
                    status=status,
                    timed_out=False,
                    paused=entry.action == "pause",
                    moves=game.moves,
                    home=game.board.home,
                    solved=solved(game.start, game.board),
                    elapsed_ms=entry.elapsed_ms,
                )
            )
    return events
