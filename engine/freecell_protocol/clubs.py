"""Clubs: a group's own league on the daily deal."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from freecell_protocol.base import Message, Model, Request
from freecell_protocol.fields import Day, Id, Key, Name, VariantKey
from freecell_protocol.session import Ok
from freecell_words import Language, Text

Role: TypeAlias = Literal["organiser", "member"]
#: A club has two tables: in true times, and in times divided by each member's handicap.
TableKind: TypeAlias = Literal["time", "handicap"]
PostKind: TypeAlias = Literal["morning", "day", "week", "season", "podium"]


class ClubPlayer(Model):
    player: str
    name: str
    bot: bool


class ClubMember(ClubPlayer):
    #: organiser or member.
    role: str


class ClubInfo(Model):
    id: str
    name: str
    variant: str
    #: Of the page /join/CODE. Null for all but members.
    code: str | None
    #: The earliest to join first.
    members: list[ClubMember]
    #: Those who may not join until they are let back. Empty for all but organisers.
    removed: list[ClubPlayer]
    #: The Monday of the week in which it was made.
    first_week: str
    #: Those who are no members cannot read it, though they have its id.
    members_only: bool
    #: time or handicap: the table that comes first, on its page and in its posts.
    leading: str
    #: The Monday of its first week with handicaps.
    handicaps_from: str
    #: For its chat, if it has a webhook: the language, the kinds of post, and the hour of the
    #: `morning` post in the zone of the server's days.
    language: str
    posts: list[str]
    morning_hour: int


class ClubReply(Message):
    """A club, as the asking player may see it."""

    type: Literal["club"] = "club"
    club: ClubInfo


class CreateClub(Request[ClubReply]):
    """Make a club, and be its organiser."""

    type: Literal["club.create"] = "club.create"
    name: Name
    variant: VariantKey = "freecell"
    key: Key | None = None


class GetClub(Request[ClubReply]):
    """Read a club."""

    type: Literal["club"] = "club"
    club: Id


class ReadClubLink(Request[ClubReply]):
    """Ask which club a code leads to."""

    type: Literal["club.read_link"] = "club.read_link"
    code: Id


class JoinClub(Request[ClubReply]):
    """Join a club, with one's results of this week. Joining again changes nothing."""

    type: Literal["club.join"] = "club.join"
    code: Id


class LeaveClub(Request[Ok]):
    """Leave a club. Its last organiser is followed by the earliest member, and empty it closes."""

    type: Literal["club.leave"] = "club.leave"
    club: Id


class RenameClub(Request[ClubReply]):
    """As an organiser, rename a club."""

    type: Literal["club.rename"] = "club.rename"
    club: Id
    name: Name


class ConfigureClub(Request[ClubReply]):
    """As an organiser, change the settings that are given."""

    type: Literal["club.configure"] = "club.configure"
    club: Id
    members_only: bool | None = None
    leading: TableKind | None = None
    language: Language | None = None
    posts: Annotated[list[PostKind], Field(max_length=5)] | None = None
    morning_hour: Annotated[int, Field(ge=0, le=23)] | None = None


class RenewClubLink(Request[ClubReply]):
    """As an organiser, make a new code. The old one stops working."""

    type: Literal["club.renew_link"] = "club.renew_link"
    club: Id


class RemoveMember(Request[ClubReply]):
    """As an organiser, put a member out until let back. New players need the club's new code."""

    type: Literal["club.remove"] = "club.remove"
    club: Id
    player: Id


class ReadmitMember(Request[ClubReply]):
    """As an organiser, let a removed player join again."""

    type: Literal["club.readmit"] = "club.readmit"
    club: Id
    player: Id


class SetClubRole(Request[ClubReply]):
    """As an organiser, appoint another, or stand one down who is not the last."""

    type: Literal["club.set_role"] = "club.set_role"
    club: Id
    player: Id
    role: Role


class CloseClub(Request[Ok]):
    """As an organiser, delete a club with its tables."""

    type: Literal["club.close"] = "club.close"
    club: Id


class SeasonEntry(ClubPlayer):
    #: Those with equal points and equal time share a rank.
    rank: int
    #: The sum of a week's best five days, or of a season's best ten weeks.
    points: int
    #: The time of the wins that are counted, which settles equal points. In a handicap table, each
    #: is divided by the handicap.
    elapsed_ms: int


class TableEntry(SeasonEntry):
    #: Each day's contest points from Monday, null without a finished ranked attempt.
    days: list[int | None]
    #: The places in `days` that were played and are not among the best five.
    dropped: list[int]
    #: The member's in this week, in hundredths: 150 divides their times by 1.5.
    handicap: int


class ClubTable(Message):
    """A week's table, with every member."""

    type: Literal["club.table"] = "club.table"
    club: str
    #: The Monday.
    day: str
    handicap: bool
    #: Its Sunday has closed, so those ranked first with any points are its champions.
    closed: bool
    #: It has closed with a win that waits for a moderator.
    held: bool
    entries: list[TableEntry]
    #: The leaders, as text for a chat.
    share: str
    share_text: list[Text]


