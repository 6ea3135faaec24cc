"""A club's seasons, and the titles that players hold."""

from typing import Literal

from freecell_protocol.base import Message, Model, Request
from freecell_protocol.clubs import ClubPlayer, SeasonEntry
from freecell_protocol.fields import Day, Id
from freecell_words import Text


class SeasonCourse(ClubPlayer):
    #: Their season points after each of `weeks`.
    points: list[int]


class FastestDaily(ClubPlayer):
    elapsed_ms: int
    day: str
    game: str


class LongestStreak(ClubPlayer):
    #: Dailies won in a row.
    days: int


class MostImproved(ClubPlayer):
    #: Their form, worked out as a handicap is, over the earlier and the later half of their wins.
    before: int
    after: int


class Honours(Model):
    """Each is null if nobody has earned it."""

    fastest: FastestDaily | None
    streak: LongestStreak | None
    improved: MostImproved | None


class ClubSeason(Message):
    """A season's table, with all who were members in any of its weeks, the open one included."""

    type: Literal["club.season"] = "club.season"
    club: str
    #: Its first Monday, and its last Sunday.
    day: str
    last_day: str
    handicap: bool
    #: Its last week has closed, so those ranked first with any points are its champions.
    closed: bool
    #: One of its closed weeks has a win that waits for a moderator.
    held: bool
    entries: list[SeasonEntry]
    #: The Mondays of the club's weeks in it so far, and how the first five came through them.
    weeks: list[str]
    lead: list[SeasonCourse]
    #: Null until it has closed.
    honours: Honours | None
    #: The leaders, as text for a chat.
    share: str
    share_text: list[Text]


class GetClubSeason(Request[ClubSeason]):
    """Read the season of the week that `day` is in."""

    type: Literal["club.season"] = "club.season"
    club: Id
    day: Day | None = None
    handicap: bool = False


class PastSeason(Model):
    #: Its first Monday.
    day: str
    #: False for the hour after its end, in which games can still finish. It has no champions then.
    closed: bool
    champions: list[ClubPlayer]
    handicap_champions: list[ClubPlayer]
    #: A win waits for a moderator, so the champions may still change.
    held: bool


class ClubSeasons(Message):
    """The seasons that have ended, the latest first."""

    type: Literal["club.seasons"] = "club.seasons"
    club: str
    seasons: list[PastSeason]


class GetClubSeasons(Request[ClubSeasons]):
    """List past seasons and their champions."""

    type: Literal["club.seasons"] = "club.seasons"
    club: Id


class SeasonTitle(Model):
    #: The season's first Monday.
    day: str
    handicap: bool


class ClubTitles(Model):
    #: Null unless the viewer is a member, as is the name of a club that only members can see.
    club: str | None
    name: str | None
    variant: str
    #: The latest first.
    seasons: list[SeasonTitle]
    #: How many weeks were won, in true times and with handicaps.
    weeks: int
    handicap_weeks: int


class Titles(Message):
    """What a player has won, club by club. A week or season with a held win gives no title yet."""

    type: Literal["titles"] = "titles"
    clubs: list[ClubTitles]


class GetTitles(Request[Titles]):
    """List the weeks and seasons that a player has won in clubs."""

    type: Literal["titles"] = "titles"
    player: Id
