"""The running score between two players, which follows their duels as they stand."""

import asyncio

from freecell_protocol.duels import DuelScore
from freecell_server.arena import Arena
from freecell_server.contests.tournaments.duels.rules import DRAW, winner_of
from freecell_server.contests.tournaments.reading import Reading
from freecell_server.contests.tournaments.tournament import Tournament
from freecell_server.store.keys import tournaments as keys


async def record(arena: Arena, reading: Reading) -> None:
    duel = reading.stored.tournament
    if winner := winner_of(duel, reading.rows):
        first, second = (row.player.id for row in reading.rows)
        code = _codes(first, second)[winner]
        await arena.store.call("ZADD", keys.duel_results(first, second), code, duel.id)
    else:
        await erase(arena, duel)


async def erase(arena: Arena, tournament: Tournament) -> None:
    if tournament.against:
        pair = keys.duel_results(tournament.host, tournament.against)
        await arena.store.call("ZREM", pair, tournament.id)


async def score_of(arena: Arena, player_id: str, other_id: str) -> DuelScore:
    key, codes = keys.duel_results(player_id, other_id), _codes(player_id, other_id)
    wanted = (codes[winner] for winner in (player_id, other_id, DRAW))
    won, lost, drawn = await asyncio.gather(
        *(arena.store.call("ZCOUNT", key, code, code) for code in wanted)
    )
    return DuelScore(won=won, lost=lost, drawn=drawn)


def _codes(player_id: str, other_id: str) -> dict[str, int]:
    """A duel's score in the pair's sorted set, by its winner."""
    return {DRAW: 0, min(player_id, other_id): 1, max(player_id, other_id): 2}
