"""What a club tells its chat: shared by a member, posted by its webhook, or previewed. No I/O.

Each function gives lines, of which the first is the title.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from freecell_engine import VARIANTS
from freecell_protocol.clubs import DayEntry, SeasonEntry, TableKind
from freecell_protocol.tournaments import TournamentInfo
from freecell_server.access.clubs import Details
from freecell_server.players.wording import chat_safe
from freecell_words import Phrase, Text

#: Even with the longest names, this many fit Discord's 2,000 characters and Slack's 3,000.
_MOST_ROWS = 10
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

DAY = Phrase("post.day", "{club}: {game} daily, {day:day}")
TURNOUT = Phrase(
    "post.turnout", "{played} of {count} member played", plural="{played} of {count} members played"
)
ROW = Phrase("post.row", "{place} {name} · {count} point", plural="{place} {name} · {count} points")
TIMED_ROW = Phrase(
    "post.timed_row",
    "{place} {name} · {time:time} · {count} point",
    plural="{place} {name} · {time:time} · {count} points",
)
BOT = Phrase("post.bot", "{name} (bot)")
MORE = Phrase("post.more", "and {count} more", plural="and {count} more")
NO_POINTS = Phrase("post.no_points", "No points")
ON_HANDICAP = Phrase("post.on_handicap", "With handicaps")
HELD = Phrase("post.held", "A result waits for a moderator, so this may still change")
CORRECTION = Phrase("post.correction", "Correction: {title}")
OTHER_CHAMPIONS: dict[TableKind, Phrase] = {
    "time": Phrase("post.first_on_time", "First in true times: {names}"),
    "handicap": Phrase("post.first_on_handicap", "First with handicaps: {names}"),
}
MORNING = Phrase("post.morning", "{club}: today's {game} daily is ready")
GRADE = Phrase("post.grade", "Grade {grade} of 5")
SO_FAR = Phrase("post.so_far", "The week so far:")
PODIUM = Phrase("post.podium", "🏆 {name} is over")
TRIAL = Phrase("post.trial", "{club}: this is a test")
PROMISE = Phrase("post.promise", "The club's posts will come here.")


class _Titles(NamedTuple):
    open: Phrase
    held: Phrase
    unwon: Phrase
    won: Phrase
    shared: Phrase


_WEEK = _Titles(
    Phrase("post.week_open", "{club}: {game} week of {day:day}, so far"),
    Phrase("post.week_held", "{club}: {game} week of {day:day}, not yet final"),
    Phrase("post.week_unwon", "{club}: {game} week of {day:day}, final table"),
    Phrase("post.week_won", "🏆 {club}: {name} is champion of the {game} week of {day:day}"),
    Phrase("post.week_shared", "🏆 {club}: the title is shared in the {game} week of {day:day}"),
)
_SEASON = _Titles(
    Phrase("post.season_open", "{club}: {game} season from {day:day}, so far"),
    Phrase("post.season_held", "{club}: {game} season from {day:day}, not yet final"),
    Phrase("post.season_unwon", "{club}: {game} season from {day:day}, final table"),
    Phrase("post.season_won", "🏆 {club}: {name} is champion of the {game} season from {day:day}"),
    Phrase(
        "post.season_shared", "🏆 {club}: the title is shared in the {game} season from {day:day}"
    ),
)

_Entries: TypeAlias = Sequence[SeasonEntry]


def in_english(lines: Iterable[Text]) -> str:
    return "\n".join(map(str, lines))


def first_places(entries: _Entries) -> list[SeasonEntry]:
    return [one for one in entries if one.rank == 1 and one.points]


def day_lines(club: Details, day: str, entries: Sequence[DayEntry], *, held: bool) -> list[Text]:
    """The fastest winners, and how many have played."""
    winners = [one for one in entries if one.rank]
    rows = [
        TIMED_ROW(
            place=_place(one.rank or 0),
            name=chat_safe(one.name),
            time=one.elapsed_ms or 0,
            count=one.points or 0,
        )
        for one in winners[:_MOST_ROWS]
    ]
    return [
        DAY(club=chat_safe(club.name), game=VARIANTS[club.variant].title, day=day),
        *rows,
        *_rest(len(winners)),
        TURNOUT(played=sum(one.points is not None for one in entries), count=len(entries)),
        *([HELD()] if held else []),
    ]


def week_lines(
    club: Details, monday: str, kind: TableKind, entries: _Entries, *, closed: bool, held: bool
) -> list[Text]:
    return _table(_WEEK, club, monday, kind, entries, closed=closed, held=held)


def season_lines(
    club: Details, season: str, kind: TableKind, entries: _Entries, *, closed: bool, held: bool
) -> list[Text]:
    return _table(_SEASON, club, season, kind, entries, closed=closed, held=held)


def other_champions(kind: TableKind, entries: _Entries) -> list[Text]:
    """A line with the champions of the table that a post does not show."""
    names = [chat_safe(one.name) for one in first_places(entries)[:3]]
    return [OTHER_CHAMPIONS[kind](names=names)] if names else []


def morning_lines(club: Details, grade: int | None, entries: _Entries) -> list[Text]:
    lines = [MORNING(club=chat_safe(club.name), game=VARIANTS[club.variant].title)]
    if grade:
        lines.append(GRADE(grade=grade))
    rows = _rows(club.leading, entries)
    return [*lines, SO_FAR(), *rows] if rows else lines


def podium_lines(tournament: TournamentInfo) -> list[Text]:
    """Empty if nobody has scored, and while a win is held."""
    rows = [
        ROW(
            place=_place(one.rank),
            name=BOT(name=chat_safe(one.name)) if one.bot else chat_safe(one.name),
            count=one.points,
        )
        for one in tournament.standings
        if one.points and one.rank and one.rank in _MEDALS
    ]
    title = PODIUM(name=tournament.name_text or chat_safe(tournament.name))
    has_podium = rows and not (tournament.cancelled or tournament.held)
    return [title, *rows[:_MOST_ROWS]] if has_podium else []


def trial_lines(club: Details) -> list[Text]:
    return [TRIAL(club=chat_safe(club.name)), PROMISE()]


def _table(
    titles: _Titles,
    club: Details,
    day: str,
    kind: TableKind,
    entries: _Entries,
    *,
    closed: bool,
    held: bool,
) -> list[Text]:
    """The leaders, under the champion's name once there is one and no result waits."""
    champions = first_places(entries)
    name, game = chat_safe(club.name), VARIANTS[club.variant].title
    if not closed or held:
        title = (titles.held if closed else titles.open)(club=name, game=game, day=day)
    elif len(champions) == 1:
        title = titles.won(club=name, game=game, day=day, name=chat_safe(champions[0].name))
    else:
        title = (titles.shared if champions else titles.unwon)(club=name, game=game, day=day)
    return [title, *(_rows(kind, entries) or [NO_POINTS()]), *([HELD()] if held else [])]


def _rows(kind: TableKind, entries: _Entries) -> list[Text]:
    scorers = [one for one in entries if one.points]
    rows = [
        ROW(place=_place(one.rank), name=chat_safe(one.name), count=one.points)
        for one in scorers[:_MOST_ROWS]
    ]
    return [*([ON_HANDICAP()] if rows and kind == "handicap" else []), *rows, *_rest(len(scorers))]


def _place(rank: int) -> str:
    return _MEDALS.get(rank, f"{rank}.")


def _rest(total: int) -> list[Text]:
    return [MORE(count=total - _MOST_ROWS)] if total > _MOST_ROWS else []
