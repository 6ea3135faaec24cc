"""What a race is made of. No I/O."""

from collections.abc import Collection, Iterable
from typing import Literal, Self, TypeAlias

from freecell_protocol.races import DEFAULT_LIMIT_MS
from freecell_server.results.ratings.skill import Skill, SkillChange
from freecell_server.store.model import StoredModel

#: In "dealing" and "scoring" a decision is stored and is being carried out, which can be repeated.
Phase: TypeAlias = Literal["waiting", "countdown", "dealing", "running", "scoring", "finished"]


class Racer(StoredModel):
    player: str
    #: For a bot that the server plays: its time for each move, and the key that it was added with.
    pace_ms: int | None = None
    key: str | None = None
    #: Set at the go for those who get cards.
    game: str | None = None
    #: When the racer was first found not to be connected, if they have not been back.
    away_since_ms: int | None = None
    #: When the racer left without resigning a game: before it was dealt, or by staying away.
    left_ms: int | None = None
    #: Whether it was by staying away.
    timed_out: bool = False
    place: int | None = None
    #: As they were when a rated race was made. The skill serves if the player is deleted.
    rating: int | None = None
    skill: Skill | None = None
    change: SkillChange | None = None


class Race(StoredModel):
    id: str
    variant: str
    #: None for the usual number.
    cells: int | None = None
    #: The grade that was asked for, which a rematch keeps.
    grade: int | None = None
    source: Literal["secret", "deal", "daily"] = "secret"
    #: None for a daily, whose day is settled at the go.
    deal: int | None = None
    day: str | None = None
    limit_ms: int = DEFAULT_LIMIT_MS
    open_boards: bool = False
    rated: bool = False
    #: For a round of a tournament: the tournament's id, a colon, and the round's number.
    tournament: str | None = None
    phase: Phase = "waiting"
    racers: tuple[Racer, ...]
    #: In a rematch: it starts by itself when these players have all joined.
    awaited: tuple[str, ...] = ()
    #: The players whom the host has removed, who may not join again.
    removed: tuple[str, ...] = ()
    starts_ms: int | None = None
    ends_ms: int | None = None
    finished_ms: int | None = None
    rematch: str | None = None

    @property
    def is_before_go(self) -> bool:
        return self.phase in ("waiting", "countdown")

    @property
    def is_dealt(self) -> bool:
        return self.phase in ("running", "scoring", "finished")

    @property
    def is_decided(self) -> bool:
        return self.phase in ("scoring", "finished")

    @property
    def clients(self) -> list[Racer]:
        """The racers whom the server does not play."""
        return [racer for racer in self.racers if racer.pace_ms is None]

    def racer(self, player_ids: Collection[str]) -> Racer | None:
        """The racer who has one of a player's ids."""
        return next((racer for racer in self.racers if racer.player in player_ids), None)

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
    #: It was judged not to count. Kept here too, since the result goes if its player is deleted.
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
