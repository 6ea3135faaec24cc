"""What a race is made of. No I/O."""

from collections.abc import Collection, Iterable
from typing import Literal, Self, TypeAlias

from freecell_protocol.races import DEFAULT_LIMIT_MS, Audience
from freecell_server.players.rivals import strength_of
from freecell_server.results.ratings.skill import Skill, SkillChange
from freecell_server.store.model import StoredModel

#: In "dealing" and "scoring" a decision is stored and is being carried out, which can be repeated.
Phase: TypeAlias = Literal["waiting", "countdown", "dealing", "running", "scoring", "finished"]


OPEN_BOARDS: dict[Audience, bool | None] = {"friends": None, "everyone": True, "nobody": False}


class Racer(StoredModel):
    player: str
    #: For a rival that was asked to keep an even pace: its time for each move.
    pace_ms: int | None = None
    #: The key that a rival was added with.
    key: str | None = None
    #: The id of the earlier win of `player` that is replayed. They are not there themselves.
    recording: str | None = None
    #: Set at the start for those who get cards.
    game: str | None = None
    #: They got no cards, because they had seen the daily by then.
    seen_daily: bool = False
    #: When the racer was first found not to be connected, if they have not been back.
    away_since_ms: int | None = None
    #: When the racer left without resigning a game: before it was dealt, or by staying away.
    left_ms: int | None = None
    #: Whether they left by staying away.
    timed_out: bool = False
    place: int | None = None
    #: As they were when a rated race was made. The skill serves if the player is deleted.
    rating: int | None = None
    skill: Skill | None = None
    change: SkillChange | None = None

    @property
    def is_played_back(self) -> bool:
        return bool(self.recording or self.pace_ms or strength_of(self.player))

    @property
    def has_cards(self) -> bool:
        return bool(self.game or self.recording)


class Race(StoredModel):
    id: str
    variant: str
    #: None for the usual number.
    cells: int | None = None
    #: The grade that was asked for, which a rematch keeps.
    grade: int | None = None
    source: Literal["secret", "deal", "daily"] = "secret"
    #: None for a daily.
    deal: int | None = None
    #: A daily's. In a lobby it moves on at midnight, which `new_day` then says.
    day: str | None = None
    new_day: bool = False
    limit_ms: int = DEFAULT_LIMIT_MS
    #: Whether all watchers see the cards, or none. None: each racer's friends and clubmates do.
    open_boards: bool | None = False
    rated: bool = False
    #: Made by Race now, for one person.
    instant: bool = False
    #: For a round of a tournament: the tournament's id, a colon, and the round's number.
    tournament: str | None = None
    phase: Phase = "waiting"
    racers: tuple[Racer, ...]
    #: In a rematch: it starts by itself when these players are all back and ready.
    awaited: tuple[str, ...] = ()
    #: The players who have been challenged to it, each with when that lapses.
    challenged: dict[str, int] = {}
    #: The players whom the host has removed, who may not join again.
    removed: tuple[str, ...] = ()
    starts_ms: int | None = None
    ends_ms: int | None = None
    finished_ms: int | None = None
    rematch: str | None = None

    @property
    def audience(self) -> Audience:
        return next(name for name, shown in OPEN_BOARDS.items() if shown is self.open_boards)

    @property
    def is_before_start(self) -> bool:
        return self.phase in ("waiting", "countdown")

    @property
    def is_dealt(self) -> bool:
        return self.phase in ("running", "scoring", "finished")

    @property
    def is_decided(self) -> bool:
        return self.phase in ("scoring", "finished")

    @property
    def can_end_by_absence(self) -> bool:
        return self.rated or self.source == "daily"

    @property
    def clients(self) -> list[Racer]:
        """The racers whom the server does not play."""
        return [racer for racer in self.racers if not racer.is_played_back]

    def racer(self, player_ids: Collection[str]) -> Racer | None:
        """The racer who has one of a player's ids. A recording of the player is not them."""
        present = (racer for racer in self.racers if not racer.recording)
        return next((racer for racer in present if racer.player in player_ids), None)

    def with_change(self, racer: Racer, **changes: object) -> Self:
        return self.with_racers(one.but(**changes) if one is racer else one for one in self.racers)

    def with_racers(self, racers: Iterable[Racer]) -> Self:
        return self.but(racers=tuple(racers))


class Progress(StoredModel):
    """How far a racer's game has come."""

    seq: int = 0
    status: str = "playing"
    moves: int = 0
    home: int = 0
    solved: int = 0
    elapsed_ms: int = 0
    #: When that many cards were first home.
    reached_ms: int = 0
    #: The game is over, and its result has been judged.
    settled: bool = False
    #: It is held or removed. This copy outlasts the result if its player is deleted.
    held: bool = False


class Attendance(StoredModel):
    """Who is subscribed to a race: on one process, or on all of them together."""

    connected: frozenset[str] = frozenset()
    ready: frozenset[str] = frozenset()
    watchers: int = 0

    def __or__(self, other: "Attendance") -> "Attendance":
        return Attendance(
            connected=self.connected | other.connected,
            ready=self.ready | other.ready,
            watchers=self.watchers + other.watchers,
        )
