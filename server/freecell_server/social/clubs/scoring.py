"""A club's day and week, worked out from its members' results. No I/O."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import TypeAlias

from freecell_protocol.clubs import ClubTable, DayEntry, TableEntry
from freecell_server.players.player import Player
from freecell_server.results.points import contest_points
from freecell_server.results.statistics.wins import Win

COUNTED_DAYS = 5

#: The finished attempts at one daily by player id, with None for one that is no win that counts.
Attempts: TypeAlias = Mapping[str, Win | None]


def day_entries(members: Collection[Player], attempts: Attempts) -> list[DayEntry]:
    """Wins are in the order of the daily's own board."""
    points = _points(attempts)
    wins = {id_: win for id_, win in attempts.items() if win}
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
    entries: list[TableEntry] = []
    rank, above = 0, None
    for place, row in enumerate(sorted(_rows(members, week)), 1):
        (less_points, elapsed_ms), _, member, days, dropped = row
        if row[0] != above:
            rank, above = place, row[0]
        entries.append(
            TableEntry(
                player=member.id,
                name=member.name,
                bot=member.bot,
                rank=rank,
                points=-less_points,
                days=days,
                dropped=dropped,
                elapsed_ms=elapsed_ms,
            )
        )
    return entries


def champions(table: ClubTable) -> list[TableEntry]:
    """Of a week that is not closed, its leaders."""
    return [entry for entry in table.entries if entry.rank == 1 and entry.points]


def _rows(
    members: Collection[Player], week: Sequence[Attempts]
) -> Iterator[tuple[tuple[int, int], tuple[str, str], Player, list[int | None], list[int]]]:
    """For each member: what ranks them, what orders equals, and their days and dropped days."""
    week_points = [_points(attempts) for attempts in week]
    for member in members:
        id_ = member.id
        days = [points.get(id_) for points in week_points]
        # Of days with equal points, the faster is counted.
        played = sorted(
            (-points, win.elapsed_ms if (win := week[day][id_]) else 0, day)
            for day, points in enumerate(days)
            if points is not None
        )
        less_points = elapsed_ms = 0
        for day_less_points, day_ms, _ in played[:COUNTED_DAYS]:
            less_points += day_less_points
            elapsed_ms += day_ms
        dropped = sorted([day for _, _, day in played[COUNTED_DAYS:]])
        yield (less_points, elapsed_ms), (member.name.casefold(), id_), member, days, dropped


def _points(attempts: Attempts) -> dict[str, int]:
    best_ms = min((win.elapsed_ms for win in attempts.values() if win), default=0)
    return {
        id_: contest_points(win.elapsed_ms, best_ms) if win else 0 for id_, win in attempts.items()
    }
