"""Contest points over a week, and handicaps. No I/O."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Self, TypeAlias, TypeVar

from freecell_server.players.player import Player
from freecell_server.results.points import contest_points
from freecell_server.results.statistics.scorecard import HELD
from freecell_server.results.statistics.wins import Win, written_time
from freecell_server.store.keys.tags import ID_LENGTH

COUNTED_DAYS = 5
#: Handicaps are in hundredths. This one leaves a time as it is.
SCRATCH = 100
HIGHEST_HANDICAP = 400
HANDICAP_WEEKS = 8
_HANDICAP_WINS = 12
FEWEST_HANDICAP_WINS = 3

#: Stands for the time of an attempt that is no win that counts.
NO_WIN = -1
_TIME_BITS = 40

_Row = TypeVar("_Row")

#: A member's seven days, as `dailies_of_many` writes them.
Attempts: TypeAlias = Sequence[str | None]
#: The same as times: None for a day without a finished attempt.
Times: TypeAlias = Sequence[int | None]


class Score(NamedTuple):
    points: int
    #: Of the wins that are counted.
    elapsed_ms: int

    def pack(self) -> int:
        return (self.points << _TIME_BITS) - self.elapsed_ms

    @classmethod
    def unpack(cls, packed: int) -> Self:
        points = -(-packed >> _TIME_BITS)
        return cls(points, (points << _TIME_BITS) - packed)


class Totals:
    """A week's points, worked out a day at a time."""

    def __init__(self, week: Mapping[str, Times]) -> None:
        days = [*zip(*week.values(), strict=True)]
        points = [_points_on(day) for day in days]
        packed = [
            [(own << _TIME_BITS) - ms if own else 0 for own, ms in zip(*day, strict=True)]
            for day in zip(points, days, strict=True)
        ]
        #: Each member's points for each day, None without a finished attempt.
        self.days = dict(zip(week, zip(*points, strict=True), strict=True))
        self._packed = dict(zip(week, zip(*packed, strict=True), strict=True))
        #: Packed `Score`s, of which the higher is the better, and which can be added up.
        self.scores = {id_: sum(sorted(own)[-COUNTED_DAYS:]) for id_, own in self._packed.items()}

    def dropped(self, row: str) -> list[int]:
        """The days that were played and are not counted. Of equal days, the earlier counts."""
        played = [day for day, points in enumerate(self.days[row]) if points is not None]
        if len(played) <= COUNTED_DAYS:
            return []
        played.sort(key=self._packed[row].__getitem__, reverse=True)
        return sorted(played[COUNTED_DAYS:])


def times_of(attempts: Attempts) -> list[int | None]:
    return [
        None if one is None else written_time(one[ID_LENGTH + 1 :]) if " " in one else NO_WIN
        for one in attempts
    ]


def win_of(attempt: str | None) -> Win | None:
    win = attempt and attempt.partition(" ")[2]
    return Win.read(win, "time") if win else None


def game_of(attempt: str) -> str:
    return attempt[:ID_LENGTH]


def is_held(attempt: str | None) -> bool:
    return attempt is not None and attempt.endswith(HELD)


def with_handicap(times: Times, handicap: int) -> Times:
    if handicap == SCRATCH:
        return times
    return [ms if ms is None or ms == NO_WIN else SCRATCH * ms // handicap for ms in times]


def slowest_to_beat(best_ms: int, handicap: int) -> int:
    """The slowest true time that comes ahead of `best_ms` in a handicap table."""
    return (best_ms * handicap - 1) // SCRATCH


def winning_times(week: Iterable[Times]) -> list[list[int]]:
    """A list for each day of the week."""
    days = [
        [ms for ms in day if ms is not None and ms != NO_WIN] for day in zip(*week, strict=True)
    ]
    return days or [[] for _ in range(7)]


def ranked(rows: Iterable[tuple[int, str, _Row]]) -> list[tuple[int, int, _Row]]:
    """Takes each row's score and name, and gives its rank and score. Equal scores share a rank."""
    ordered = sorted(rows, key=lambda row: (-row[0], row[1].casefold()))
    places, rank, above = [], 0, None
    for place, (score, _, row) in enumerate(ordered, 1):
        if score != above:
            rank, above = place, score
        places.append((rank, score, row))
    return places


def ranked_players(
    scores: Mapping[str, int], players: Mapping[str, Player]
) -> list[tuple[int, int, str]]:
    """As `ranked`, for rows by player id. If a merge has left a player two, the better stands."""
    present = sorted((id_ for id_ in scores if id_ in players), key=scores.__getitem__)
    rows = {players[id_].id: id_ for id_ in present}
    return ranked((scores[id_], players[id_].name, id_) for id_ in rows.values())


def leaders(scores: Mapping[str, int]) -> tuple[str, ...]:
    """Nobody leads without a point."""
    best = max(scores.values(), default=0)
    return tuple(sorted(id_ for id_, score in scores.items() if score == best > 0))


def ratios_of(week: Mapping[str, Times]) -> dict[str, list[int]]:
    """Each day's time in hundredths of the best. 0 without a win, and 1 for the day's only win."""
    days = winning_times(week.values())
    best = [max(min(wins), 1) if len(wins) > 1 else None for wins in days]
    return {
        id_: [_ratio(ms, best_ms) for ms, best_ms in zip(times, best, strict=True)]
        for id_, times in week.items()
    }


def contested(ratios: Iterable[int]) -> list[int]:
    """The ratios of wins on days when another member won too."""
    return [ratio for ratio in ratios if ratio >= SCRATCH]


def form_of(ratios: Sequence[int]) -> int:
    """The mean of the better half."""
    better = sorted(ratios)[: (len(ratios) + 1) // 2]
    return sum(better) // len(better)


def handicap_of(ratios: Iterable[int]) -> int | None:
    """From a member's days, the earliest first. None with too few wins."""
    latest = contested(ratios)[-_HANDICAP_WINS:]
    return min(form_of(latest), HIGHEST_HANDICAP) if len(latest) >= FEWEST_HANDICAP_WINS else None


def _ratio(ms: int | None, best_ms: int | None) -> int:
    if ms is None or ms == NO_WIN:
        return 0
    return 1 if best_ms is None else max(SCRATCH * ms // best_ms, SCRATCH)


def _points_on(day: Times) -> list[int | None]:
    best = min((ms for ms in day if ms is not None and ms != NO_WIN), default=0)
    return [ms if ms is None else 0 if ms == NO_WIN else contest_points(ms, best) for ms in day]
