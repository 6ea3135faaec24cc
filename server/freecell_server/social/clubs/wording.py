"""A club's day and week in words, for a chat or a link's preview. No I/O."""

from collections.abc import Sequence
from datetime import date

from freecell_engine import VARIANTS
from freecell_engine.wording import counted
from freecell_protocol.clubs import ClubPlayer, DayEntry, TableEntry
from freecell_server.access.clubs import Details
from freecell_server.players.wording import chat_safe, clock_time, marked_name

MOST_LINES = 10
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def day_text(club: Details, day: str, entries: Sequence[DayEntry]) -> str:
    """A title, the fastest winners, and how many have played."""
    when, played = date.fromisoformat(day), sum(one.points is not None for one in entries)
    lines = [
        f"{_named(one.rank, one)} {clock_time(one.elapsed_ms or 0)} · {one.points} points"
        for one in entries[:MOST_LINES]
        if one.rank
    ]
    title = f"{VARIANTS[club.variant].name} daily, {when:%a} {when.day} {when:%b}"
    turnout = f"{played} of {counted(len(entries), 'member')} played"
    return "\n".join([f"{chat_safe(club.name)}: {title}", *lines, turnout])


def week_text(club: Details, monday: str, entries: Sequence[TableEntry], *, closed: bool) -> str:
    """A title and the leaders."""
    when, scorers = date.fromisoformat(monday), [one for one in entries if one.points]
    lines = [f"{_named(one.rank, one)} · {one.points} points" for one in scorers[:MOST_LINES]]
    if len(scorers) > MOST_LINES:
        lines.append(f"and {len(scorers) - MOST_LINES} more")
    title = f"{VARIANTS[club.variant].name} week of {when.day} {when:%b}"
    state = "final table" if closed else "so far"
    return "\n".join([f"{chat_safe(club.name)}: {title}, {state}", *(lines or ["No points"])])


def _named(rank: int, player: ClubPlayer) -> str:
    return f"{_MEDALS.get(rank, f'{rank}.')} {marked_name(chat_safe(player.name), player.bot)}"
