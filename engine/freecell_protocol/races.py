"""Live races, quick match and ratings."""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from freecell_protocol.base import Message, Model, Request
from freecell_protocol.fields import CellCount, DealNumber, Grade, Id, Key, VariantKey, check_cells
from freecell_protocol.session import Ok, PlayerInfo
from freecell_words import Phrase, Text

_ONE_SOURCE = Phrase("race.one_source", "Give only one of `deal`, `daily` and `grade`")
_DAILY_CELLS = Phrase("race.daily_cells", "The daily is played with four cells")
_ONE_AUDIENCE = Phrase("race.one_audience", "Give only one of `audience` and `open_boards`")

DEFAULT_LIMIT_MS = 15 * 60_000

#: A rival's, from the weakest.
Strength: TypeAlias = Annotated[int, Field(ge=1, le=8)]
#: Which watchers see a racer's cards while the race runs. `friends` includes clubmates.
Audience: TypeAlias = Literal["friends", "everyone", "nobody"]

ReactionName: TypeAlias = Literal["hello", "good_luck", "wow", "oops", "well_played"]


class RacerInfo(Model):
    player: str
    name: str
    bot: bool
    #: The player has deleted their account, and `name` only says so.
    deleted: bool
    #: Null unless the racer is one of the server's rivals.
    strength: int | None
    #: The replay of an earlier win of `player`, who is not there. `game` is told at the finish.
    recorded: bool
    game: str | None
    #: waiting before the start; then the game's status. absent for one who gets no cards.
    status: str
    moves: int
    home: int
    #: How far the game has come, from 0 to 100. Places go by `home`.
    solved: int
    #: The time of the racer's latest action.
    elapsed_ms: int
    #: Known when the racer wins, and for the others when the race finishes.
    place: int | None
    connected: bool
    ready: bool
    #: In a rated race: the rating before it, and what the race added.
    rating: int | None
    rating_change: int | None
    #: The server gave the game up, because the racer was away for the race's `away_limit_ms`.
    timed_out: bool
    #: The racer got no cards, because they had seen the daily.
    seen_daily: bool
    #: The racer has blocked the viewer, who gets 0 for their progress while they play.
    hidden: bool


class RemovedPlayer(Model):
    player: str
    name: str


class RaceInfo(Model):
    id: str
    variant: str
    #: Null unless it has fewer cells than usual.
    cells: int | None
    #: Null unless one was asked for.
    grade: int | None
    #: Of the racers who are connected, the one who joined first.
    host: str
    #: waiting, countdown, running or finished.
    state: str
    starts_ms: int | None
    #: In the order in which they joined.
    racers: list[RacerInfo]
    #: secret, deal or daily.
    source: str
    #: A numbered deal's from the start, a secret one's from the finish, and never a daily's.
    deal: int | None
    #: The daily's day.
    day: str | None
    #: Midnight has passed in the lobby, so `day` is no longer the one that it was opened for.
    new_day: bool
    #: It was made by `race.now`, and nobody can join it.
    instant: bool
    #: Null for a daily, which goes on until its day closes.
    limit_ms: int | None
    #: When unfinished games expire. Known from the start.
    ends_ms: int | None
    rated: bool
    #: The tournament in which it is a round.
    tournament: str | None
    #: Who sees the cards while the race runs: friends, everyone or nobody.
    audience: str
    #: Whether that is everyone.
    open_boards: bool
    watchers: int
    #: The next race, once a racer has asked for it. Null again while nobody waits there.
    rematch: str | None
    #: Whether it is too late to join the rematch.
    rematch_begun: bool
    #: In a rated race: a racer with neither a connection nor a move for so long has left.
    away_limit_ms: int | None
    #: Those whom the host has removed. They may watch, but not join until the host lets them back.
    removed: list[RemovedPlayer]
    #: Those who have been challenged, or were in the race before a rematch, and have not come.
    awaited: list[PlayerInfo]


class RaceSnapshot(Message):
    """A race as it is now. As an event it comes at most a few times a second."""

    type: Literal["race"] = "race"
    race: RaceInfo


class RaceClosed(Message):
    """A race's events have ended: all its racers left the lobby, or the viewer may not watch."""

    type: Literal["race.closed"] = "race.closed"
    race: str
    message: str
    message_text: Text


class CreateRace(Request[RaceSnapshot]):
    """Host a race on a numbered deal, today's daily, or else a fresh secret deal."""

    type: Literal["race.create"] = "race.create"
    variant: VariantKey = "freecell"
    deal: DealNumber | None = None
    daily: bool = False
    #: FreeCell with that many cells.
    cells: CellCount | None = None
    #: A secret deal of that grade, from 1 (easy) to 5.
    grade: Grade | None = None
    limit_ms: Annotated[int, Field(ge=60_000, le=120 * 60_000)] = DEFAULT_LIMIT_MS
    #: Who sees the cards. By default friends; in a daily, which has the spoiler lock, everyone.
    audience: Audience | None = None
    #: Short for the `audience` everyone, or nobody.
    open_boards: bool | None = None
    key: Key | None = None

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if sum(map(bool, (self.deal, self.daily, self.grade))) > 1:
            raise ValueError(_ONE_SOURCE())
        check_cells(self.variant, self.cells)
        if self.daily and self.cells is not None:
            raise ValueError(_DAILY_CELLS())
        if self.audience and self.open_boards is not None:
            raise ValueError(_ONE_AUDIENCE())
        return self


class ShowCards(Request[RaceSnapshot]):
    """Choose who will see the cards, as the host of a lobby."""

    type: Literal["race.show_cards"] = "race.show_cards"
    race: Id
    audience: Audience


