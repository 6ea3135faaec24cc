"""The ways in which one list of moves can be meant, and playing it in one of them."""

from dataclasses import dataclass, field
from enum import Enum

from freecell_engine.automatic import after_automatic
from freecell_engine.board import Board
from freecell_engine.errors import IllegalMove
from freecell_engine.game import NOTHING_TO_UNDO, RESTART, UNDO
from freecell_engine.moves import Step, apply_move, pile_at
from freecell_engine.notation import COLUMN_INDEX, Move, parse_move
from freecell_engine.runs import run_length, run_limit
from freecell_words import Phrase, Text

_COUNTED_WITH = Phrase(
    "dialect.counted_with",
    "bare moves counted with {count} cell",
    plural="bare moves counted with {count} cells",
)


class Automatic(Enum):
    """When cards go home by themselves."""

    ALWAYS = Phrase("dialect.always", "automatic moves at the deal and after each move")
    AFTER_MOVES = Phrase(
        "dialect.after_moves",
        "automatic moves after each move but not at the deal, as in Microsoft FreeCell",
    )
    NEVER = Phrase("dialect.never", "no automatic moves, as in fc-solve")


class BareMove(Enum):
    """What a move from a column into an empty column takes when it gives no count."""

    BY_CELLS = Phrase(
        "dialect.by_cells",
        "a bare move into an empty column takes as many cards as the free cells allow",
    )
    ONE = Phrase("dialect.one", "a bare move into an empty column takes one card")
    LONGEST = Phrase(
        "dialect.longest", "a bare move into an empty column takes the longest run that may move"
    )


@dataclass
class Attempt:
    """A solution being played in one dialect."""

    automatic: Automatic
    bare_move: BareMove
    board: Board
    #: Cells that the author played without, and so did not count for a bare move.
    absent_cells: int = 0
    #: A step for each move played so far, and the word for each undo or restart.
    played: list[Step | str] = field(default_factory=list)
    #: Why the next action is not allowed.
    refusal: Text | None = None
    #: Whether another reading of a bare move would have played differently.
    had_choice: bool = False
    _earlier: list[Board] = field(default_factory=list)

    @property
    def dialect(self) -> list[Text]:
        traits = [self.automatic.value()]
        if self.had_choice:
            traits.append(self.bare_move.value())
            if self.absent_cells:
                traits.append(_COUNTED_WITH(count=len(self.board.cells) - self.absent_cells))
        return traits

    def play(self, actions: list[str]) -> None:
        """Go on until the game is won, an action is refused or none is left."""
        if self.automatic is Automatic.ALWAYS:
            self.board = after_automatic(self.board)
        opening = self.board
        try:
            for action in actions:
                if self.board.won:
                    break
                if action == RESTART:
                    self.board, self._earlier = opening, []
                elif action == UNDO:
                    self._undo()
                self.played.append(action if action in (UNDO, RESTART) else self._move(action))
        except IllegalMove as error:
            self.refusal = error.text

    def _undo(self) -> None:
        if not self._earlier:
            raise IllegalMove(NOTHING_TO_UNDO())
        self.board = self._earlier.pop()

    def _move(self, action: str) -> Step:
        step = apply_move(self.board, str(self._with_count(parse_move(action))))
        self._earlier.append(self.board)
        by_hand = self.automatic is Automatic.NEVER
        self.board = step.board if by_hand else after_automatic(step.board)
        return step

    def _with_count(self, move: Move) -> Move:
        board, (source, target, count) = self.board, move
        between_columns = source in COLUMN_INDEX and target in COLUMN_INDEX
        if count or not between_columns or not pile_at(board, source) or pile_at(board, target):
            return move
        run = run_length(board, COLUMN_INDEX[source])
        longest = min(run, run_limit(board, into_empty_column=True))
        self.had_choice |= longest > 1
        theirs = board._replace(cells=board.cells[: len(board.cells) - self.absent_cells])
        counts = {
            BareMove.BY_CELLS: min(run, theirs.cells.count(None) + 1),
            BareMove.ONE: 1,
            BareMove.LONGEST: min(run, run_limit(theirs, into_empty_column=True)),
        }
        return Move(source, target, counts[self.bare_move])
