"""The running score between two players, which follows their duels as they stand."""

from collections import Counter

from freecell_protocol.duels import DuelScore
from freecell_server.arena import Arena
from freecell_server.contests.tournaments.duels.rules import DRAW, winner_of
from freecell_server.contests.tournaments.reading import Reading
from freecell_server.contests.tournaments.tournament import Tournament
from freecell_server.store.keys import tournaments as keys


async def record(arena: Arena, reading: Reading) -> None:
    duel = reading.stored.tournament
    if winner := winner_of(duel, reading.rows):
        pair = keys.duel_results(*(row.player.id for row in reading.rows))
        await arena.store.call("HSET", pair, duel.id, winner)
    else:
        await erase(arena, duel)


async def erase(arena: Arena, tournament: Tournament) -> None:
    if tournament.against:
        pair = keys.duel_results(tournament.host, tournament.against)
        await arena.store.call("HDEL", pair, tournament.id)


async def score_of(arena: Arena, player_id: str, other_id: str) -> DuelScore:
    wins = Counter(await arena.store.call("HVALS", keys.duel_results(player_id, other_id)))
    return DuelScore(won=wins[player_id], lost=wins[other_id], drawn=wins[DRAW])
