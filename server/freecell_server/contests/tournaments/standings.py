"""Who has how many points, and who is ahead. No I/O."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple, TypeAlias

from freecell_server.contests.tournaments.tournament import Entry, Tournament
from freecell_server.players.player import Player
from freecell_server.results.points import contest_points

#: By the id that the game was begun under, and the deal's place in the tournament, from 1.
Entries: TypeAlias = Mapping[tuple[str, int], Entry]


class Row(NamedTuple):
    rank: int
    player: Player
    points: int
    elapsed_ms: int
    #: For each deal.
    entries: list[Entry | None]
    scores: list[int]


def sheet(entries: Entries, player_ids: Collection[str], deals: int) -> list[Entry | None]:
    """A player's entry for each deal. Where a merge has brought two, the earlier counts."""
    found: list[Entry | None] = [None] * deals
    for player_id in player_ids:
        for index, earlier in enumerate(found):
            entry = entries.get((player_id, index + 1))
            if entry and (earlier is None or _order(entry) < _order(earlier)):
                found[index] = entry
    return found


def standings(tournament: Tournament, players: Mapping[str, Player], entries: Entries) -> list[Row]:
    """The best first, and equals as they joined. Deleted and banned players are left out.

    People are measured against the fastest person, and bots against the fastest of all.
    """
    named = (players.get(entrant.player) for entrant in tournament.entrants)
    entered = {player.id: player for player in named if player and not player.banned}.values()
    played = {player_id for player_id, _ in entries}
    sheets = {
        player.id: sheet(entries, player.ids, tournament.deals)
        for player in entered
        if not played.isdisjoint(player.ids)
    }
    people = [sheets[one.id] for one in entered if one.id in sheets and not one.bot]
    bests = {False: _best_times(people), True: _best_times(sheets.values())}
    blank: list[Entry | None] = [None] * tournament.deals
    rows, zeros = [], [0] * tournament.deals
    for player in entered:
        own, scores, elapsed_ms = sheets.get(player.id, blank), zeros, 0
        if own is not blank:
            scores = [
                contest_points(entry.elapsed_ms, best) if entry and entry.counts else 0
                for entry, best in zip(own, bests[player.bot], strict=True)
            ]
            elapsed_ms = sum(entry.elapsed_ms for entry in own if entry and entry.counts)
        rows.append(Row(0, player, sum(scores), elapsed_ms, own, scores))
    rows.sort(key=lambda row: (-row.points, row.elapsed_ms))
    ranks: dict[tuple[int, int], int] = {}
    return [
        Row(ranks.setdefault((row.points, row.elapsed_ms), place), *row[1:])
        for place, row in enumerate(rows, start=1)
    ]


def has_held_win(rows: Iterable[Row]) -> bool:
    return any(entry and entry.held for row in rows for entry in row.entries)


def _best_times(sheets: Iterable[list[Entry | None]]) -> list[int]:
    return [
        min((entry.elapsed_ms for entry in on_deal if entry and entry.counts), default=0)
        for on_deal in zip(*sheets, strict=True)
    ]


def _order(entry: Entry) -> tuple[int, bool, int, str]:
    """A live round's games begin together, so there the earlier is the one that ended first."""
    return entry.started_ms, entry.status == "playing", entry.elapsed_ms, entry.game
