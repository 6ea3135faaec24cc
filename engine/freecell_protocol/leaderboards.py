"""Leaderboards, and where a result stands on them."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from freecell_protocol.base import Message, Model, Request
from freecell_protocol.fields import CellCount, Day, DealNumber, Id, Key, VariantKey, check_cells
from freecell_protocol.session import Ok
from freecell_words import Phrase, Text

_NEEDS_DEAL = Phrase("leaderboard.needs_deal", "Give `deal` for the board `deal`, and for no other")
_CELLS_ALONE = Phrase("leaderboard.cells_alone", "`cells` goes with `deal`")
_NO_DAY = Phrase("leaderboard.no_day", "The board `{board}` takes no `day`")
_ALIVE_ALONE = Phrase("leaderboard.alive_alone", "`alive` goes with the board `gauntlet`")
_TWO_CIRCLES = Phrase("leaderboard.friends_and_club", "Give `friends` or `club`, not both")

BoardKind = Literal[
    "daily", "deal", "bots", "week", "month", "rating", "streak", "gauntlet", "puzzle", "rush"
]
By = Literal["time", "moves"]


class Entry(Model):
    """A row of a board. Figures that its board does not rank by are null."""

    rank: int
    player: str
    name: str
    bot: bool
    #: The win itself; the latest of several. Null for a rating.
    game: str | None
    #: For a week or a month, the sum over its wins. For a rush, when its last one was solved.
    elapsed_ms: int | None
    moves: int | None
    points: int | None
    wins: int | None
    rating: int | None
    #: In days.
    streak: int | None


class Histogram(Model):
    """How many times fall in each step from `from_ms`. The last step takes all slower ones too."""

    from_ms: int
    step_ms: int
    counts: list[int]


class Leaderboard(Message):
    """A page of a board. As an event it replaces the page that is watched under `key`."""

    type: Literal["leaderboard"] = "leaderboard"
    total: int
    entries: list[Entry]
    #: The asking player's row, on whichever page it is.
    own: Entry | None
    #: The share of the other rows that rank below `own`, from 0 to 100.
    percentile: int | None
    #: How many rows come before this page.
    offset: int
    #: The daily's day, or the first day of the week or month.
    day: str | None
    histogram: Histogram | None
    key: str | None


class GetLeaderboard(Request[Leaderboard]):
    """Read a page of a board."""

    type: Literal["leaderboard"] = "leaderboard"
    #: `bots` is the daily's board for programs.
    board: BoardKind
    variant: VariantKey = "freecell"
    #: For a week or a month, any of its days.
    day: Day | None = None
    deal: DealNumber | None = None
    #: With `deal`: the board of the games with that many cells.
    cells: CellCount | None = None
    by: By = "time"
    limit: Annotated[int, Field(ge=0, le=200)] = 50
    offset: Annotated[int, Field(ge=0, le=10**9)] = 0
    #: For the gauntlet: the runs that are still alive, in place of the longest.
    alive: bool = False
    #: Rank only the player and their friends.
    friends: bool = False
    #: Rank only the members of this club.
    club: Id | None = None
    #: Centre the page on the player's row, if they have one.
    around_me: bool = False
    #: Add the spread of everyone's times, on a board that has times.
    histogram: bool = False

    @model_validator(mode="after")
    def _names_one_board(self) -> Self:
        if (self.board == "deal") != (self.deal is not None):
            raise ValueError(_NEEDS_DEAL())
        check_cells(self.variant, self.cells)
        if self.cells is not None and self.deal is None:
            raise ValueError(_CELLS_ALONE())
        if self.day and self.board in ("deal", "rating", "streak", "gauntlet", "puzzle"):
            raise ValueError(_NO_DAY(board=self.board))
        if self.alive and self.board != "gauntlet":
            raise ValueError(_ALIVE_ALONE())
        if self.friends and self.club is not None:
            raise ValueError(_TWO_CIRCLES())
        return self


class WatchLeaderboard(GetLeaderboard):
    """Read a page of a board, then get it as an event when it changes, at most once a second."""

    type: Literal["leaderboard.watch"] = "leaderboard.watch"  # type: ignore[assignment]
    #: Of the client's choosing. Watching under the same key again replaces the earlier page.
    key: Key


class UnwatchLeaderboard(Request[Ok]):
    """Stop the events of a watched page."""

    type: Literal["leaderboard.unwatch"] = "leaderboard.unwatch"
    key: Key


class CalendarDay(Model):
    day: str
    #: How many people are on the day's board.
    total: int
    #: Whether the player's attempt counts as a win. Null if they have finished none.
    won: bool | None
    #: They have won its deal on a later day.
    won_late: bool
    #: Whether a deal was drawn for it, as none is while the server is off.
    dealt: bool


class Calendar(Message):
    """The days of a month, up to today."""

    type: Literal["calendar"] = "calendar"
    days: list[CalendarDay]


class GetCalendar(Request[Calendar]):
    """List the dailies of the month that `day` is in."""

    type: Literal["leaderboard.calendar"] = "leaderboard.calendar"
    variant: VariantKey = "freecell"
    day: Day | None = None


class Place(Model):
    rank: int
    total: int


class Outcome(Message):
    """Where a finished game stands."""

    type: Literal["result"] = "result"
    game: str
    #: counted, held or removed.
    standing: str
    #: Why it is held or removed.
    reason: str
    reason_text: Text | None
    #: daily, bots or deal; null for a game that belongs to no board.
    board: str | None
    total: int
    #: The player's row by time. On a numbered deal it may be an earlier, better game.
    own: Entry | None
    percentile: int | None
    histogram: Histogram | None
    #: What a daily adds to the week and the month.
    points: int | None
    #: The player's daily streak today.
    streak: int | None
    #: For a daily that was won on a later day without help: where its time would have come.
    would_be: Place | None
    #: Which of the player's bests in this game it holds: time, moves. A first win holds none.
    bests: list[str]
    #: How many games in a row they have won, if this is the latest of them.
    win_streak: int | None
    #: A line to pass on, in English. It tells nothing of the cards.
    share: str | None
    #: The squares that end that line for a daily: how the game went, a stretch at a time.
    strip: str | None


class ResultRuled(Message):
    """A moderator has ruled on a game. It goes to its player's connections that watch notices."""

    type: Literal["result.ruled"] = "result.ruled"
    game: str


class GetResult(Request[Outcome]):
    """Ask where one's own finished game stands. The reply waits until it is on the boards."""

    type: Literal["result"] = "result"
    game: Id
