"""What a club tells its chat: shared by a member, posted by its webhook, or previewed. No I/O.

The first line of each text is its title.
"""

from collections.abc import Sequence
from datetime import date

from freecell_engine import VARIANTS
from freecell_engine.wording import counted, duration
from freecell_protocol.clubs import DayEntry, TableEntry
from freecell_protocol.tournaments import TournamentInfo
from freecell_server.access.clubs import Details
from freecell_server.players.wording import chat_safe, marked_name
from freecell_server.social.clubs.scoring import champions

#: Even with the longest names, this many fit Discord's 2,000 characters and Slack's 3,000.
_MOST_ROWS = 10
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def day_text(club: Details, day: str, entries: Sequence[DayEntry]) -> str:
    """The fastest winners, and how many have played."""
    when, played = date.fromisoformat(day), sum(one.points is not None for one in entries)
    title = f"{VARIANTS[club.variant].name} daily, {when:%a} {when.day} {when:%b}"
    winners = [one for one in entries if one.rank]
    rows = [
        _row(one.rank or 0, one.name, one.bot, one.points or 0, one.elapsed_ms)
        for one in winners[:_MOST_ROWS]
    ]
    turnout = f"{played} of {counted(len(entries), 'member')} played"
    return "\n".join([f"{chat_safe(club.name)}: {title}", *rows, *_rest(len(winners)), turnout])


def week_text(club: Details, monday: str, entries: Sequence[TableEntry], *, closed: bool) -> str:
    """The leaders, under the champion's name once there is one."""
    when, name = date.fromisoformat(monday), chat_safe(club.name)
    week = f"{VARIANTS[club.variant].name} week of {when.day} {when:%b}"
    scorers = [one for one in entries if one.points]
    match champions(scorers) if closed else []:
        case []:
            title = f"{name}: {week}, {'final table' if closed else 'so far'}"
        case [champion]:
            title = f"🏆 {name}: {chat_safe(champion.name)} is champion of the {week}"
        case several:
            title = f"🏆 {name}: {len(several)} champions share the {week}"
    rows = [_row(one.rank, one.name, one.bot, one.points) for one in scorers[:_MOST_ROWS]]
    return "\n".join([title, *(rows or ["No points"]), *_rest(len(scorers))])


def podium_text(tournament: TournamentInfo) -> str:
    """Empty if nobody stands on it."""
    rows = [
        _row(one.rank, one.name, one.bot, one.points)
        for one in tournament.standings
        if one.points and one.rank and one.rank in _MEDALS
    ]
    title = f"🏆 {chat_safe(tournament.name)} is over"
    return "\n".join([title, *rows[:_MOST_ROWS]]) if rows and not tournament.cancelled else ""


def trial_text(club: Details) -> str:
    promise = "Each day's result and each week's champion will come here."
    return f"{chat_safe(club.name)}: this is a test\n{promise}"


def _row(rank: int, name: str, bot: bool, points: int, elapsed_ms: int | None = None) -> str:
    place, player = _MEDALS.get(rank, f"{rank}."), marked_name(chat_safe(name), bot)
    time = "" if elapsed_ms is None else f" · {duration(elapsed_ms)}"
    return f"{place} {player}{time} · {points} points"


def _rest(total: int) -> list[str]:
    return [f"and {total - _MOST_ROWS} more"] if total > _MOST_ROWS else []
