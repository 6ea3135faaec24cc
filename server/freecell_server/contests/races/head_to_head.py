"""Each player's record against those whom they have raced."""

import asyncio
from collections.abc import Iterable, Sequence
from pathlib import Path

from freecell_protocol.races import Rivalry
from freecell_server.arena import Arena
from freecell_server.contests.races.race import Race
from freecell_server.players.player import Player
from freecell_server.store import Script
from freecell_server.store.keys import races as keys

TALLY = Script(Path(__file__).with_name("tally.lua"))

_OUTCOMES = ("ahead", "behind", "level")


async def tally(arena: Arena, race: Race, player: Player, place: int) -> None:
    """Add one racer's side of a race. Safe to repeat."""
    counts: list[str] = []
    for opponent in race.clients:
        if opponent.place and opponent.player not in player.ids:
            unequal = "ahead" if place < opponent.place else "behind"
            counts += [f"{opponent.player}:{'level' if place == opponent.place else unequal}", "1"]
    await _add(arena, player, race.id, counts)


async def rivalries(arena: Arena, player: Player, opponents: Iterable[Player]) -> list[Rivalry]:
    """Leaves out those whom the player has never raced."""
    found = await asyncio.gather(*(_rivalry(arena, player, opponent) for opponent in opponents))
    return [one for one in found if one.player != player.id and one.ahead + one.behind + one.level]


async def carry_over(arena: Arena, guest: Player, account: Player) -> None:
    counts = await arena.store.call("HGETALL", keys.head_to_head(guest.id))
    await _add(arena, account, guest.id, counts)


async def erase(arena: Arena, player: Player) -> None:
    await arena.store.call("DEL", keys.head_to_head(player.id))


async def export(arena: Arena, player: Player) -> object:
    fields = await arena.store.call("HKEYS", keys.head_to_head(player.id))
    opponents = await arena.players.get_many(field.partition(":")[0] for field in fields)
    return [one.model_dump() for one in await rivalries(arena, player, set(opponents.values()))]


async def _add(arena: Arena, player: Player, source_id: str, counts: Sequence[str]) -> None:
    if counts:
        names = [keys.head_to_head(player.id), keys.tallied(player.id, source_id)]
        await arena.store.run(TALLY, names, [keys.FINISHED_LIFETIME_MS, *counts])


async def _rivalry(arena: Arena, player: Player, opponent: Player) -> Rivalry:
    fields = (f"{opponent_id}:{outcome}" for opponent_id in opponent.ids for outcome in _OUTCOMES)
    counts = await arena.store.call("HMGET", keys.head_to_head(player.id), *fields)
    ahead, behind, level = (sum(int(count or 0) for count in counts[at::3]) for at in range(3))
    return Rivalry(player=opponent.id, name=opponent.name, ahead=ahead, behind=behind, level=level)
