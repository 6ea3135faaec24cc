"""Whose profile a request is about, and who may see it."""

from freecell_protocol.errors import NotFound
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_words import Phrase

_NO_SUCH_NAME = Phrase("profile.no_such_name", "There is no player of that name")


async def subject_of(arena: Arena, viewer: Player | None, name: str | None) -> Player:
    players = arena.players
    player = await (
        players.get(viewer.id) if viewer and name is None else players.named(name or "")
    )
    if player is None:
        raise NotFound(_NO_SUCH_NAME())
    return player


def is_hidden(player: Player, viewer: Player | None) -> bool:
    return player.banned and (viewer is None or viewer.id != player.id)
