"""When a duel ends, and whether it counts. No I/O."""

from collections.abc import Collection, Sequence
from typing import Literal

from freecell_server.contests.tournaments import rules, schedule
from freecell_server.contests.tournaments.standings import Row, has_held_win
from freecell_server.contests.tournaments.tournament import Entrant, Tournament
from freecell_server.store.keys.tags import DAY_MS

USUAL_LENGTH_MS = 3 * DAY_MS
DRAW = "draw"


def between(planned: Tournament, challenger_id: str, against_id: str) -> Tournament:
    return planned.but(
        host=challenger_id,
        against=against_id,
        phase="open",
        ends_ms=planned.ends_ms or planned.created_ms + USUAL_LENGTH_MS,
        entrants=(Entrant(player=challenger_id), Entrant(player=against_id)),
    )


def played(row: Row) -> int:
    return sum(entry is not None and entry.status != "playing" for entry in row.entries)


def has_to_play(duel: Tournament, row: Row) -> bool:
    return played(row) < duel.deals and duel.entrant(row.player.ids) is not None


def advance(duel: Tournament, rows: Sequence[Row], now_ms: int) -> Tournament:
    """`rows` lacks a player who is banned or deleted."""
    if len(rows) < 2:
        return rules.cancel(duel, now_ms)
    if now_ms < (duel.ends_ms or 0) and any(has_to_play(duel, row) for row in rows):
        return duel
    if any(duel.against in row.player.ids and any(row.entries) for row in rows):
        return schedule.close(duel, now_ms)
    return _void(duel, "unplayed", now_ms)


def give_up(
    duel: Tournament, player_ids: Collection[str], begun: Collection[str], now_ms: int
) -> Tournament:
    """`begun` has those who have seen a deal. After that, the challenger cannot call it off."""
    if duel.against in player_ids and duel.against not in begun:
        return _void(duel, "declined", now_ms)
    if duel.host in player_ids and not begun:
        return rules.cancel(duel, now_ms)
    return rules.leave(duel, player_ids, has_played=True)


def winner_of(duel: Tournament, rows: Sequence[Row]) -> str | None:
    """A player's id or `DRAW`, or None if the duel counts for nobody or a win in it is held."""
    if duel.cancelled or len(rows) < 2 or has_held_win(rows):
        return None
    return DRAW if rows[0].rank == rows[1].rank else rows[0].player.id


def _void(duel: Tournament, cause: Literal["declined", "unplayed"], now_ms: int) -> Tournament:
    return duel if duel.cancelled else rules.cancel(duel, now_ms).but(cause=cause)
