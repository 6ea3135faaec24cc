"""Format 1 kept places only with the race, which does not last."""

from freecell_server.arena import Arena
from freecell_server.contests.races.describing import players_of
from freecell_server.contests.races.scoring import archive_places
from freecell_server.contests.races.storage import all_races


async def finish(arena: Arena) -> None:
    async for race in all_races(arena):
        if race.is_decided:
            players = await players_of(arena, race)
            await archive_places(arena, race, [one for one in race.racers if one.player in players])
