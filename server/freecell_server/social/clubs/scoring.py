"""A club's day and week, worked out from its members' results. No I/O."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from freecell_protocol.clubs import DayEntry, TableEntry
from freecell_server.players.player import Player
from freecell_server.results.points import contest_points
from freecell_server.results.statistics.wins import Win, written_time

COUNTED_DAYS = 5

#: The finished attempts at one daily by player id: a written win that counts, or else nothing.
Attempts: TypeAlias = Mapping[str, str]


class Total(NamedTuple):
    """A member's week, as the fields of a `TableEntry`."""

    points: int
    elapsed_ms: int
    days: list[int | None]
    dropped: list[int]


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


def best_times(week: Iterable[Attempts]) -> list[int]:
    return [_best_ms(attempts) for attempts in week]


def total_of(player_id: str, week: Iterable[Attempts], best_ms: Sequence[int]) -> Total:
    days: list[int | None] = [None] * 7
    played = []
    for day, attempts in enumerate(week):
        if (win := attempts.get(player_id)) is not None:
            own_ms = written_time(win) if win else 0
            days[day] = scored = contest_points(own_ms, best_ms[day]) if win else 0
            played.append((-scored, own_ms, day))
    played.sort()  # the best day first
    points = elapsed_ms = 0
    for negated, own_ms, _ in played[:COUNTED_DAYS]:
        points -= negated
        elapsed_ms += own_ms
    return Total(points, elapsed_ms, days, sorted([day for _, _, day in played[COUNTED_DAYS:]]))


def table_entries(members: Collection[Player], totals: Mapping[str, Total]) -> list[TableEntry]:
    def order(member: Player) -> tuple[int, int, str]:
        total = totals[member.id]
        return -total.points, total.elapsed_ms, member.name.casefold()

    entries: list[TableEntry] = []
    rank, above = 0, None
    for place, member in enumerate(sorted(members, key=order), 1):
        points, elapsed_ms, days, dropped = totals[member.id]
        if (points, elapsed_ms) != above:
            rank, above = place, (points, elapsed_ms)
        entries.append(
            TableEntry(
                player=member.id,
                name=member.name,
                bot=member.bot,
                rank=rank,
                points=points,
                days=days,
                dropped=dropped,
                elapsed_ms=elapsed_ms,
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
