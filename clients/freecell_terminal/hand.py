"""Turns keys and clicks into moves. It holds what has been picked up, and knows no screen."""

from freecell_engine import Board, Card, IllegalMove, legal_moves
from freecell_engine.choices import best_move
from freecell_engine.moves import pile_at
from freecell_engine.notation import CELL_NAMES, COLUMN_INDEX, COLUMN_NAMES, HOME, Move, parse_move
from freecell_engine.runs import run_length

PILES = COLUMN_NAMES + CELL_NAMES + HOME
_COUNTS = "123456789abcd"


class Hand:
    """Each method returns the move that it completes, if any. `IllegalMove` says why not."""

    def __init__(self) -> None:
        self.source: str | None = None
        #: The leading card, where the mouse chose one.
        self.card: Card | None = None
        #: An empty column that waits for a count.
        self.target: str | None = None
        #: The pile under the arrow keys' cursor, which typing hides.
        self.cursor: str | None = None
        self._late_count = False

    def put_back(self) -> None:
        self.source = self.card = self.target = None
        self._late_count = False

    def held(self, board: Board) -> tuple[Card, ...]:
        if self.source is None:
            return ()
        pile = pile_at(board, self.source)
        if self.card in pile:
            return pile[pile.index(self.card) :]
        return pile[-(self.most(board) if self.target else _run(board, self.source)) :]

    def most(self, board: Board) -> int:
        """How many cards could go into the column that waits for a count."""
        moves = (move for move in legal_moves(board) if move[:2] == f"{self.source}{self.target}")
        return max((parse_move(move).cards or 1 for move in moves), default=0)

    def type(self, board: Board, key: str) -> str | None:
        late_count, self._late_count = self._late_count, False
        if key == "v":
            # Written moves end in v1 even where a single card has already played.
            self._late_count = self.source is None
        elif self.target:
            return self._finish(int(key, 16)) if key in _COUNTS else None
        elif key in PILES and not late_count:
            self.cursor = None
            return self.choose(board, key)
        return None

    def enter(self, board: Board) -> str | None:
        if self.target:
            return self._finish(self.most(board))
        if self.cursor is None:
            return None
        if self.cursor == self.source:
            return self.to_best_place(board)
        return self.choose(board, self.cursor)

    def choose(self, board: Board, pile: str, card: Card | None = None) -> str | None:
        """Pick up from a pile, or put down on it what is held."""
        if self.source is None:
            self._pick_up(board, pile, card)
            return None
        self.target = pile
        is_empty_column = pile in COLUMN_NAMES[: len(board.columns)] and not pile_at(board, pile)
        if not (is_empty_column and self.source in COLUMN_INDEX):
            return self._finish(None)
        if self.card:
            return self._finish(len(self.held(board)))
        most = self.most(board)
        # Where nothing may go, the whole run is the move whose refusal says most.
        return None if most > 1 else self._finish(most or _run(board, self.source))

    def to_best_place(self, board: Board) -> str:
        held = self.held(board)
        leaders = held[:1] if self.card else held
        self.put_back()
        moves = [move for card in leaders if (move := best_move(board, card))]
        if not moves:
            raise IllegalMove("There is no place for that card")
        return next((move for move in moves if move[1] == HOME), moves[0])

    def point(self, board: Board, direction: str) -> None:
        """Move the cursor: left and right along a row of piles, up and down between the two."""
        row, other = COLUMN_NAMES[: len(board.columns)], CELL_NAMES[: len(board.cells)] + HOME
        if self.cursor is None:
            self.cursor = self.source or row[0]
            return
        if self.cursor in other:
            row, other = other, row
        at = row.index(self.cursor)
        if direction in ("left", "right"):
            self.cursor = row[(at + (1 if direction == "right" else -1)) % len(row)]
        else:
            self.cursor = other[-1] if at == len(row) - 1 else other[min(at, len(other) - 1)]

    def _pick_up(self, board: Board, pile: str, card: Card | None) -> None:
        if pile == HOME:
            raise IllegalMove("A card never leaves a foundation")
        cards = pile_at(board, pile)
        if not cards:
            raise IllegalMove(f"{'Column' if pile in COLUMN_INDEX else 'Cell'} {pile} is empty")
        run = cards[-_run(board, pile) :]
        self.source, self.card = pile, card if card in run or card is None else run[0]

    def _finish(self, count: int | None) -> str:
        move = Move(self.source or "", self.target or "", count)
        self.put_back()
        return str(move)


def _run(board: Board, pile: str) -> int:
    return run_length(board, COLUMN_INDEX[pile]) if pile in COLUMN_INDEX else 1
