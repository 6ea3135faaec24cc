"""Exports, reviews and pasted text. A replay is a game's `log`."""

from typing import Annotated, Literal

from pydantic import Field

from freecell_protocol.base import Message, Model, Request
from freecell_protocol.fields import CellCount, Id, MoveText, Seq, VariantKey
from freecell_protocol.games import Layout
from freecell_words import Text

PastedText = Annotated[str, Field(max_length=60_000)]


class GameText(Message):
    """A game as the two texts that `freecell verify` reads."""

    type: Literal["export"] = "export"
    game: str
    #: The start, in fc-solve's format.
    board: str
    #: A title, then the line that stands after any undo and restart, in standard notation.
    solution: str


class GetGameText(Request[GameText]):
    """Write a game as text, which is `forbidden` to a viewer who may not see its cards."""

    type: Literal["export"] = "export"
    game: Id


class Imported(Message):
    """What a pasted text holds. A solution that does not win is given as far as it is legal."""

    type: Literal["import"] = "import"
    #: The game that the text names in its title, or else the one asked for.
    variant: str
    #: Null for a board, and while the number is secret.
    deal: int | None
    #: Before automatic moves, with as many cells as the game was read with.
    start: Layout
    #: In our written form, without the moves that are automatic here.
    actions: list[str]
    wins: bool
    #: The outcome in a sentence, with the line and cause of a failure. Empty without a solution.
    summary: str
    summary_text: Text | None
    #: The notation that the solution was read in, in a player's words.
    dialect: str
    #: The same, a trait at a time.
    dialect_texts: list[Text]


class Import(Request[Imported]):
    """Read a pasted board or solution. Text that cannot be read is a `bad_request`."""

    type: Literal["import"] = "import"
    variant: VariantKey = "freecell"
    #: A deal's number or a board. Without it, the solution must name its deal or show its board.
    board: PastedText = ""
    solution: PastedText = ""
    #: FreeCell's cells. Without it, as many as the text says, or four.
    cells: CellCount | None = None


class Assessment(Model):
    """The position after action `seq`; 0 is the opening one. A review does not count pauses."""

    seq: int
    action: str | None
    moves: int
    #: The time since the action before.
    thinking_ms: int
    #: winnable, unwinnable or unknown.
    verdict: str
    #: The length of the shortest win found from here; null unless it is winnable.
    needed: int | None
    #: Whether it is proved that no win from here is shorter.
    shortest: bool


class LosingMove(Model):
    """A move that was not taken back, from a position proved winnable to one proved lost."""

    seq: int
    move: str
    #: A move that would have kept the game alive.
    instead: str
    #: The win that `instead` begins.
    line: list[str]


class Detour(Model):
    """The actions from `first_seq` to `last_seq`, which made the game `cost` moves longer."""

    first_seq: int
    last_seq: int
    cost: int
    #: The shortest win found from the position before `first_seq`.
    line: list[str]


class WastefulFinish(Model):
    """After action `seq` the player took `taken` moves to win, where `moves` are the fewest.

    The game's own player may try it as a puzzle: see `puzzle.next`.
    """

    seq: int
    taken: int
    moves: int


class Review(Message):
    """Where a game was lost, and where it took the long way."""

    type: Literal["review"] = "review"
    game: str
    won: bool
    moves: int
    par: int | None
    #: Whether it is proved that no win has fewer moves than par.
    shortest: bool
    #: Par over moves, for a won game. It is above 1 if the player beat par.
    efficiency: float | None
    assessments: list[Assessment]
    losing_move: LosingMove | None
    #: At most three, the costliest first.
    detours: list[Detour]
    #: Null unless the game was won, and its finish wasted a move.
    finish: WastefulFinish | None


class ReviewProgress(Message):
    """How far a review that this connection waits for has come."""

    type: Literal["review.progress"] = "review.progress"
    game: str
    percent: int


class GetReview(Request[Review]):
    """Review a finished game. With a ranked practice game going on its deal, it needs `unrank`."""

    type: Literal["review"] = "review"
    game: Id
    unrank: bool = False


class TriedMove(Message):
    """What the solver makes of a move that was tried in a review."""

    type: Literal["review.try"] = "review.try"
    game: str
    seq: int
    move: str
    #: same (as the move played), loses, unknown, best (no shorter win is known), better (than the
    #: move played), no_better, or winnable if there is nothing to compare it with.
    judgement: str
    #: Of the position after the move: winnable, unwinnable or unknown.
    verdict: str
    #: The shortest win found from there.
    line: list[str] | None


class TryMove(Request[TriedMove]):
    """Judge a move made after action `seq` of a finished game. It is help, as a review is."""

    type: Literal["review.try"] = "review.try"
    game: Id
    seq: Seq
    move: MoveText
    unrank: bool = False
