"""A player's present game, as a viewer is told of it."""

from freecell_protocol.errors import Forbidden, NotFound
from freecell_protocol.friends import Playing
from freecell_server.access.viewing import view_of
from freecell_server.arena import Arena
from freecell_server.players.player import Player


async def playing_for(arena: Arena, viewer: Player, game_id: str) -> Playing | None:
    """None if there is no such game, if it is over, or if the viewer may not watch it."""
    game = await arena.games.find(game_id)
    if game is None or game.over:
        return None
    try:
        view = await view_of(arena, viewer, game)
    except (Forbidden, NotFound):
        return None
    record = game.record
    return Playing(
        game=record.id,
        variant=record.variant,
        origin=record.origin,
        deal=record.deal if view.number else None,
        day=record.day,
        race=record.race,
    )
