"""A game's timed actions, and the rules for adding one. No I/O.

A log is text: each action, a space, the milliseconds since the one before, and a comma.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import freecell_engine as engine
from freecell_engine.game import RESTART, UNDO, restore
from freecell_protocol.errors import GameOver, IllegalMove, Limit, Stale

RESIGN = "resign"
EXPIRE = "expire"
#: In the log alone: the server resigned for a player who stayed away. It is told as `RESIGN`.
TIME_OUT = "timeout"
PLAYING = "playing"
_ENDINGS = {RESIGN: "resigned", TIME_OUT: "resigned", EXPIRE: "expired"}

#: Moves and restarts. Undos need no cap of their own, as each takes back a move.
MOST_ACTIONS = 2000


@dataclass(slots=True)  # not frozen, which would triple the cost of making one
class Entry:
    """An action, and the game after it."""

    action: str
    elapsed_ms: int
    status: str
    moves: int
    board: engine.Board
    timed_out: bool = False


def read_log(log: str) -> Iterator[tuple[str, int]]:
    """Each action with its time since the start."""
    return ((RESIGN if action == TIME_OUT else action, at_ms) for action, at_ms in _items(log))


def _items(log: str) -> Iterator[tuple[str, int]]:
    elapsed_ms = 0
    for item in log.split(",")[:-1]:
        action, pause_ms = item.split(" ")
        elapsed_ms += int(pause_ms)
        yield action, elapsed_ms


def card_actions(log: str) -> list[str]:
    """The moves, undos and restarts, which are all that the engine knows of."""
    return [action for action, _ in read_log(log) if action not in _ENDINGS]


def has_move(log: str) -> bool:
    return any(action not in (UNDO, RESTART, *_ENDINGS) for action, _ in read_log(log))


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
        before_ms = self.entries[-1].elapsed_ms
        for action, elapsed_ms in _items(log):
            self.add(action, before_ms + elapsed_ms)

    def cut(self, seq: int) -> None:
        """Forget the actions after `seq`, which is much cheaper than replaying those before."""
        self._capped -= sum(one.action not in (UNDO, *_ENDINGS) for one in self.entries[seq + 1 :])
        del self.entries[seq + 1 :]
        history: list[engine.Board] = []
        for before, entry in pairwise(self.entries):
            if entry.action == UNDO:
                history.pop()
            elif entry.action == RESTART:
                history.clear()
            elif entry.action not in _ENDINGS:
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

    def take(self, seq: int, action: str, elapsed_ms: int) -> str:
        """Add a player's new action and return its text for the log, or raise a refusal."""
        if seq != len(self.entries):
            raise Stale(f"This game's next action is number {len(self.entries)}, not {seq}")
        if self.entries[-1].status != PLAYING:
            raise GameOver("This game is over")
        if self._capped >= MOST_ACTIONS and action not in (UNDO, *_ENDINGS):
            raise Limit(f"A game can have at most {MOST_ACTIONS:,} moves. Start a new one")
        try:
            return self.add(action, elapsed_ms)
        except engine.IllegalMove as error:
            raise IllegalMove(str(error)) from None

    def add(self, action: str, elapsed_ms: int) -> str:
        game, before_ms = self.game, self.entries[-1].elapsed_ms
        if action in _ENDINGS:
            status = _ENDINGS[action]
        else:
            action = game.act(action)
            status = "won" if game.board.won else PLAYING
            self._capped += action != UNDO
        # Processes' clocks may differ a little, but a game's times never go back.
        elapsed_ms = max(elapsed_ms, before_ms)
        entry = Entry(action, elapsed_ms, status, game.moves, game.board)
        if action == TIME_OUT:
            entry.action, entry.timed_out = RESIGN, True
        self.entries.append(entry)
        return f"{action} {elapsed_ms - before_ms},"
