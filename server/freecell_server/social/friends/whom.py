"""The player whom a request is about."""

from freecell_protocol.errors import NotFound
from freecell_protocol.friends import Whom
from freecell_server.arena import Arena
from freecell_server.players.player import Player


async def find_player(arena: Arena, whom: Whom) -> Player:
    if whom.name is None:
        player = await arena.players.get(whom.player or "")
    else:
        player = await arena.players.named(whom.name.strip())
    if player is None:
        raise NotFound("There is no such player")
    return player
