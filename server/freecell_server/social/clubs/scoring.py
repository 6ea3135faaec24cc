"""A club's day and week, worked out from its members' results. No I/O."""

from collections.abc import Collection, Mapping, Sequence
from operator import itemgetter
from typing import TypeAlias

from freecell_protocol.clubs import DayEntry, TableEntry
from freecell_server.players.player import Player
from freecell_server.results.points import contest_points
from freecell_server.results.statistics.wins import Win, written_time

COUNTED_DAYS = 5

#: The finished attempts at one daily by player id: a written win that counts, or else nothing.
Attempts: TypeAlias = Mapping[str, str]
#: A member's day, such that the best sorts first: its points negated, its time, and its weekday.
_Played: TypeAlias = tuple[int, int, int]


def day_entries(members: Collection[Player], attempts: Attempts) -> list[DayEntry]:
    """Wins are in the order of the daily's own board."""
    wins = {id_: Win.read(win, "time") for id_, win in attempts.items() if win}
    best_ms = _best_ms(attempts)
    points = dict.fromkeys(attempts, 0)
    points |= {id_: contest_points(win.elapsed_ms, best_ms) for id_, win in wins.items()}
    ranks = {id_: rank for rank, id_ in enumerate(sorted(wins, key=wins.__getitem__), 1)}

    def order(member: Player) -> tuple[int, bool, str]:
        return ranks.get(member.id, len(ranks) + 1), member.id not in points, member.name.casefold()

    entries = []
    for member in sorted(members, key=order):
        win = wins.get(member.id)
        entries.append(
            DayEntry(
                player=member.id,
                name=member.name,
                bot=member.bot,
                rank=ranks.get(member.id),
                points=points.get(member.id),
                elapsed_ms=win.elapsed_ms if win else None,
                moves=win.moves if win else None,
                game=win.game if win else None,
            )
        )
    return entries


def table_entries(members: Collection[Player], week: Sequence[Attempts]) -> list[TableEntry]:
    played: dict[str, list[_Played]] = {member.id: [] for member in members}
    for day, attempts in enumerate(week):
        best_ms = _best_ms(attempts)
        for id_, win in attempts.items():
            own_ms = written_time(win) if win else 0
            points = contest_points(own_ms, best_ms) if win else 0
            played[id_].append((-points, own_ms, day))
    by_name = sorted(members, key=lambda member: member.name.casefold())
    rows = sorted((_row(member, played[member.id]) for member in by_name), key=itemgetter(0))

    entries: list[TableEntry] = []
    rank, above = 0, None
    for place, (total, member, days, dropped) in enumerate(rows, 1):
        if total != above:
            rank, above = place, total
        entries.append(
            TableEntry(
                player=member.id,
                name=member.name,
                bot=member.bot,
                rank=rank,
                points=-total[0],
                days=days,
                dropped=dropped,
                elapsed_ms=total[1],
            )
        )
    return entries


def champions(entries: Sequence[TableEntry]) -> list[TableEntry]:
    """Of a week that has closed."""
    return [entry for entry in entries if entry.rank == 1 and entry.points]


def _best_ms(attempts: Attempts) -> int:
    """Written wins sort by their time."""
    best = min(filter(None, attempts.values()), default=None)
    return written_time(best) if best else 0


def _row(
    member: Player, played: list[_Played]
) -> tuple[tuple[int, int], Player, list[int | None], list[int]]:
    """First comes what ranks them: their points negated, and the time of their counted wins."""
    days: list[int | None] = [None] * 7
    points, elapsed_ms, dropped = 0, 0, []
    for place, (negated, own_ms, day) in enumerate(sorted(played)):
        days[day] = -negated
        if place < COUNTED_DAYS:
            points -= negated
            elapsed_ms += own_ms
        else:
            dropped.append(day)
    return (-points, elapsed_ms), member, days, sorted(dropped)
