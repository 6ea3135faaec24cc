"""What a tournament is made of. No I/O."""

from collections.abc import Collection, Iterable
from typing import Literal, Self, TypeAlias

from freecell_protocol.tournaments import DEFAULT_ROUND_MS
from freecell_server.players.rivals import strength_of
from freecell_server.store.keys.tags import derived_id
from freecell_server.store.model import StoredModel

#: In "dealing", "scoring" and "closing" a decision is stored and is being carried out, which can
#: be repeated.
Phase: TypeAlias = Literal[
    "waiting", "open", "between", "dealing", "playing", "scoring", "closing", "finished"
]


class Entrant(StoredModel):
    player: str
    #: For a rival: a fixed time for each move, if it was given one, and the key it was added with.
    pace_ms: int | None = None
    key: str | None = None
    withdrawn: bool = False

    @property
    def is_rival(self) -> bool:
        """Whether the server plays it."""
        return self.pace_ms is not None or strength_of(self.player) is not None


class Entry(StoredModel):
    """How an entrant's game on one deal stands."""

    game: str
    started_ms: int
    #: "playing" until the game is over and has been judged.
    status: str = "playing"
    elapsed_ms: int = 0
    #: It is a win that scores.
    counts: bool = False
    #: It is a win that waits for a moderator, and scores nothing until then.
    held: bool = False


class Weekly(StoredModel):
    """The times that were first planned. Each week's follow from them, so that none drifts."""

    zone: str
    starts_ms: int
    ends_ms: int | None = None
    #: How many weeks after those times this tournament is.
    week: int = 0
    #: The id of the series' first tournament, if this is a later one.
    series: str | None = None
    #: For how many weeks in a row nobody has played.
    idle_weeks: int = 0


class Tournament(StoredModel):
    id: str
    name: str | None = None
    format: Literal["live", "anytime"]
    host: str
    deals: int
    variant: str = "freecell"
    grade: int | None = None
    cells: int | None = None
    club: str | None = None
    public: bool = False
    created_ms: int
    starts_ms: int | None = None
    ends_ms: int | None = None
    limit_ms: int = DEFAULT_ROUND_MS
    open_boards: bool = True
    weekly: Weekly | None = None
    #: In a duel: the player whom the host has challenged.
    against: str | None = None

    phase: Phase = "waiting"
    entrants: tuple[Entrant, ...] = ()
    #: The players whom the host has removed, who may not join again.
    removed: tuple[str, ...] = ()
    #: The start is so near that entrants are told of it.
    is_near: bool = False
    #: The entrants' inboxes say that it is about to start.
    called: bool = False
    #: Each round's start, for those that have been dealt.
    rounds: tuple[int, ...] = ()
    #: Who gets cards in the latest round.
    dealt: tuple[Entrant, ...] = ()
    #: When the host ends a round, or ended it, by its number.
    early_ends: dict[int, int] = {}
    #: Between rounds: the next one's start, or when a pause runs out.
    next_ms: int | None = None
    is_countdown: bool = False
    pausing: bool = False
    #: Since when a round has been put off, because no entrant was there for it.
    deserted_ms: int | None = None
    cancelled: bool = False
    #: Why a duel was cancelled, if not by a block, a deletion or its challenger.
    cause: Literal["declined", "unplayed"] | None = None
    #: Next week's tournament, or a duel's rematch.
    next: str | None = None
    #: Other features have been told of the finish.
    announced: bool = False
    #: From the finish: a win is held. It is copied from the entries, which lists do not read.
    held: bool = False

    @property
    def is_over(self) -> bool:
        return self.cancelled or self.phase in ("closing", "finished")

    @property
    def clients(self) -> list[Entrant]:
        """The entrants who are still in, and whom the server does not play."""
        return [one for one in self.entrants if not one.is_rival and not one.withdrawn]

    @property
    def is_about_to_start(self) -> bool:
        if self.phase == "waiting":
            return self.is_near
        return self.phase == "between" and not self.rounds

    def round_ends_ms(self, number: int) -> int:
        return self.early_ends.get(number, self.rounds[number - 1] + self.limit_ms)

    def is_attended(self, connected: Collection[str]) -> bool:
        """Rivals play no round by themselves."""
        return any(one.player in connected for one in self.clients)

    def entrant(self, player_ids: Collection[str]) -> Entrant | None:
        """The entrant who has one of a player's ids, and has not withdrawn."""
        found = (one for one in self.entrants if one.player in player_ids and not one.withdrawn)
        return next(found, None)

    def opponent_of(self, player_ids: Collection[str]) -> str:
        """In a duel."""
        return (self.against or "") if self.host in player_ids else self.host

    @property
    def duellists(self) -> tuple[str, ...]:
        """Their ids, even if one has withdrawn. Empty if this is no duel."""
        return (self.host, self.against) if self.against else ()

    def with_entrants(self, entrants: Iterable[Entrant]) -> Self:
        return self.but(entrants=tuple(entrants))

    def race_id(self, deal: int) -> str:
        """Deals and rounds are numbered from 1."""
        return derived_id(self.id, f"round:{deal}")

    def game_id(self, player_id: str, deal: int) -> str:
        return derived_id(player_id, f"tournament:{self.id}:{deal}")


def contest_id(tournament_id: str, deal: int) -> str:
    """What a game's terms hold under "tournament"."""
    return f"{tournament_id}:{deal}"


def read_contest_id(contest: str) -> tuple[str, int]:
    tournament_id, deal = contest.split(":")
    return tournament_id, int(deal)
