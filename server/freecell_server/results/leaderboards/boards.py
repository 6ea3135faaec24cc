"""Which boards there are, and how each orders its players. No I/O."""

from calendar import monthrange
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple, Self, cast

from freecell_protocol.leaderboards import BoardKind, By
from freecell_server.games.record import GameRecord
from freecell_server.results.statistics.scorecard import numbered_deal
from freecell_server.runtime.calendar import add_days

_MOST_POINTS = 100
_FEWEST_POINTS = 40
_MS_PER_POINT = 10_000

#: The room that each figure takes in a score, which holds 53 bits.
FIGURE_BITS = {"elapsed_ms": 34, "moves": 12, "points": 12, "wins": 5, "rating": 20, "streak": 20}


def points_for(elapsed_ms: int) -> int:
    """What a daily win is worth. It depends on nobody else's result, so it never changes."""
    return max(_MOST_POINTS - elapsed_ms // _MS_PER_POINT, _FEWEST_POINTS)


class Ordering(NamedTuple):
    """Packs figures into a score, of which the lowest is the best. Only the first may be < 0."""

    figures: tuple[str, ...]
    #: -1 where more of the first figure is better.
    sign: int = 1

    def pack(self, figures: Mapping[str, int]) -> int:
        score = self.sign * figures[self.figures[0]]
        for name in self.figures[1:]:
            score = (score << FIGURE_BITS[name]) + figures[name]
        return score

    def unpack(self, score: int) -> dict[str, int]:
        figures = {}
        for name in reversed(self.figures[1:]):
            score, figures[name] = divmod(score, 1 << FIGURE_BITS[name])
        return {**figures, self.figures[0]: self.sign * score}


BY_TIME = Ordering(("elapsed_ms", "moves"))
_BY_MOVES = Ordering(("moves", "elapsed_ms"))
_BY_POINTS = Ordering(("points", "elapsed_ms", "wins"), sign=-1)
_ORDERINGS: dict[BoardKind, tuple[Ordering, ...]] = {
    "daily": (BY_TIME, _BY_MOVES),
    "bots": (BY_TIME, _BY_MOVES),
    "deal": (BY_TIME, _BY_MOVES),
    "week": (_BY_POINTS,),
    "month": (_BY_POINTS,),
    "rating": (Ordering(("rating",), sign=-1),),
    "streak": (Ordering(("streak",), sign=-1),),
    "gauntlet": (Ordering(("wins",), sign=-1),),
    "puzzle": (Ordering(("rating",), sign=-1),),
    "rush": (Ordering(("wins", "elapsed_ms"), sign=-1),),
}

#: The subjects of the gauntlet's two boards.
LONGEST, ALIVE = "longest", "alive"


class BoardId(NamedTuple):
    kind: BoardKind
    #: A `rules_key`: games with fewer cells have deal boards of their own.
    variant: str
    #: A deal's number, the board's first day, `LONGEST` or `ALIVE`. Empty for a rating.
    subject: str = ""

    @classmethod
    def named(cls, name: str) -> Self:
        kind, variant, subject = name.split(":")
        return cls(cast(BoardKind, kind), variant, subject)

    @classmethod
    def on_day(cls, kind: BoardKind, variant: str, day: str) -> Self:
        """The board of this kind that `day` belongs to. A week begins on Monday."""
        when = date.fromisoformat(day)
        days_in = {"week": when.weekday(), "month": when.day - 1}.get(kind, 0)
        return cls(kind, variant, add_days(day, -days_in))

    @classmethod
    def of_game(cls, record: GameRecord, *, bot: bool = False) -> Self | None:
        """The board that ranks games like this one by time and by moves."""
        if record.day:
            return cls("bots" if bot else "daily", record.variant, record.day)
        deal = numbered_deal(record)
        return cls("deal", record.rules, str(deal)) if deal and not bot else None

    @property
    def name(self) -> str:
        return ":".join(self)

    @property
    def first_day(self) -> str | None:
        return None if self.kind in ("deal", "rating", "gauntlet", "puzzle") else self.subject

    @property
    def last_day(self) -> str:
        first = date.fromisoformat(self.subject)
        length = {"week": 7, "month": monthrange(first.year, first.month)[1]}.get(self.kind, 1)
        return add_days(self.subject, length - 1)

    @property
    def orderings(self) -> tuple[Ordering, ...]:
        return _ORDERINGS[self.kind]

    def ordering_index(self, by: By) -> int:
        return 1 if by == "moves" and _BY_MOVES in self.orderings else 0
