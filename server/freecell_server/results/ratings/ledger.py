"""Ratings in Redis, with their history."""

from collections.abc import AsyncIterator
from pathlib import Path
from typing import NamedTuple

from freecell_engine import VARIANTS
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.results.ratings.skill import Skill, SkillChange
from freecell_server.store import Script
from freecell_server.store.keys import races as keys

GIVE = Script(Path(__file__).with_name("give.lua"))


class RatedRace(NamedTuple):
    race: str
    rated_ms: int
    value: int


async def skill_of(arena: Arena, player_id: str, variant: str) -> Skill:
    """A player who has had no rated race has `races` 0."""
    name = keys.rating(player_id, variant)
    mu, sigma, races = await arena.store.call("HMGET", name, "mu", "sigma", "races")
    return Skill(mu=mu, sigma=sigma, races=races) if races else Skill()


async def rating_history(
    arena: Arena, player_id: str, variant: str, most: int = 200
) -> list[RatedRace]:
    """The rating after each of the latest races, oldest first. With `most` 0, after all."""
    name = keys.rated_races(player_id, variant)
    found = await arena.store.call("ZRANGE", name, -most, -1, "WITHSCORES")
    if not found:
        return []
    means = await arena.store.call("HMGET", keys.rating(player_id, variant), *found[::2])
    return [
        RatedRace(race, int(finished_ms), Skill(mu=mu).rating)
        for race, finished_ms, mu in zip(found[::2], found[1::2], means, strict=True)
        if mu is not None
    ]


async def rating_of(arena: Arena, player_id: str, variant: str) -> RatedRace | None:
    """None for a player who has had no rated race."""
    return next(iter(await rating_history(arena, player_id, variant, 1)), None)


async def all_rated(arena: Arena) -> AsyncIterator[list[str]]:
    """Each player id with each variant that it has a rating in. This reads through all keys."""
    async for name in arena.store.scan(keys.rating("*", "*")):
        yield name.split(":")[-2:]


async def give(
    arena: Arena, player_id: str, variant: str, race_id: str, finished_ms: int, change: SkillChange
) -> None:
    """Safe to repeat."""
    before, after = change.before, change.after
    arguments = (race_id, finished_ms, before.mu, after.mu, before.sigma, after.sigma)
    await arena.store.run(GIVE, _keys(player_id, variant), arguments)


async def inherit(arena: Arena, heir_id: str, player_id: str, variant: str) -> None:
    """Take over a player's rating with its history, unless the heir has one."""
    if not (await skill_of(arena, heir_id, variant)).races:
        rating, rated_races = _keys(player_id, variant)
        fields = await arena.store.call("HGETALL", rating)
        races = await arena.store.call("ZRANGE", rated_races, 0, -1, "WITHSCORES")
        await arena.store.call("ZADD", keys.rated_races(heir_id, variant), *reversed(races))
        await arena.store.call("HSET", keys.rating(heir_id, variant), *fields)


async def erase(arena: Arena, player: Player) -> None:
    for variant in VARIANTS:
        await arena.store.call("DEL", *_keys(player.id, variant))


async def export(arena: Arena, player: Player) -> object:
    histories = {
        variant: await rating_history(arena, player.id, variant, 0) for variant in VARIANTS
    }
    return {
        variant: [point._asdict() for point in history]
        for variant, history in histories.items()
        if history
    }


def _keys(player_id: str, variant: str) -> tuple[str, str]:
    return keys.rating(player_id, variant), keys.rated_races(player_id, variant)
