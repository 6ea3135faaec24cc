"""A club's day and week, worked out from its members' results. No I/O."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from operator import itemgetter
from typing import TypeAlias

from freecell_protocol.clubs import ClubTable, DayEntry, TableEntry
from freecell_server.players.player import Player
from freecell_server.results.points import contest_points
from freecell_server.results.statistics.wins import Win, written_time

COUNTED_DAYS = 5

#: The finished attempts at one daily by player id: a written win that counts, or else nothing.
Attempts: TypeAlias = Mapping[str, str]


def day_entries(members: Collection[Player], attempts: Attempts) -> list[DayEntry]:
    """Wins are in the order of the daily's own board."""
    points = dict(zip(attempts, _points(_times(attempts, attempts)), strict=True))
    wins = {id_: Win.read(win, "time") for id_, win in attempts.items() if win}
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
    """It goes a whole day at a time, which costs far less than a member at a time."""
    by_name = sorted(members, key=lambda member: (member.name.casefold(), member.id))
    ids = [member.id for member in by_name]
    times = [_times(ids, attempts) for attempts in week]
    points = [_points(day) for day in times]
    rows = map(_row, by_name, zip(*points, strict=True), zip(*times, strict=True))

    entries: list[TableEntry] = []
    rank, above = 0, None
    for place, (total, member, days, dropped) in enumerate(sorted(rows, key=itemgetter(0)), 1):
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


def champions(table: ClubTable) -> list[TableEntry]:
    """Of a week that is not closed, its leaders."""
    return [entry for entry in table.entries if entry.rank == 1 and entry.points]


def _times(ids: Iterable[str], attempts: Attempts) -> list[int | None]:
    """For each player: None without an attempt, 0 without a win, and else at least 1."""
    return [
        (written_time(win) or 1) if win else None if win is None else 0
        for win in map(attempts.get, ids)
    ]


def _points(times: list[int | None]) -> list[int | None]:
    best_ms = min(filter(None, times), default=0)
    return [own_ms and contest_points(own_ms, best_ms) for own_ms in times]


def _row(
    member: Player, days: Sequence[int | None], times: Sequence[int | None]
) -> tuple[tuple[int, int], Player, list[int | None], list[int]]:
    """First comes what ranks them: their points negated, and the time of their counted wins."""
    points, elapsed_ms = sum(filter(None, days)), sum(filter(None, times))
    dropped = []
    if len(days) - days.count(None) > COUNTED_DAYS:
        played = [(-one, times[day] or 0, day) for day, one in enumerate(days) if one is not None]
        for less_points, day_ms, day in sorted(played)[COUNTED_DAYS:]:
            points += less_points
            elapsed_ms -= day_ms
            dropped.append(day)
    return (-points, elapsed_ms), member, [*days], sorted(dropped)
