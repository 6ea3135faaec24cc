"""A player's profile. Each request takes a `name`, and without one is about the sender."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from freecell_protocol.base import Message, Model, Request
from freecell_protocol.fields import CellCount, DealNumber, Id, Name, VariantKey
from freecell_protocol.games import GameInfo
from freecell_words import Phrase, Text

_RESULT_ALONE = Phrase("profile.result_alone", "`result` goes with `variant`")

ResultFilter = Literal["won", "lost", "unwon"]


class Best(Model):
    game: str
    elapsed_ms: int
    moves: int


class RatingPoint(Model):
    rating: int
    rated_ms: int


class Statistics(Model):
    """A player's record in one variant. Games from a pasted position are left out."""

    variant: str
    #: Null unless these are the games with fewer cells than usual.
    cells: int | None
    #: Finished games, and unfinished ones. Practice counts only from its first move.
    played: int
    #: A win that was removed is a loss.
    won: int
    #: Wins that wait for a ruling, and until then count for nothing. For their player only.
    held: int
    win_streak: int
    longest_win_streak: int
    daily_streak: int
    longest_daily_streak: int
    #: Of ranked wins.
    best_time: Best | None
    fewest_moves: Best | None
    #: The rating after each of the latest rated races, oldest first.
    ratings: list[RatingPoint]
    #: The wins of the longest gauntlet.
    longest_gauntlet: int


class Profile(Message):
    """A player, with statistics for each variant that they have played."""

    type: Literal["profile"] = "profile"
    player: str
    name: str
    bot: bool
    #: A banned player's results are shown to nobody else.
    banned: bool
    statistics: list[Statistics]
    #: The same for each smaller number of cells that they have played with.
    fewer_cells: list[Statistics]


class GetProfile(Request[Profile]):
    """Read a player's statistics."""

    type: Literal["profile"] = "profile"
    name: Name | None = None


class PastGame(Model):
    #: Without its board.
    game: GameInfo
    #: counted; or, for its own player only, held or removed.
    standing: str
    reason: str
    reason_text: Text | None
    finished_ms: int
    #: Where it came in its race, and among how many.
    place: int | None
    of: int | None


class PastGames(Message):
    """Finished games, newest first, without those that the viewer may not see."""

    type: Literal["profile.games"] = "profile.games"
    games: list[PastGame]
    #: Send this as `before` for more. Null at the end.
    next: str | None


class GetPastGames(Request[PastGames]):
    """List a player's finished games."""

    type: Literal["profile.games"] = "profile.games"
    name: Name | None = None
    #: Only the games of this variant, with this many `cells` or else the usual number.
    variant: VariantKey | None = None
    cells: CellCount | None = None
    #: With `variant`. unwon: the latest loss on each deal that is still to be won, and can be.
    result: ResultFilter | None = None
    before: Id | None = None
    limit: Annotated[int, Field(ge=1, le=20)] = 10

    @model_validator(mode="after")
    def _result_of_one_variant(self) -> Self:
        if self.result and not self.variant:
            raise ValueError(_RESULT_ALONE())
        return self


class DealBests(Model):
    deal: int
    best_time: Best
    fewest_moves: Best


class WonDeals(Message):
    """A player's bests on the numbered deals that they have won, by number."""

    type: Literal["profile.deals"] = "profile.deals"
    deals: list[DealBests]
    #: Send this as `from_deal` for more. Null at the end.
    next: int | None


class GetWonDeals(Request[WonDeals]):
    """List a player's bests for each numbered deal."""

    type: Literal["profile.deals"] = "profile.deals"
    name: Name | None = None
    variant: VariantKey = "freecell"
    cells: CellCount | None = None
    from_deal: DealNumber = 1
    limit: Annotated[int, Field(ge=1, le=50)] = 10


class MonthTrend(Model):
    """The games that ended in one month. Figures of wins are null if there was none."""

    #: YYYY-MM, in the server's day zone.
    month: str
    played: int
    won: int
    #: A win's typical time: the geometric mean, which a game left open overnight moves little.
    #: Games that were paused or played offline are left out.
    elapsed_ms: int | None
    #: The means over the wins whose par is known.
    moves: float | None
    par: float | None


class GradeTrend(Model):
    grade: int
    played: int
    won: int
    #: Of ranked wins.
    best_time: Best | None
    fewest_moves: Best | None


class Trends(Message):
    """A player's finished games by month, oldest first, and by grade."""

    type: Literal["profile.trends"] = "profile.trends"
    months: list[MonthTrend]
    grades: list[GradeTrend]
    #: Games whose par and grade are not yet known. Their player's asking sets the solver going.
    ungraded: int


class GetTrends(Request[Trends]):
    """Ask whether a player is improving."""

    type: Literal["profile.trends"] = "profile.trends"
    name: Name | None = None
    variant: VariantKey = "freecell"
    cells: CellCount | None = None
