"""A rival's whole game, worked out ahead as a log of timed actions. No I/O.

It follows a line of the solver's as a person would find it: after a look at the deal, in bursts
and pauses, with wrong turns. In a game that it does not win it loses the line, and gives up.
"""

from collections.abc import Sequence
from random import Random

from freecell_engine import Board, Game
from freecell_engine.choices import best_move
from freecell_engine.game import RESTART, UNDO
from freecell_server.contests.rivals.manners import MANNERS, Manner
from freecell_server.games.timeline import RESIGN
from freecell_solver import Budget, solve_short

_EFFORT = 0.01
_BUDGET = Budget(positions=2_000_000)
#: The length of line for which a rival takes its usual time.
_ORDINARY_MOVES = 31
_QUICKEST_MS = 300
#: How many times longer a pause to think is than a move within a burst.
_THOUGHT = 6


def winning_line(start: Board) -> Sequence[str]:
    """Empty if none is found."""
    return solve_short(start, _EFFORT, _BUDGET).moves or ()


def even_log(line: Sequence[str], pace_ms: int) -> str:
    return "".join(f"{move} {pace_ms}," for move in line or [RESIGN])


def rival_log(start: Board, line: Sequence[str], strength: int, seed: str) -> str:
    """Rivals with one `seed` share their luck: what stumps one stumps all who are weaker."""
    manner, chance = MANNERS[strength], Random(f"{seed}:{strength}")
    attempt = _Attempt(start, manner, chance)
    if chance.random() < manner.restarts:
        attempt.wander(chance.randint(5, 10))
        attempt.restart()
    if line and Random(seed).random() < manner.wins:
        attempt.follow(line)
    else:
        attempt.follow(line[: int(len(line) * chance.uniform(0.25, 0.6))])
        attempt.flounder()
    length = (len(line) / _ORDINARY_MOVES) ** 0.3 if line else 1
    return attempt.log(1000 * manner.seconds * length * chance.lognormvariate(0, 0.14))


class _Attempt:
    def __init__(self, start: Board, manner: Manner, chance: Random) -> None:
        self._game = Game(start)
        self._manner = manner
        self._chance = chance
        self._actions: list[str] = []
        #: The pause before each action, in no unit until `log` fits them to a time.
        self._pauses: list[float] = []

    def follow(self, line: Sequence[str]) -> None:
        for move in line:
            strays = self._chance.random() < self._manner.detours
            if strays:
                self._take_back(self.wander(self._chance.randint(1, 3)))
            self._act(move, thinks=strays or self._ends_burst())

    def wander(self, most: int) -> int:
        """Make moves that look sensible and follow no plan. Returns how many there were."""
        for count in range(most):
            if (move := self._tempting_move()) is None:
                return count
            self._act(move, thinks=self._ends_burst())
        return most

    def restart(self) -> None:
        self._act(RESTART, thinks=True)

    def flounder(self) -> None:
        for _ in range(self._chance.randint(3, 5)):
            self._take_back(self.wander(self._chance.randint(2, 5)))
        self.wander(6)
        self._act(RESIGN, thinks=True)

    def log(self, total_ms: float) -> str:
        planning_ms = total_ms * self._manner.planning * self._chance.uniform(0.7, 1.3)
        spare_ms = max(total_ms - planning_ms - _QUICKEST_MS * len(self._pauses), 0)
        unit_ms = spare_ms / (sum(self._pauses[1:]) or 1)
        pauses = [planning_ms, *(_QUICKEST_MS + pause * unit_ms for pause in self._pauses[1:])]
        return "".join(f"{one} {round(ms)}," for one, ms in zip(self._actions, pauses, strict=True))

    def _ends_burst(self) -> bool:
        return self._chance.random() * self._manner.burst < 1

    def _take_back(self, count: int) -> None:
        for undone in range(count):
            self._act(UNDO, thinks=undone == 0)

    def _tempting_move(self) -> str | None:
        """A double click on some free card, which neither goes round in a circle nor wins."""
        board = self._game.board
        cards = [column[-1] for column in board.columns if column] + [*filter(None, board.cells)]
        self._chance.shuffle(cards)
        for move in filter(None, (best_move(board, card) for card in cards)):
            after = Game(board, [move]).board
            if not after.won and after not in self._game.history:
                return move
        return None

    def _act(self, action: str, *, thinks: bool) -> None:
        self._actions.append(action if action == RESIGN else self._game.act(action))
        self._pauses.append(self._chance.lognormvariate(0, 0.45) * (_THOUGHT if thinks else 1))
