"""Which game a `start` with a key was given. Runs are projections: see statistics/runs.py."""

from freecell_server.arena import Arena
from freecell_server.store.keys import games as keys
from freecell_server.store.keys.tags import DAY_MS, derived_id


async def game_for_key(arena: Arena, player_id: str, key: str) -> str | None:
    game_id: str | None = await arena.store.call("GET", _name(player_id, key))
    return game_id


async def note_key(arena: Arena, player_id: str, key: str, game_id: str) -> None:
    await arena.store.call("SET", _name(player_id, key), game_id, "NX", "PX", DAY_MS)


def _name(player_id: str, key: str) -> str:
    return keys.started_as(derived_id(player_id, f"start:{key}"))
