"""Tournaments: several secret deals for contest points, played live or at any time."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from freecell_protocol.base import Message, Model, Request
from freecell_protocol.fields import (
    MAX_INTEGER,
    CellCount,
    Grade,
    Id,
    Key,
    Name,
    VariantKey,
    check_cells,
)
from freecell_protocol.games import Snapshot
from freecell_protocol.races import RemovedPlayer, Strength
from freecell_protocol.session import Ok
from freecell_words import Language, Phrase, Text

MOST_DEALS = 20
DUEL_DEALS = (1, 3, 5)
DEFAULT_ROUND_MS = 10 * 60_000

DUEL_FORMAT = Phrase("duel.format", "A duel is played at any time, on 1, 3 or 5 deals")
DUEL_ALONE = Phrase("duel.alone", "A duel begins at once, and takes no `club` or `public`")
NEEDS_END = Phrase("tournament.needs_end", "An any-time tournament needs `ends_ms`")
TAKES_NO_END = Phrase(
    "tournament.takes_no_end",
    "A live tournament ends with its last round, so it takes no `ends_ms`",
)
CLUB_OR_PUBLIC = Phrase(
    "tournament.club_or_public", "A tournament is for a club or public, not both"
)
WEEKLY_NEEDS_CLUB = Phrase(
    "tournament.weekly_needs_club", "Only a club's tournament can repeat weekly"
)
WEEKLY_NEEDS_START = Phrase(
    "tournament.weekly_needs_start", "A weekly live tournament needs `starts_ms`"
)
ONE_LIST = Phrase("tournament.one_list", "Give only one of `club` and `player`")

_Time = Annotated[int, Field(ge=0, le=MAX_INTEGER)]


class DealResult(Model):
    game: str
    #: playing, won, resigned or expired.
    status: str
    #: 0 while it is played.
    elapsed_ms: int
    points: int
    #: A win that does not count: held or removed by fair play, or on cards seen beforehand.
    void: bool


class Entrant(Model):
    #: Equal points go to the lesser `elapsed_ms`. Those equal in both share a rank.
    rank: int
    player: str
    name: str
    bot: bool
    points: int
    #: The total time of the wins that counted.
    elapsed_ms: int
    #: One for each deal, null where the entrant has no game.
    results: list[DealResult | None]
    #: In live, until the finish: whether they follow the tournament, and so would get cards.
    connected: bool
    #: They have left. Their results stay, and they may join again.
    withdrawn: bool


class RoundInfo(Model):
    race: str
    starts_ms: int
    #: Its time limit, or the host's earlier end. It is over sooner if all its games are.
    ends_ms: int
    ended_by_host: bool


class FastestWin(Model):
    name: str
    bot: bool
    game: str
    elapsed_ms: int


class _TournamentBase(Model):
    id: str
    name: str
    #: Null unless the name is the server's own wording. So is `host_name_text`.
    name_text: Text | None
    #: live or anytime.
    format: str
    host: str
    host_name: str
    host_name_text: Text | None
    #: waiting, running or finished.
    state: str
    deals: int
    #: Null while it waits for its host.
    starts_ms: int | None
    #: In live, null until it has finished.
    ends_ms: int | None
    variant: str
    grade: int | None
    #: Null unless it has fewer cells than usual.
    cells: int | None
    #: Null too for a viewer who is not in the club.
    club: str | None
    for_club: bool
    public: bool
    weekly: bool
    #: It finished without a winner: the host called it off, or nobody came.
    cancelled: bool
    #: A win waits for a moderator, so nobody has won yet. In a list, this is told from the finish.
    held: bool
    entrants: int


class TournamentInfo(_TournamentBase):
    #: In a duel: the player whom the host has challenged.
    against: str | None
    #: For a duel that is cancelled: declined, unplayed, or null if it was called off.
    cause: str | None
    #: Everyone, up to 100 entrants. Of more, the first 10 and the viewer.
    standings: list[Entrant]
    #: In live, while it runs: countdown, playing, standings (between two rounds), paused, or
    #: deserted (a round has been put off, and still no entrant is connected).
    phase: str | None
    #: In live: the rounds that have been dealt. While `phase` is playing, the last is being played.
    rounds: list[RoundInfo]
    #: In live: the next round's start.
    next_ms: int | None
    #: In live: the host has asked for a pause, which begins when no round is being played.
    pausing: bool
    #: In live: each round's time limit.
    limit_ms: int | None
    #: In live: whether watchers see the cards while a round runs.
    open_boards: bool
    #: Each deal's fastest win that counts, if it has one. A bot's only if no person has won.
    fastest: list[FastestWin | None]
    #: Each deal's number, from the finish. Null for one that nobody played.
    numbers: list[int | None]
    #: From the finish: next week's tournament, for the club's members, or a duel's rematch.
    next: str | None
    #: Whether the viewer may start, pause and cancel it: its host, or an organiser of its club.
    may_host: bool
    #: Those who were removed, for those who may host. Anyone else sees only themselves here.
    removed: list[RemovedPlayer]


class TournamentSnapshot(Message):
    """A tournament as it is now. As an event it comes less often the larger it is."""

    type: Literal["tournament"] = "tournament"
    tournament: TournamentInfo


class TournamentClosed(Message):
    """A tournament's events have ended, because the viewer may no longer follow it."""

    type: Literal["tournament.closed"] = "tournament.closed"
    tournament: str
    message: str
    message_text: Text


