"""A game in memory: a cache of its log, and the queue through which its actions reach Redis.

One thing is in flight at a time, an append or a read. An action is acknowledged once its append
has landed. Anything else (a refusal, a repeat, a snapshot) is answered only after a fresh read,
because another process may have moved the game on.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

from freecell_engine.game import RESTART, UNDO
from freecell_protocol.errors import ArenaError, Forbidden, Stale
from freecell_server.games.record import Terms
from freecell_server.games.storage import ACCESS_CHANGED, Appender, GameStorage
from freecell_server.games.stored import OpenGame, StoredGame
from freecell_server.games.timeline import EXPIRE, PAUSE, PLAYING, UNPAUSE, Entry, Timeline
from freecell_server.runtime import metrics
from freecell_server.runtime.clock import Clock
from freecell_server.runtime.tasks import Tasks
from freecell_server.store import Store, Subscription
from freecell_words import Phrase

_AFTER_REFUSAL = Phrase(
    "action.after_refusal", "Action {seq} was refused. Send that number anew, or resume"
)

_NO_UNDO = Phrase("action.no_undo", "No move can be taken back in this game")
_NO_PAUSE = Phrase("action.no_pause", "Only practice can be paused")

_NOTHING = ((), "", "")


class Sender(Protocol):
    #: The lowest `seq` that was refused and has not been sent anew.
    refused_seq: int | None

    def acknowledge(self, request_id: int, seq: int, entry: Entry) -> None: ...
    def refuse(self, request_id: int, seq: int, error: BaseException) -> None: ...


class Audience(Protocol):
    def played(self, seq: int, entry: Entry, sender: Sender | None) -> None: ...
    def replaced(self) -> None: ...
    def access_changed(self) -> None: ...


class _Nobody(Audience):
    """Hears of what was still in flight when the last connection let go."""

    def played(self, seq: int, entry: Entry, sender: Sender | None) -> None: ...
    def replaced(self) -> None: ...
    def access_changed(self) -> None: ...


@dataclass(slots=True)  # not frozen, which would triple the cost of making one
class Turn:
    """An action that waits for its answer."""

    sender: Sender
    request_id: int
    seq: int
    action: str


#: A long queue of refusals is answered over several turns of the loop.
_MOST_ANSWERED_A_READ = 25


@dataclass(frozen=True, slots=True)
class Services:
    store: Store
    storage: GameStorage
    clock: Clock
    tasks: Tasks
    #: Called when this process has stored actions of a game.
    on_stored: Callable[["LiveGame"], None]


def _tip_of(stored: StoredGame) -> str:
    return stored.tip if isinstance(stored, OpenGame) else ""


def _forbidden_by(terms: Terms) -> dict[str, Phrase]:
    undoing = {} if terms.undo else {UNDO: _NO_UNDO, RESTART: _NO_UNDO}
    return undoing if terms.practice else {**undoing, PAUSE: _NO_PAUSE, UNPAUSE: _NO_PAUSE}


class LiveGame:
    def __init__(
        self, services: Services, stored: StoredGame, subscription: Subscription, audience: Audience
    ) -> None:
        self.record = stored.record
        self.ranked = stored.ranked
        self._services = services
        self._subscription = subscription
        self._audience = audience
        self._appender = Appender(services.store, stored.record.id)
        self._forbidden = _forbidden_by(stored.record.terms)
        self._first_read = stored
        self.seq = stored.seq
        #: The game after its last stored action.
        self.last = stored.last
        self.log = stored.log
        self.tip = _tip_of(stored)
        self._waiting: deque[Turn | asyncio.Future[None]] = deque()
        #: The turns, the log and the tip of an append.
        self._in_flight: tuple[Sequence[Turn | None], str, str] = _NOTHING
        self._busy = False
        self._behind = False

    @cached_property
    def timeline(self) -> Timeline:
        """Runs ahead of `seq`, `log` and `tip` while an append is in flight.

        A finished game that is only looked at is never replayed.
        """
        return self._first_read.timeline

    @property
    def over(self) -> bool:
        return self.last.status != PLAYING

    def close(self) -> None:
        """The audience refers to this game: without the way back, both are freed at once."""
        self._audience = _Nobody()

    def submit(self, turn: Turn) -> None:
        self._waiting.append(turn)
        if not self._busy:
            self._advance()

    async def refresh(self) -> None:
        """Wait until the actions submitted so far are answered and the cache is up to date."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append(done)
        if not self._busy:
            self._advance()
        await done

    def notice(self, news: bytes | None) -> None:
        """Take a word from the game's channel, or None after a gap in it. The log is the truth."""
        if news in (ACCESS_CHANGED, None):
            self._audience.access_changed()
        if news != self.tip.encode():
            self._behind = True
            if not self._busy:
                self._advance()

    def _advance(self, fresh: int = 0) -> None:
        """Start the next append or read.

        `fresh` is how many at the front of the queue were already waiting when the last read
        began, so that the cache is new enough to refuse them. Say action 8 arrives while we know
        of 6: another process may have stored 7. With `fresh` 0 it stays in the queue and a read
        starts. After that read `fresh` is 1, and 8 is either stored or refused as stale.
        """
        self._busy = True
        turns, actions = self._take_turns(fresh) if fresh or not self._behind else ([], "")
        if turns:
            ends = self.timeline.entries[-1].status != PLAYING
            subscribed = self._subscription.active
            tip = self._appender.append(self.tip, actions, ends, subscribed, self._appended)
            self._in_flight = (turns, actions, tip)
        elif self._waiting or self._behind:
            self._behind = False
            self._services.tasks.spawn(self._read(min(len(self._waiting), _MOST_ANSWERED_A_READ)))
        else:
            self._busy = False

    def _take_turns(self, fresh: int) -> tuple[list[Turn | None], str]:
        """Check waiting actions with the engine. Returns those to store, and their log."""
        record, waiting = self.record, self._waiting
        now, expires_ms = self._services.clock.now(), record.expires_ms(self.seq)
        if now >= expires_ms and not self.over:
            return [None], self.timeline.add(EXPIRE, expires_ms - record.started_ms)
        turns: list[Turn | None] = []
        actions = ""
        while waiting:
            item, may_answer = waiting[0], fresh > 0 and not turns
            if not isinstance(item, Turn):
                if not may_answer:
                    break
                if not item.done():
                    item.set_result(None)
            else:
                try:
                    actions += self._take(item, now - record.started_ms)
                    turns.append(item)
                except ArenaError as refusal:
                    if not may_answer:
                        break
                    self._answer_unstored(item, refusal)
            waiting.popleft()
            fresh -= 1
        return turns, actions

    def _take(self, turn: Turn, at_ms: int) -> str:
        sender, refused_seq = turn.sender, turn.sender.refused_seq
        if turn.action in self._forbidden:
            raise Forbidden(self._forbidden[turn.action]())
        if refused_seq is not None:
            if turn.seq > refused_seq:
                raise Stale(_AFTER_REFUSAL(seq=str(refused_seq)))
            if turn.seq == refused_seq:
                sender.refused_seq = None
        return self.timeline.take(turn.seq, turn.action, at_ms)

    def _answer_unstored(self, turn: Turn, refusal: ArenaError) -> None:
        if self.timeline.is_repeat(turn.seq, turn.action):
            turn.sender.acknowledge(turn.request_id, turn.seq, self.timeline.entries[turn.seq])
        else:
            turn.sender.refuse(turn.request_id, turn.seq, refusal)

    def _appended(self, outcome: Any) -> None:
        (turns, actions, tip), self._in_flight = self._in_flight, _NOTHING
        if outcome == 1:
            self.log += actions
            self.tip = tip
            for turn in turns:
                self.seq = seq = self.seq + 1
                self.last = entry = self.timeline.entries[seq]
                if entry.paused:
                    self.ranked = False  # as append.lua has stored
                if turn:
                    turn.sender.acknowledge(turn.request_id, seq, entry)
                self._audience.played(seq, entry, turn.sender if turn else None)
            metrics.ACTIONS.count += len(turns)
            self._services.on_stored(self)
        else:
            self.timeline.cut(self.seq)
            self._waiting.extendleft(turn for turn in reversed(turns) if turn)
            if isinstance(outcome, BaseException):
                self._fail(outcome)
                return
            self._behind = True
        if self._waiting or self._behind:
            self._advance()
        else:
            self._busy = False

    async def _read(self, fresh: int) -> None:
        try:
            self._adopt(await self._services.storage.get(self.record.id))
        except Exception as error:
            self._fail(error)
        else:
            self._advance(fresh)

    def _adopt(self, stored: StoredGame) -> None:
        self.ranked, self.tip = stored.ranked, _tip_of(stored)
        if stored.log == self.log:
            return
        known, self.log = self.log, stored.log
        if stored.log.startswith(known):
            self.timeline.extend(stored.log[len(known) :])
            while self.seq + 1 < len(self.timeline.entries):
                self.seq += 1
                self.last = self.timeline.entries[self.seq]
                self._audience.played(self.seq, self.last, None)
        else:  # a replica took over without the end of the log
            self.timeline, self.seq, self.last = stored.timeline, stored.seq, stored.last
            self._audience.replaced()

    def _fail(self, error: BaseException) -> None:
        """The cache may now be behind, which is safe: appends are checked, refusals read first."""
        waiting, self._waiting = self._waiting, deque()
        self._busy = self._behind = False
        for item in waiting:
            if isinstance(item, Turn):
                item.sender.refuse(item.request_id, item.seq, error)
            elif not item.done():
                item.set_exception(error)