class GetClubTable(Request[ClubTable]):
    """Read the table of the week that `day` is in."""

    type: Literal["club.table"] = "club.table"
    club: Id
    day: Day | None = None
    handicap: bool = False


class DayEntry(ClubPlayer):
    #: Null without a win that counts, as are `elapsed_ms`, `moves` and `game`.
    rank: int | None
    #: Null without a finished ranked attempt.
    points: int | None
    elapsed_ms: int | None
    moves: int | None
    game: str | None


class ClubDay(Message):
    """A day's results: the winners, then the others who have played, then those who have not."""

    type: Literal["club.day"] = "club.day"
    club: str
    day: str
    #: A member's win waits for a moderator.
    held: bool
    entries: list[DayEntry]
    #: The winners, as text for a chat. It tells nothing of the cards.
    share: str
    share_text: list[Text]


class GetClubDay(Request[ClubDay]):
    """Read a day's results."""

    type: Literal["club.day"] = "club.day"
    club: Id
    day: Day | None = None


class PastWeek(Model):
    #: The Monday.
    day: str
    #: Empty if nobody scored.
    champions: list[TableEntry]
    handicap_champions: list[TableEntry]
    #: A win waits for a moderator, so the champions may still change.
    held: bool


class ClubWeeks(Message):
    """Closed weeks, the latest first."""

    type: Literal["club.weeks"] = "club.weeks"
    club: str
    weeks: list[PastWeek]


class GetClubWeeks(Request[ClubWeeks]):
    """List closed weeks and their champions."""

    type: Literal["club.weeks"] = "club.weeks"
    club: Id
    #: Only those earlier than the week of this day.
    before: Day | None = None
    limit: Annotated[int, Field(ge=1, le=10)] = 5


class ClubView(Message):
    """All that a club's page shows of the present."""

    type: Literal["club.view"] = "club.view"
    club: ClubInfo
    today: ClubDay
    table: ClubTable
    handicap_table: ClubTable
    #: The Monday of the latest week that has closed, which may be earlier than the club.
    closed_week: str
    #: Changes whenever a week closes or is corrected.
    history: str
    #: The game of each member who is at today's daily, if the viewer is a member and may watch.
    playing: dict[str, str]
    #: All who have begun today's daily and not finished it. Empty for all but members.
    begun: list[str]
    #: The lobby in which members gather to race the daily. Null for all but those who may join.
    race: str | None


class ClubClosed(Message):
    """A watched club is gone, or may no longer be read."""

    type: Literal["club.closed"] = "club.closed"
    club: str
    #: The refusal that `club.watch` would now get.
    code: str
    message: str
    text: Text


class WatchClub(Request[ClubView]):
    """Read a club's day and week, and get them as an event when they change."""

    type: Literal["club.watch"] = "club.watch"
    club: Id


class UnwatchClub(Request[Ok]):
    """Stop the events of `club.watch`."""

    type: Literal["club.unwatch"] = "club.unwatch"
    club: Id


class OwnClub(Model):
    id: str
    name: str
    variant: str
    role: str
    #: How many members it has, and how many of them have finished today's daily.
    size: int
    played_today: int
    #: The table that leads, and the player's points in it this week, with their rank once they
    #: have any.
    leading: str
    points: int
    rank: int | None
    #: Null without a win that counts today.
    rank_today: int | None
    handicap: int
    #: The slowest time that would put them first today with handicaps. Null until a member has won,
    #: and once they have finished their own attempt.
    needed_ms: int | None
    #: Until a member has won: the time that would have done so a week ago, on a deal of the same
    #: grade. Null too if none won then.
    needed_last_week_ms: int | None
    #: Whether their win is today's first with handicaps.
    leads_on_handicap: bool


class OwnClubs(Message):
    """A player's clubs, by name, with their place in each."""

    type: Literal["clubs"] = "clubs"
    clubs: list[OwnClub]


class GetOwnClubs(Request[OwnClubs]):
    """List one's clubs."""

    type: Literal["clubs"] = "clubs"


class WatchOwnClubs(Request[OwnClubs]):
    """List one's clubs, and get the list again as an event whenever it changes."""

    type: Literal["clubs.watch"] = "clubs.watch"


class UnwatchOwnClubs(Request[Ok]):
    """Stop the events of `clubs.watch`."""

    type: Literal["clubs.unwatch"] = "clubs.unwatch"


class ClubRace(Message):
    """The club's lobby for today's daily, in which the player now is."""

    type: Literal["club.race"] = "club.race"
    race: str


class RaceClubDaily(Request[ClubRace]):
    """Join the club's lobby for today's daily, or open one. Follow it with `race.join`."""

    type: Literal["club.race"] = "club.race"
    club: Id


class Clubmate(ClubPlayer):
    #: Whether they have a game open.
    playing: bool


class Clubmates(Message):
    """Up to a hundred clubmates who are online, and whom the player may watch and challenge."""

    type: Literal["clubmates"] = "clubmates"
    clubmates: list[Clubmate]


class GetClubmates(Request[Clubmates]):
    """List who is online in one's clubs, or in one of them."""

    type: Literal["clubmates"] = "clubmates"
    club: Id | None = None
