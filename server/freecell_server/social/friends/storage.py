"""Friend links, challenges and each player's channel, in Redis."""

import asyncio
from typing import TypeAlias

from freecell_protocol.friends import ChallengeDeclined
from freecell_protocol.leaderboards import ResultRuled
from freecell_server.arena import Arena
from freecell_server.store.keys import friends as keys
from freecell_server.store.replies import paired

#: What is passed on as it is to the connections that watch a player's notices.
News: TypeAlias = ChallengeDeclined | ResultRuled


def channel(player_id: str) -> str:
    return keys.channel(player_id)


async def announce(arena: Arena, *player_ids: str) -> None:
    """Have every process read these players' lists and notices again."""
    await asyncio.gather(*(arena.store.publish(channel(id_), b"") for id_ in player_ids))


async def send_news(arena: Arena, player_id: str, news: News) -> None:
    await arena.store.publish(channel(player_id), news.model_dump_json())


async def link_code(arena: Arena, player_id: str) -> str | None:
    code: str | None = await arena.store.call("GET", keys.link(player_id))
    return code


async def set_link_code(arena: Arena, player_id: str, code: str, *, replace: bool) -> str:
    """Returns the code that the player has afterwards."""
    if replace:
        await arena.store.call("DEL", keys.earlier_link(player_id))
        await arena.store.call("SET", keys.link(player_id), code)
        return code
    return await arena.store.call("SET", keys.link(player_id), code, "NX", "GET") or code


async def retire_link(arena: Arena, player_id: str) -> None:
    if code := await link_code(arena, player_id):
        await arena.store.call("SET", keys.earlier_link(player_id), f"{code} {arena.clock.now()}")
        await arena.store.call("DEL", keys.link(player_id))


async def retired_link(arena: Arena, player_id: str) -> tuple[str, int] | None:
    stored = await arena.store.call("GET", keys.earlier_link(player_id))
    return (stored.split()[0], int(stored.split()[1])) if stored else None


async def challenges_to(arena: Arena, player_id: str) -> dict[str, str]:
    """The id of each challenger's race, by the challenger's id."""
    return paired(await arena.store.call("HGETALL", keys.challenges(player_id)))


async def add_challenge(arena: Arena, player_id: str, challenger_id: str, race_id: str) -> None:
    await asyncio.gather(
        arena.store.call("HSET", keys.challenges(player_id), challenger_id, race_id),
        arena.store.call("PEXPIRE", keys.challenges(player_id), keys.CHALLENGE_LIFETIME_MS),
    )


async def delete_challenge(arena: Arena, player_id: str, challenger_id: str) -> bool:
    """Returns whether there was one."""
    return bool(await arena.store.call("HDEL", keys.challenges(player_id), challenger_id))


async def erase(arena: Arena, player_id: str) -> None:
    await arena.store.call(
        "DEL", keys.link(player_id), keys.earlier_link(player_id), keys.challenges(player_id)
    )
