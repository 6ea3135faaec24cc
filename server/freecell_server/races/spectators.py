"""What a race lets a viewer see of its games."""

from typing import NamedTuple

from freecell_server.arena import Arena
from freecell_server.players.player import Player


class RaceView(NamedTuple):
    finished: bool
    #: Whether the viewer may see other racers' cards.
    cards: bool


async def race_view(arena: Arena, viewer: Player | None, race_id: str) -> RaceView:
    return RaceView(finished=False, cards=False)
