"""A game's timed actions, and the rules for adding one. No I/O.

A log is text: each action, a space, the milliseconds since the one before, and a comma.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import freecell_engine as engine
from freecell_engine.game import RESTART, UNDO, restore
from freecell_protocol.errors import Conflict, GameOver, IllegalMove, Limit, Stale
from freecell_words import Phrase

_NOT_NEXT = Phrase("action.not_next", "This game's next action is number {next}, not {seq}")
GAME_OVER = Phrase("game.over", "This game is over")
_TOO_LONG = Phrase("game.too_long", "A game can have at most {limit} moves. Start a new one")

IS_PAUSED = Phrase("game.paused", "This game is paused")
_NOT_PAUSED = Phrase("game.not_paused", "This game is not paused")

PAUSE = "pause"
UNPAUSE = "unpause"
RESIGN = "resign"
EXPIRE = "expire"
#: In the log alone: the server resigned for a player who stayed away. It is told as `RESIGN`.
TIME_OUT = "timeout"
PLAYING = "playing"
_ENDINGS = {RESIGN: "resigned", TIME_OUT: "resigned", EXPIRE: "expired"}

#: The actions that leave the cards alone.
_NOT_ON_CARDS = frozenset((PAUSE, UNPAUSE, *_ENDINGS))
#: Each undo takes back a move, and each unpause ends a pause, so they need no cap of their own.
_UNCAPPED = frozenset((UNDO, UNPAUSE, *_ENDINGS))

#: Moves, restarts and pauses.
MOST_ACTIONS = 2000


@dataclass(slots=True)  # not frozen, which would triple the cost of making one
class Entry:
    """An action, and the game after it."""

    action: str
    elapsed_ms: int
    status: str
    moves: int
    board: engine.Board
    #: The length of all pauses so far, which `elapsed_ms` leaves out.
    paused_ms: int = 0
    paused: bool = False
    timed_out: bool = False


def read_log(log: str) -> Iterator[tuple[str, int]]:
    """Each action with the time on the game's clock."""
    elapsed_ms, before = 0, ""
    for action, gap_ms in _items(log):
        elapsed_ms += 0 if before == PAUSE else gap_ms
        before = action
        yield RESIGN if action == TIME_OUT else action, elapsed_ms


def _items(log: str) -> Iterator[tuple[str, int]]:
    for item in log.split(",")[:-1]:
        action, gap_ms = item.split(" ")
        yield action, int(gap_ms)


def timed_card_actions(log: str) -> list[tuple[str, int]]:
    """The moves, undos and restarts, which are all that the engine knows of."""
    return [timed for timed in read_log(log) if timed[0] not in _NOT_ON_CARDS]


def card_actions(log: str) -> list[str]:
    return [action for action, _ in timed_card_actions(log)]


def has_move(log: str) -> bool:
    return any(action not in (UNDO, RESTART, *_NOT_ON_CARDS) for action, _ in _items(log))


class Timeline:
    __slots__ = ("_capped", "entries", "game")

    def __init__(self, start: engine.Board, log: str = "") -> None:
        self.game = engine.Game(start)
        #: Indexed by `seq`. The first stands for the deal.
        self.entries = [Entry("", 0, PLAYING, 0, self.game.board)]
        self._capped = 0
        self.extend(log)

    def extend(self, log: str) -> None:
        """Replay more of a stored log."""
        at_ms = self.entries[-1].elapsed_ms + self.entries[-1].paused_ms
        for action, gap_ms in _items(log):
            at_ms += gap_ms
            self.add(action, at_ms)

    def cut(self, seq: int) -> None:
        """Forget the actions after `seq`, which is much cheaper than replaying those before."""
        self._capped -= sum(one.action not in _UNCAPPED for one in self.entries[seq + 1 :])
        del self.entries[seq + 1 :]
        history: list[engine.Board] = []
        for before, entry in pairwise(self.entries):
            if entry.action == UNDO:
                history.pop()
            elif entry.action == RESTART:
                history.clear()
            elif entry.action not in _NOT_ON_CARDS:
                history.append(before.board)
        restore(self.game, self.entries[-1].board, history, self.entries[-1].moves)

    def is_repeat(self, seq: int, action: str) -> bool:
        if not 0 < seq < len(self.entries):
            return False
        stored = self.entries[seq].action
        if action == stored:
            return True
        try:  # the same move may be spelled with or without its count
            return engine.apply_move(self.entries[seq - 1].board, action).move == stored
        except engine.FreeCellError:
            return False

    def take(self, seq: int, action: str, at_ms: int) -> str:
        """Add a player's new action and return its text for the log, or raise a refusal."""
        if seq != len(self.entries):
            raise Stale(_NOT_NEXT(next=str(len(self.entries)), seq=str(seq)))
        last = self.entries[-1]
        if last.status != PLAYING:
            raise GameOver(GAME_OVER())
        if last.paused != (action == UNPAUSE) and action not in _ENDINGS:
            raise Conflict(IS_PAUSED() if last.paused else _NOT_PAUSED())
        if self._capped >= MOST_ACTIONS and action not in _UNCAPPED:
            raise Limit(_TOO_LONG(limit=MOST_ACTIONS))
        try:
            return self.add(action, at_ms)
        except engine.IllegalMove as error:
            raise IllegalMove(error.text) from None

    def add(self, action: str, at_ms: int) -> str:
        """`at_ms` is the time since the start, pauses included."""
        game, last = self.game, self.entries[-1]
        # Processes' clocks may differ a little, but a game's times never go back.
        gap_ms = max(at_ms - last.elapsed_ms - last.paused_ms, 0)
        if action in _NOT_ON_CARDS:
            entry = _standing_still(last, action, gap_ms)
        else:
            action = game.act(action)
            status = "won" if game.board.won else PLAYING
            elapsed_ms = last.elapsed_ms + gap_ms
            entry = Entry(action, elapsed_ms, status, game.moves, game.board, last.paused_ms)
        self._capped += action not in _UNCAPPED
        self.entries.append(entry)
        return f"{action} {gap_ms},"


def _standing_still(last: Entry, action: str, gap_ms: int) -> Entry:
    paused_ms = gap_ms if last.paused else 0
    return Entry(
        action=RESIGN if action == TIME_OUT else action,
        elapsed_ms=last.elapsed_ms + gap_ms - paused_ms,
        status=_ENDINGS.get(action, PLAYING),
        moves=last.moves,
        board=last.board,
        timed_out=action == TIME_OUT,
        paused=action == PAUSE,
        paused_ms=last.paused_ms + paused_ms,
    )
