"""A club's day and week, worked out from its members' results. No I/O."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import TypeAlias

from freecell_protocol.clubs import ClubTable, DayEntry, TableEntry
from freecell_server.players.player import Player
from freecell_server.results.points import contest_points
from freecell_server.results.statistics.wins import Win, written_time

COUNTED_DAYS = 5

#: The finished attempts at one daily by player id: a written win that counts, or else nothing.
Attempts: TypeAlias = Mapping[str, str]
#: Sorts the better day first: its points negated, the time of its win, and its place in the week.
_Score: TypeAlias = tuple[int, int, int]


def day_entries(members: Collection[Player], attempts: Attempts) -> list[DayEntry]:
    """Wins are in the order of the daily's own board."""
    points = {id_: -less_points for id_, (less_points, _, _) in _scores(attempts).items()}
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
    week_scores = [_scores(attempts, day) for day, attempts in enumerate(week)]
    for member in members:
        id_ = member.id
        scores = [day.get(id_) for day in week_scores]
        played = sorted(filter(None, scores))
        less_points = elapsed_ms = 0
        for day_less_points, day_ms, _ in played[:COUNTED_DAYS]:
            less_points += day_less_points
            elapsed_ms += day_ms
        days = [-score[0] if score else None for score in scores]
        dropped = sorted([day for _, _, day in played[COUNTED_DAYS:]])
        yield (less_points, elapsed_ms), (member.name.casefold(), id_), member, days, dropped


def _scores(attempts: Attempts, day: int = 0) -> dict[str, _Score]:
    times = {id_: written_time(win) for id_, win in attempts.items() if win}
    best_ms = min(times.values(), default=0)
    wins = {id_: (-contest_points(own_ms, best_ms), own_ms, day) for id_, own_ms in times.items()}
    return dict.fromkeys(attempts, (0, 0, day)) | wins