class CreateTournament(Request[TournamentSnapshot]):
    """Host a tournament, and follow it. The host plays only if they join."""

    type: Literal["tournament.create"] = "tournament.create"
    format: Literal["live", "anytime"]
    deals: Annotated[int, Field(ge=1, le=MOST_DEALS)]
    name: Name | None = None
    variant: VariantKey = "freecell"
    grade: Grade | None = None
    cells: CellCount | None = None
    #: Only this club's members may join.
    club: Id | None = None
    #: Make it a duel with this friend or clubmate, of 1, 3 or 5 deals. Both are entrants.
    against: Id | None = None
    #: List it for everyone.
    public: bool = False
    #: Without it, live waits for the host, and anytime opens at once.
    starts_ms: _Time | None = None
    #: For anytime: from 10 seconds to 31 days ahead. A duel's is in three days by default.
    ends_ms: _Time | None = None
    #: For live: each round's time limit.
    limit_ms: Annotated[int, Field(ge=60_000, le=120 * 60_000)] = DEFAULT_ROUND_MS
    #: For live: whether watchers see the cards while a round runs.
    open_boards: bool = True
    #: For a club's organiser: hold it again each week, at the same time of day in `zone`.
    weekly: bool = False
    #: An IANA name. By default, the zone of the server's days.
    zone: Annotated[str, Field(max_length=64)] | None = None
    key: Key | None = None

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        check_cells(self.variant, self.cells)
        if self.against is not None:
            if self.format != "anytime" or self.deals not in DUEL_DEALS:
                raise ValueError(DUEL_FORMAT())
            if self.club is not None or self.public or self.starts_ms is not None:
                raise ValueError(DUEL_ALONE())
        elif self.format == "anytime" and self.ends_ms is None:
            raise ValueError(NEEDS_END())
        if self.format == "live" and self.ends_ms is not None:
            raise ValueError(TAKES_NO_END())
        if self.club is not None and self.public:
            raise ValueError(CLUB_OR_PUBLIC())
        if self.weekly and self.club is None:
            raise ValueError(WEEKLY_NEEDS_CLUB())
        if self.weekly and self.format == "live" and self.starts_ms is None:
            raise ValueError(WEEKLY_NEEDS_START())
        return self


class JoinTournament(Request[TournamentSnapshot]):
    """Become an entrant, or come back. In live, a latecomer plays from the next round."""

    type: Literal["tournament.join"] = "tournament.join"
    tournament: Id


class WatchTournament(Request[TournamentSnapshot]):
    """Follow a tournament. In live, an entrant who does so gets a `game` when each round starts."""

    type: Literal["tournament.watch"] = "tournament.watch"
    tournament: Id
    #: False for a display, such as the big screen: it does not make an entrant connected.
    plays: bool = True


class UnwatchTournament(Request[Ok]):
    """Stop a tournament's events. An entrant keeps their place, but is no longer connected."""

    type: Literal["tournament.unwatch"] = "tournament.unwatch"
    tournament: Id


class LeaveTournament(Request[TournamentSnapshot]):
    """Stop being an entrant, and give up any unfinished game. Results stay. It declines a duel."""

    type: Literal["tournament.leave"] = "tournament.leave"
    tournament: Id


