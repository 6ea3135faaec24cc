"""Puzzles: win a position in the fewest moves. One try at a puzzle is an attempt."""

from typing import Literal, Self

from pydantic import model_validator

from freecell_protocol.base import Message, Model, Request
from freecell_protocol.fields import Id, MoveText, Name, Seq, VariantKey
from freecell_protocol.games import Layout
from freecell_protocol.solving import HintReason
from freecell_words import Phrase, Text

_ONE_PUZZLE = Phrase("invalid.one_puzzle", "Give at most one of `daily`, `puzzle` and `game`")


class PuzzleInfo(Model):
    """A puzzle, and the player's attempt at it."""

    id: str
    attempt: str
    variant: str
    #: The start, after automatic moves.
    board: Layout
    #: The fewest moves that win.
    moves: int
    played: list[str]
    #: The puzzle's own.
    rating: int
    #: Whether this attempt moves the player's rating.
    rated: bool
    #: Which set it is from: rated, daily, rush, or own for one from the player's game.
    origin: str
    #: Of a daily puzzle or a rush.
    day: str | None
    #: It was missed some days ago, and has come back.
    returning: bool


class PuzzleReply(Message):
    """An attempt that is being played."""

    type: Literal["puzzle"] = "puzzle"
    puzzle: PuzzleInfo


class NextPuzzle(Request[PuzzleReply]):
    """Get the unfinished attempt, or else a new puzzle near the player's rating."""

    type: Literal["puzzle.next"] = "puzzle.next"
    variant: VariantKey = "freecell"
    #: Today's puzzle, which is the same for all and is not rated.
    daily: bool = False
    #: This puzzle, by its id. Only a first attempt can be rated.
    puzzle: Id | None = None
    #: The `finish` of the review of one's own game. It is help, so it may need `unrank`.
    game: Id | None = None
    unrank: bool = False

    @model_validator(mode="after")
    def _one_subject(self) -> Self:
        if self.daily + (self.puzzle is not None) + (self.game is not None) > 1:
            raise ValueError(_ONE_PUZZLE())
        return self


class Judged(Message):
    """An attempt after its move `seq`, counted from 1."""

    type: Literal["puzzle.judged"] = "puzzle.judged"
    attempt: str
    seq: int
    #: playing, solved or missed.
    state: str
    #: A shortest win from the start. Null until the attempt is over.
    line: list[str] | None
    #: The player's, and by how much this attempt has changed it.
    rating: int
    change: int


class PuzzleMove(Request[Judged]):
    """Make a move. One that leaves no win within the moves that are left ends the attempt."""

    type: Literal["puzzle.move"] = "puzzle.move"
    attempt: Id
    seq: Seq
    move: MoveText


class ResignPuzzle(Request[Judged]):
    """Give an attempt up, as a miss. One that is over stays as it is."""

    type: Literal["puzzle.resign"] = "puzzle.resign"
    attempt: Id


class PuzzleSolution(Message):
    """A shortest win from the start, which begins with the attempt's right moves."""

    type: Literal["puzzle.solution"] = "puzzle.solution"
    line: list[str]
    #: One for each move.
    reasons: list[HintReason]


class GetPuzzleSolution(Request[PuzzleSolution]):
    """Ask for the solution of an attempt that is over. Before that it is a `conflict`."""

    type: Literal["puzzle.solution"] = "puzzle.solution"
    attempt: Id


class RushInfo(Message):
    """A rush. As an event it follows each of its puzzles, and its end."""

    type: Literal["rush"] = "rush"
    rush: str
    variant: str
    day: str
    ends_ms: int
    solved: int
    missed: int
    #: running or finished.
    state: str
    #: Null once it has finished.
    puzzle: PuzzleInfo | None
    #: Whether it is the player's first of the day, which the board ranks.
    ranked: bool
    #: For each puzzle that is over, whether it was solved.
    results: list[bool]
    #: The player's best before this one.
    best: int
    #: counted, held or removed, and why if it is not counted.
    standing: str
    reason: Text | None


class StartRush(Request[RushInfo]):
    """Get the rush that is under way, or else start one."""

    type: Literal["rush.start"] = "rush.start"
    variant: VariantKey = "freecell"
    #: Get only this rush, finished or not, and start none. It must be the latest in its game.
    rush: Id | None = None


class DailyPuzzle(Model):
    """Today's puzzle, without its cards."""

    day: str
    moves: int
    #: How many of the player's attempts are over, up to the one that solved it.
    tries: int
    solved: bool
    #: A line to pass on, once it has been tried. It tells nothing of the cards.
    share: Text | None


class PuzzleProgress(Message):
    """Where a player stands in one game's puzzles."""

    type: Literal["puzzle.progress"] = "puzzle.progress"
    rating: int
    #: Of rated attempts.
    played: int
    solved: int
    daily: DailyPuzzle
    #: The latest rush, if it is running or was today's. It has no `puzzle` here.
    rush: RushInfo | None
    best_rush: int


class GetPuzzleProgress(Request[PuzzleProgress]):
    """Ask about one's own puzzles. Shows no cards and starts no clock."""

    type: Literal["puzzle.progress"] = "puzzle.progress"
    variant: VariantKey = "freecell"


class RatedAttempt(Model):
    at_ms: int
    #: The player's, after it.
    rating: int
    solved: bool


class PuzzleRecord(Model):
    """A player's puzzles in one game."""

    variant: str
    #: Null before the first rated attempt.
    rating: int | None
    played: int
    solved: int
    best_rush: int
    #: The latest 200, oldest first.
    history: list[RatedAttempt]


class PuzzleRecords(Message):
    """One for each game in which the player has a puzzle rating or a rush."""

    type: Literal["puzzle.records"] = "puzzle.records"
    records: list[PuzzleRecord]


class GetPuzzleRecords(Request[PuzzleRecords]):
    """Ask for a player's puzzle ratings over time; without `name`, for one's own."""

    type: Literal["puzzle.records"] = "puzzle.records"
    name: Name | None = None
