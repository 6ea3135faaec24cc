"""What follows from a race's places: ratings and head-to-head records."""

import asyncio

from freecell_server.access.secret_deals import forget_secret
from freecell_server.arena import Arena
from freecell_server.contests.races.describing import players_of
from freecell_server.contests.races.head_to_head import tally
from freecell_server.contests.races.race import Race, Racer
from freecell_server.players.player import Player
from freecell_server.results.leaderboards.publishing import publish_rating
from freecell_server.results.ratings.ledger import give, skill_of
from freecell_server.results.ratings.skill import rate
from freecell_server.results.settlement import result_of


async def with_ratings(arena: Arena, race: Race) -> Race:
    """Work out the changes. They are stored with the places, so that they are decided once."""
    players = await players_of(arena, race)
    rated = [
        racer
        for racer in race.racers
        if racer.player in players and await _is_rated(arena, racer, players[racer.player])
    ]
    if len({players[racer.player].id for racer in rated}) < 2:  # a merge can make two one
        return race
    skills = [await skill_of(arena, players[racer.player].id, race.variant) for racer in rated]
    changes = dict(zip(rated, rate(skills, [racer.place or 0 for racer in rated]), strict=True))
    return race.with_racers(racer.but(change=changes.get(racer)) for racer in race.racers)


async def score(arena: Arena, race: Race) -> None:
    """Give what was decided, and open the race's cards. Safe to repeat."""
    players = await players_of(arena, race)
    racers = [racer for racer in race.racers if racer.player in players]
    await asyncio.gather(*(_score(arena, race, racer, players[racer.player]) for racer in racers))
    if race.source == "secret":
        await forget_secret(arena, str(race.deal))
    await asyncio.gather(*(arena.games.access_changed(one.game) for one in racers if one.game))


async def _is_rated(arena: Arena, racer: Racer, player: Player) -> bool:
    result = await result_of(arena, racer.game) if racer.game else None
    is_counted = result is None or result.standing.state == "counted"
    return is_counted and not player.bot and not player.banned


async def _score(arena: Arena, race: Race, racer: Racer, player: Player) -> None:
    if racer.place and not racer.pace_ms:
        await tally(arena, race, player, racer.place)
    if racer.change:
        await give(arena, player.id, race.variant, race.id, race.finished_ms or 0, racer.change)
        await publish_rating(arena, player.id, race.variant)
