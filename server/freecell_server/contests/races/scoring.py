"""What follows from a race's places: ratings, and records against people and rivals."""

import asyncio
from collections.abc import Mapping

from freecell_server.access.secret_deals import release_secret
from freecell_server.arena import Arena
from freecell_server.contests.races.describing import players_of
from freecell_server.contests.races.head_to_head import tally
from freecell_server.contests.races.placing import against_rivals
from freecell_server.contests.races.race import Progress, Race, Racer
from freecell_server.games.archive import Place
from freecell_server.players.player import Player
from freecell_server.results.leaderboards.publishing import publish_rating
from freecell_server.results.ratings.ledger import give, skill_of
from freecell_server.results.ratings.skill import Skill, rate_fairly
from freecell_server.results.rival_record import note_race
from freecell_server.results.settlement import result_of, settle_again


async def with_ratings(arena: Arena, race: Race, progress: Mapping[str, Progress]) -> Race:
    """Work out the changes. They are stored with the places, so that they are decided once."""
    players = await players_of(arena, race)
    if len({player.id for player in players.values()}) < len(players):  # merged into one
        return race
    skills, in_doubt = [], []
    for racer in race.racers:
        if player := players.get(racer.player):
            skills.append(await skill_of(arena, player.id, race.variant))
            in_doubt.append(player.banned or await _is_held(arena, racer))
        else:
            skills.append(racer.skill or Skill())
            in_doubt.append(progress.get(racer.player, Progress()).held)
    changes = rate_fairly(skills, [racer.place or 0 for racer in race.racers], in_doubt)
    return race.with_racers(
        racer.but(change=change) for racer, change in zip(race.racers, changes, strict=True)
    )


async def score(arena: Arena, race: Race, progress: Mapping[str, Progress]) -> None:
    """Give what was decided, and open the race's cards. Safe to repeat."""
    players = await players_of(arena, race)
    racers = [racer for racer in race.clients if racer.player in players]
    await asyncio.gather(*(_score(arena, race, racer, players[racer.player]) for racer in racers))
    for racer in racers:
        if racer.game and (outcomes := against_rivals(race, racer, progress)):
            await note_race(arena, players[racer.player].id, race.variant, racer.game, outcomes)
            await settle_again(arena, racer.game)  # which gives the medal for beating a rival
    await archive_places(arena, race, racers)
    if race.source == "secret" and race.deal:
        await release_secret(arena, race.deal)
    await asyncio.gather(*(arena.games.access_changed(one.game) for one in race.racers if one.game))


async def archive_places(arena: Arena, race: Race, racers: list[Racer]) -> None:
    placed = sum(1 for racer in race.racers if racer.place)
    await asyncio.gather(
        *(
            arena.archive.set_place(racer.player, racer.game, Place(racer.place, placed))
            for racer in racers
            if racer.game and racer.place
        )
    )


async def _is_held(arena: Arena, racer: Racer) -> bool:
    result = await result_of(arena, racer.game) if racer.game else None
    return result is not None and result.standing.state != "counted"


async def _score(arena: Arena, race: Race, racer: Racer, player: Player) -> None:
    if racer.place:
        await tally(arena, race, player, racer.place)
    if racer.change:
        await give(arena, player.id, race.variant, race.id, race.finished_ms or 0, racer.change)
        await publish_rating(arena, player.id, race.variant)
