"""What is posted, as lines of plain text. No lines means that there is nothing to tell. No I/O."""

from collections.abc import Sequence
from datetime import date

from freecell_protocol.clubs import ClubDay, ClubTable
from freecell_protocol.tournaments import TournamentInfo
from freecell_server.players.wording import clock_time, marked_name
from freecell_server.social.clubs.scoring import champions

#: Even with the longest names, this many fit Discord's 2,000 characters and Slack's 3,000.
MOST_ROWS = 10
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def day_lines(club: str, results: ClubDay) -> list[str]:
    played = [one for one in results.entries if one.points is not None]
    if not played:
        return []
    rows = [
        _row(one.rank, one.name, one.bot, f"{clock_time(one.elapsed_ms)} · {one.points} points")
        for one in played
        if one.rank and one.elapsed_ms is not None
    ]
    day = date.fromisoformat(results.day)
    count = f"{len(played)} of {len(results.entries)} played, and {len(rows) or 'nobody'} won."
    return [f"{club}: the daily of {day:%A} {day.day} {day:%B}", *_first(rows), count]


def week_lines(club: str, table: ClubTable) -> list[str]:
    best = champions(table)
    if not best:
        return []
    title = f"{len(best)} champions share"
    if len(best) == 1:
        title = f"{marked_name(best[0].name, best[0].bot)} is champion of"
    rows = [_row(x.rank, x.name, x.bot, f"{x.points} points") for x in table.entries if x.points]
    monday = date.fromisoformat(table.day)
    return [f"🏆 {club}: {title} the week of {monday.day} {monday:%B}", *_first(rows)]


def podium_lines(tournament: TournamentInfo) -> list[str]:
    rows = [
        _row(one.rank, one.name, one.bot, f"{one.points} points")
        for one in tournament.standings
        if one.points and one.rank and one.rank in _MEDALS
    ]
    return [f"🏆 {tournament.name} is over", *rows[:MOST_ROWS]] if rows else []


def trial_lines(club: str) -> list[str]:
    return [f"{club}: this is a test", "Each day's result and each week's champion will come here."]


def _row(rank: int, name: str, bot: bool, result: str) -> str:
    return f"{_MEDALS.get(rank, f'{rank}.')} {marked_name(name, bot)} · {result}"


def _first(rows: Sequence[str]) -> list[str]:
    more = len(rows) - MOST_ROWS
    return [*rows[:MOST_ROWS], *([f"and {more} more"] if more > 0 else [])]
