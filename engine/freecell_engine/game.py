"""A game: a start, the actions taken since, and the score."""

from collections.abc import Iterable

from freecell_engine.automatic import after_automatic
from freecell_engine.board import Board
from freecell_engine.errors import IllegalMove
from freecell_engine.moves import apply_move
from freecell_words import Phrase

NOTHING_TO_UNDO = Phrase("move.nothing_to_undo", "There is nothing to undo")
_ALREADY_WON = Phrase("move.already_won", "This game is already won")

UNDO = "undo"
RESTART = "restart"


def standing_line(actions: Iterable[str]) -> list[str]:
    """The moves among accepted actions that no undo or restart took back."""
    line: list[str] = []
    for action in actions:
        if action == RESTART:
            line.clear()
        elif action == UNDO:
            line.pop()
        else:
            line.append(action)
    return line


class Game:
    """Plays from `start` with automatic moves. A refused action changes nothing."""

    __slots__ = ("_earlier", "board", "moves", "start")

    def __init__(self, start: Board, actions: Iterable[str] = ()) -> None:
        self.start = start
        self.board = after_automatic(start)
        #: Accepted moves. Undo and restart refund nothing.
        self.moves = 0
        self._earlier: list[Board] = []
        for action in actions:
            self.act(action)

    @property
    def won(self) -> bool:
        return self.board.won

    @property
    def history(self) -> tuple[Board, ...]:
        """The positions that undo leads back through, the opening one first."""
        return tuple(self._earlier)

    def act(self, action: str) -> str:
        """Take a move, "undo" or "restart", and return it in our written form."""
        if action == UNDO:
            self.undo()
        elif action == RESTART:
            self.restart()
        else:
            return self.play(action)
        return action

    def play(self, move: str) -> str:
        """Make a move and its automatic moves, and return it in our written form."""
        self._check_not_won()
        step = apply_move(self.board, move)
        self._earlier.append(self.board)
        self.board = after_automatic(step.board)
        self.moves += 1
        return step.move

    def undo(self) -> None:
        self._check_not_won()
        if not self._earlier:
            raise IllegalMove(NOTHING_TO_UNDO())
        self.board = self._earlier.pop()

    def restart(self) -> None:
        self._check_not_won()
        self.board = after_automatic(self.start)
        self._earlier.clear()

    def _check_not_won(self) -> None:
        if self.board.won:
            raise IllegalMove(_ALREADY_WON())


def restore(game: Game, board: Board, history: Iterable[Board], moves: int) -> None:
    """Put a game in a state that it had before. Nothing is checked, so this is not public."""
    game.board, game._earlier, game.moves = board, list(history), moves
