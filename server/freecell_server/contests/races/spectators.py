"""What a race lets a viewer see of its games."""

from typing import NamedTuple

from freecell_server.arena import Arena
from freecell_server.contests.races.storage import find_race
from freecell_server.players.player import Player


class RaceView(NamedTuple):
    finished: bool
    #: Whether the viewer may see other racers' cards.
    cards: bool


async def race_view(arena: Arena, viewer: Player | None, race_id: str) -> RaceView:
    stored = await find_race(arena, race_id)
    if stored is None or stored.race.is_decided:
        return RaceView(finished=True, cards=True)
    race = stored.race
    racer = race.racer(viewer.ids) if viewer else None
    if racer and racer.game and not race.rated:
        own_game = await arena.games.find(racer.game)
        return RaceView(finished=False, cards=bool(own_game and own_game.over))
    return RaceView(finished=False, cards=race.open_boards)