class OpenBoards(Message):
    """The games whose cards a race shows to the viewer. Privacy and the spoiler lock still hold."""

    type: Literal["race.boards"] = "race.boards"
    race: str
    games: list[str]


class GetOpenBoards(Request[OpenBoards]):
    """Ask which of a race's games are worth a `watch`."""

    type: Literal["race.boards"] = "race.boards"
    race: Id


class JoinRace(Request[RaceSnapshot]):
    """Become a racer, ready to start; or come back to one's race, and get its `game` again."""

    type: Literal["race.join"] = "race.join"
    race: Id


class StartRace(Request[RaceSnapshot]):
    """Begin the countdown, as the host."""

    type: Literal["race.start"] = "race.start"
    race: Id


class WatchRace(Request[RaceSnapshot]):
    """Follow a race. For one of its racers this is the same as joining again."""

    type: Literal["race.watch"] = "race.watch"
    race: Id


class UnwatchRace(Request[Ok]):
    """Stop a race's events. A racer keeps their place, but is no longer connected."""

    type: Literal["race.unwatch"] = "race.unwatch"
    race: Id


class SetReady(Request[RaceSnapshot]):
    """Say whether this connection would take cards at the start."""

    type: Literal["race.ready"] = "race.ready"
    race: Id
    ready: bool


class LeaveRace(Request[Ok]):
    """Leave a race and stop its events. After the start this resigns the game."""

    type: Literal["race.leave"] = "race.leave"
    race: Id


class RemoveRacer(Request[RaceSnapshot]):
    """Take a racer or a rival out of the lobby, as the host. The racer cannot join again."""

    type: Literal["race.remove"] = "race.remove"
    race: Id
    player: Id


class ReadmitRacer(Request[RaceSnapshot]):
    """Let a racer who was removed join again, as the host."""

    type: Literal["race.readmit"] = "race.readmit"
    race: Id
    player: Id


class OpenRaces(Message):
    """The lobbies and unfinished races in which a player has a place, the latest first."""

    type: Literal["races.open"] = "races.open"
    races: list[RaceInfo]


class GetOpenRaces(Request[OpenRaces]):
    """List one's own lobbies and unfinished races, at most ten."""

    type: Literal["races.open"] = "races.open"


class AddBot(Request[RaceSnapshot]):
    """Add a rival, as the host. Not in a daily or a rated race."""

    type: Literal["race.add_bot"] = "race.add_bot"
    race: Id
    #: By default a middling one who is not yet in the race.
    strength: Strength | None = None
    #: It then wins at this time for each move, and the race counts in no record against it.
    pace_ms: Annotated[int, Field(ge=200, le=30_000)] | None = None
    key: Key | None = None


class Rematch(Request[RaceSnapshot]):
    """Join the race that follows this one. It starts by itself once all its racers are back."""

    type: Literal["race.rematch"] = "race.rematch"
    race: Id


class Reaction(Model):
    player: str
    name: str
    reaction: str


class RaceReactions(Message):
    """The latest reactions in a race. In a crowd some are left out."""

    type: Literal["race.reactions"] = "race.reactions"
    race: str
    reactions: list[Reaction]


class ReactInRace(Request[Ok]):
    """Show one of the fixed reactions to all who follow a race."""

    type: Literal["race.react"] = "race.react"
    race: Id
    reaction: ReactionName


class Rivalry(Model):
    """In how many races the viewer was placed ahead of, behind and level with a player."""

    player: str
    name: str
    ahead: int
    behind: int
    level: int


class HeadToHead(Message):
    """The viewer's record against each racer whom they have raced."""

    type: Literal["race.head_to_head"] = "race.head_to_head"
    rivals: list[Rivalry]


class GetHeadToHead(Request[HeadToHead]):
    """Read one's record against the other racers of a race."""

    type: Literal["race.head_to_head"] = "race.head_to_head"
    race: Id


class Course(Model):
    player: str
    #: `[elapsed_ms, solved]` at the start and at its changes. A long game's are thinned out.
    steps: list[tuple[int, int]]


class RaceCourses(Message):
    """How a race has gone. A racer who has blocked the viewer is left out."""

    type: Literal["race.courses"] = "race.courses"
    race: str
    courses: list[Course]


class GetRaceCourses(Request[RaceCourses]):
    """Read how far each racer had come at each moment."""

    type: Literal["race.courses"] = "race.courses"
    race: Id


class Rating(Message):
    """A player's rating in one game. Everyone begins at 1500."""

    type: Literal["rating"] = "rating"
    variant: str
    rating: int
    #: How many rated races it rests on.
    races: int


class GetRating(Request[Rating]):
    """Read one's own rating."""

    type: Literal["rating"] = "rating"
    variant: VariantKey = "freecell"


class FindMatch(Request[Ok]):
    """Look for an opponent in a rated race, until `match.found`, `match.cancel` or a disconnect."""

    type: Literal["match.find"] = "match.find"
    variant: VariantKey = "freecell"


class Seekers(Message):
    """Whether someone whom the player could meet is looking for a quick match."""

    type: Literal["match.seekers"] = "match.seekers"
    waiting: bool


class GetSeekers(Request[Seekers]):
    """Ask whether `match.find` would find somebody."""

    type: Literal["match.seekers"] = "match.seekers"
    variant: VariantKey = "freecell"


class CancelMatch(Request[Ok]):
    """Stop looking. If an opponent was found just before, `match.found` still comes first."""

    type: Literal["match.cancel"] = "match.cancel"


class MatchFound(Message):
    """The player's rated race, which this connection follows. It is new unless they were in one."""

    type: Literal["match.found"] = "match.found"
    race: RaceInfo
