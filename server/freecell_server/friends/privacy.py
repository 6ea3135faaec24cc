"""Who may watch a player's games."""

from freecell_server.arena import Arena
from freecell_server.players.player import Player


async def may_watch(arena: Arena, viewer: Player | None, owner: Player) -> bool:
    return True
