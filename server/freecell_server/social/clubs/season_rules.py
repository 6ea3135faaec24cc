"""What a season is, what is kept of its closed weeks, and what they add up to. No I/O."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from itertools import groupby, repeat
from typing import TypeAlias

from freecell_protocol.clubs import TableKind
from freecell_server.runtime.calendar import add_days, monday_of
from freecell_server.social.clubs import scoring
from freecell_server.store.model import StoredModel

COUNTED_WEEKS = 10

#: By table, the ids of those who share its title.
Champions: TypeAlias = dict[TableKind, tuple[str, ...]]


class ClosedWeek(StoredModel):
    """A week as it closed. A ruling, a ban or a deletion corrects it, and a merge never does."""

    attempts: dict[str, list[str | None]]
    handicaps: dict[str, int]
    #: The guests that had been merged into a member by then, each with the member's id.
    merged: dict[str, str]


class FastestWin(StoredModel):
    elapsed_ms: int
    player: str
    day: str
    game: str


class WeekForm(StoredModel):
    """What handicaps and honours need of a closed week."""

    ratios: dict[str, list[int]]
    fastest: FastestWin | None


class Honours(StoredModel):
    fastest: FastestWin | None = None
    #: The player, and the days in a row that they won.
    streak: tuple[str, int] | None = None
    #: The player, and their form over the earlier and the later half of their wins.
    improved: tuple[str, int, int] | None = None


class Summary(StoredModel):
    #: By Monday.
    weeks: dict[str, Champions] = {}
    #: This and the next two are set once the last week has closed.
    champions: Champions | None = None
    honours: Honours | None = None
    #: The rows of guests that had been merged by then, each with the account's id.
    merged: dict[str, str] = {}
    #: The Mondays of the weeks with a win that is held.
    held: tuple[str, ...] = ()


def season_of(day: str) -> str:
    """The first Monday of the season that a day is in, which serves as that season's name."""
    monday = date.fromisoformat(monday_of(day))
    return monday_of(date(monday.year, monday.month - (monday.month - 1) % 3, 7).isoformat())


def weeks_of(season: str) -> list[str]:
    mondays = (add_days(season, 7 * index) for index in range(14))
    return [monday for monday in mondays if season_of(monday) == season]


def days_of(monday: str) -> list[str]:
    return [add_days(monday, index) for index in range(7)]


def last_day_of(season: str) -> str:
    return add_days(weeks_of(season)[-1], 6)


def seasons_between(first_day: str, last_day: str) -> list[str]:
    seasons = [season_of(first_day)]
    while seasons[-1] < season_of(last_day):
        seasons.append(season_of(add_days(seasons[-1], 7 * 14)))
    return seasons


def combined(week: Mapping[str, int], merged: Mapping[str, str]) -> Mapping[str, int]:
    """A week's scores, in which an account has the best of its own row and its guests'."""
    if not (guests := merged.keys() & week):
        return week
    scores = dict(week)
    for guest in guests:
        scores[merged[guest]] = max(scores.pop(guest), scores.get(merged[guest], 0))
    return scores


def season_scores(weeks: Sequence[Mapping[str, int]]) -> dict[str, int]:
    ids = set[str]().union(*weeks)
    by_player = zip(*(map(week.get, ids, repeat(0)) for week in weeks), strict=True)
    return dict(zip(ids, map(sum_of_best, by_player), strict=True))


def sum_of_best(scores: Iterable[int]) -> int:
    return sum(sorted(scores)[-COUNTED_WEEKS:])


def days_by_player(weeks: Sequence[WeekForm], merged: Mapping[str, str]) -> dict[str, list[int]]:
    """Each player's ratios, day by day. Of an account's and its guest's wins, the better stands."""
    days: dict[str, list[int]] = defaultdict(lambda: [0] * 7 * len(weeks))
    for number, week in enumerate(weeks):
        span = slice(7 * number, 7 * number + 7)
        for id_, ratios in week.ratios.items():
            own = days[merged.get(id_, id_)]
            if any(own[span]):
                pairs = zip(own[span], ratios, strict=True)
                own[span] = [min(filter(None, pair), default=0) for pair in pairs]
            else:
                own[span] = ratios
    return dict(days)


def honours_of(weeks: Sequence[WeekForm], merged: Mapping[str, str]) -> Honours:
    """Of two equal streaks, the one that was reached first wins."""
    days = days_by_player(weeks, merged)
    wins = [week.fastest for week in weeks if week.fastest]
    streaks = [(*_longest_streak(own), id_) for id_, own in days.items() if any(own)]
    streak = min(streaks, key=lambda one: (-one[0], *one[1:]), default=None)
    forms = [(id_, *form) for id_, own in sorted(days.items()) if (form := _improvement(own))]
    return Honours(
        fastest=min(wins, key=lambda win: win.elapsed_ms, default=None),
        streak=(streak[2], streak[0]) if streak else None,
        improved=min(forms, key=lambda one: one[2] / one[1], default=None),
    )


def _longest_streak(ratios: Sequence[int]) -> tuple[int, int]:
    """Its length, and the day on which it ended."""
    longest, day = (0, 0), 0
    for won, run in groupby(ratios, key=bool):
        length = len([*run])
        day += length
        if won and length > longest[0]:
            longest = length, day
    return longest


def _improvement(ratios: Sequence[int]) -> tuple[int, int] | None:
    wins = scoring.contested(ratios)
    half = len(wins) // 2
    if half < scoring.FEWEST_HANDICAP_WINS:
        return None
    before, after = scoring.form_of(wins[:half]), scoring.form_of(wins[half:])
    return (before, after) if after < before else None
