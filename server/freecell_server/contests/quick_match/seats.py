"""A player has one seat for rated races, so that two windows cannot put them in two at once.

Whoever pairs two seekers first takes both their seats for the new race. A seat is free again once
its player is out of that race, or, if the race is never made, when the match has expired.
"""

from pathlib import Path

from freecell_protocol.races import DEFAULT_LIMIT_MS
from freecell_server.arena import Arena
from freecell_server.contests.races.race import Race
from freecell_server.contests.races.storage import find_race
from freecell_server.players.player import Player
from freecell_server.store import Script
from freecell_server.store.keys import races as keys

SEAT = Script(Path(__file__).with_name("seat.lua"))

#: Each is generous, since a race takes time to make, and an outage can delay its start.
_FOR_MATCH_MS = 2 * keys.MATCH_LIFETIME_MS
_FOR_RACE_MS = 4 * DEFAULT_LIMIT_MS


async def rated_race_of(arena: Arena, player: Player) -> Race | None:
    """The one that the player is still in, perhaps as a guest who has since signed in."""
    for player_id in player.ids:
        race_id = await arena.store.call("GET", keys.seat(player_id))
        stored = await find_race(arena, race_id) if race_id else None
        if stored and await _is_still_in(arena, stored.race, player_id):
            return stored.race
    return None


async def take_seat(arena: Arena, player_id: str, race_id: str) -> bool:
    earlier_id = await arena.store.call("GET", keys.seat(player_id))
    if earlier_id:
        earlier = await find_race(arena, earlier_id)
        if earlier is None or await _is_still_in(arena, earlier.race, player_id):
            return False
    arguments = (earlier_id or race_id, race_id, _FOR_MATCH_MS)
    return bool(await arena.store.run(SEAT, [keys.seat(player_id)], arguments))


async def keep_seats(arena: Arena, race: Race) -> None:
    for racer in race.racers:
        await arena.store.run(SEAT, [keys.seat(racer.player)], (race.id, race.id, _FOR_RACE_MS))


async def free_seat(arena: Arena, player_id: str, race_id: str) -> None:
    await arena.store.run(SEAT, [keys.seat(player_id)], [race_id])


async def _is_still_in(arena: Arena, race: Race, player_id: str) -> bool:
    racer = race.racer([player_id])
    if racer is None or racer.left_ms is not None or race.is_decided:
        return False
    if not race.is_dealt:
        return True
    game = await arena.games.find(racer.game) if racer.game else None
    return game is not None and not game.over
