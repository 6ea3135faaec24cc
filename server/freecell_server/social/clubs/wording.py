"""A club's day and week in words, for a chat or a link's preview. No I/O."""

from collections.abc import Callable, Sequence
from datetime import date

from freecell_engine import VARIANTS
from freecell_engine.wording import counted
from freecell_protocol.clubs import DayEntry, TableEntry
from freecell_server.access.clubs import Details
from freecell_server.players.wording import chat_safe, clock_time, marked_name

#: Even with the longest names, this many fit Discord's 2,000 characters and Slack's 3,000.
MOST_ROWS = 10
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def day_text(club: Details, day: str, entries: Sequence[DayEntry]) -> str:
    """A title, the fastest winners, and how many have played."""
    when, played = date.fromisoformat(day), sum(one.points is not None for one in entries)
    title = f"{VARIANTS[club.variant].name} daily, {when:%a} {when.day} {when:%b}"
    turnout = f"{played} of {counted(len(entries), 'member')} played"
    return "\n".join([f"{chat_safe(club.name)}: {title}", *day_rows(entries, chat_safe), turnout])


def week_text(club: Details, monday: str, entries: Sequence[TableEntry], *, closed: bool) -> str:
    """A title and the leaders."""
    when, rows = date.fromisoformat(monday), week_rows(entries, chat_safe)
    title = f"{VARIANTS[club.variant].name} week of {when.day} {when:%b}"
    state = "final table" if closed else "so far"
    return "\n".join([f"{chat_safe(club.name)}: {title}, {state}", *(rows or ["No points"])])


def day_rows(entries: Sequence[DayEntry], escape: Callable[[str], str] = str) -> list[str]:
    winners = [one for one in entries if one.rank]
    rows = [
        row(one.rank or 0, escape(one.name), one.bot, one.points or 0, one.elapsed_ms)
        for one in winners[:MOST_ROWS]
    ]
    return rows + _rest(len(winners))


def week_rows(entries: Sequence[TableEntry], escape: Callable[[str], str] = str) -> list[str]:
    scorers = [one for one in entries if one.points]
    rows = [row(one.rank, escape(one.name), one.bot, one.points) for one in scorers[:MOST_ROWS]]
    return rows + _rest(len(scorers))


def row(rank: int, name: str, bot: bool, points: int, elapsed_ms: int | None = None) -> str:
    time = "" if elapsed_ms is None else f" · {clock_time(elapsed_ms)}"
    return f"{MEDALS.get(rank, f'{rank}.')} {marked_name(name, bot)}{time} · {points} points"


def _rest(total: int) -> list[str]:
    return [f"and {total - MOST_ROWS} more"] if total > MOST_ROWS else []