class PlayTournament(Request[Snapshot]):
    """Take up one's unfinished game, or else, in anytime, begin the next deal."""

    type: Literal["tournament.play"] = "tournament.play"
    tournament: Id


class StartTournament(Request[TournamentSnapshot]):
    """Begin now, as the host."""

    type: Literal["tournament.start"] = "tournament.start"
    tournament: Id


class PauseTournament(Request[TournamentSnapshot]):
    """Hold the next round back, for an hour at most, or let it begin, as the host."""

    type: Literal["tournament.pause"] = "tournament.pause"
    tournament: Id
    paused: bool = True


class EndRound(Request[TournamentSnapshot]):
    """End a round, as the host: now, or after a fair wait if one plays. Unfinished games expire."""

    type: Literal["tournament.end_round"] = "tournament.end_round"
    tournament: Id
    #: From 1. A request that comes late can then end no other round.
    round: Annotated[int, Field(ge=1, le=MOST_DEALS)]


class CancelTournament(Request[TournamentSnapshot]):
    """Call a tournament off, as the host. It has no winner, and a weekly one repeats no more."""

    type: Literal["tournament.cancel"] = "tournament.cancel"
    tournament: Id


class RemoveEntrant(Request[TournamentSnapshot]):
    """Take an entrant and their results out, as the host. They cannot join again."""

    type: Literal["tournament.remove"] = "tournament.remove"
    tournament: Id
    player: Id


class ReadmitEntrant(Request[TournamentSnapshot]):
    """Let a player who was removed join again, as the host. Their results come back with them."""

    type: Literal["tournament.readmit"] = "tournament.readmit"
    tournament: Id
    player: Id


class AddTournamentBot(Request[TournamentSnapshot]):
    """Add a rival to a live tournament, as the host."""

    type: Literal["tournament.add_bot"] = "tournament.add_bot"
    tournament: Id
    #: By default a middling one who is not yet in.
    strength: Strength | None = None
    #: It then wins at this time for each move.
    pace_ms: Annotated[int, Field(ge=200, le=30_000)] | None = None
    key: Key | None = None


class TournamentStandings(Message):
    """A page of a tournament's standings."""

    type: Literal["tournament.standings"] = "tournament.standings"
    total: int
    standings: list[Entrant]


class GetTournamentStandings(Request[TournamentStandings]):
    """Read a page of a tournament's standings."""

    type: Literal["tournament.standings"] = "tournament.standings"
    tournament: Id
    offset: Annotated[int, Field(ge=0, le=MAX_INTEGER)] = 0
    limit: Annotated[int, Field(ge=1, le=100)] = 100


class TournamentFile(Message):
    """A tournament as the text of a file."""

    type: Literal["tournament.export"] = "tournament.export"
    text: str


class ExportTournament(Request[TournamentFile]):
    """Get the whole standings as CSV, or the start as an iCalendar file."""

    type: Literal["tournament.export"] = "tournament.export"
    tournament: Id
    format: Literal["csv", "ics"]
    #: For a calendar file. By default the player's, or for a route the browser's.
    language: Language | None = None
    #: The site's address, for the link in a calendar file, if the server has no public one.
    site: Annotated[str, Field(max_length=200, pattern=r"^https?://[!-~]+$")] | None = None


class Placing(Model):
    rank: int
    player: str
    name: str
    bot: bool
    points: int


class ListedTournament(_TournamentBase):
    #: Whether the player whose list it is, or else the viewer, is an entrant.
    entered: bool
    #: From the finish, once no win is held: where that player came, and who won.
    placing: Placing | None
    winner: Placing | None


class Tournaments(Message):
    """Those that are coming or running, the earliest first; then those lately finished."""

    type: Literal["tournaments"] = "tournaments"
    tournaments: list[ListedTournament]


class GetTournaments(Request[Tournaments]):
    """List the public tournaments, a club's, or a player's. Of another's, only the finished."""

    type: Literal["tournaments"] = "tournaments"
    club: Id | None = None
    player: Id | None = None

    @model_validator(mode="after")
    def _one_list(self) -> Self:
        if self.club is not None and self.player is not None:
            raise ValueError(ONE_LIST())
        return self
