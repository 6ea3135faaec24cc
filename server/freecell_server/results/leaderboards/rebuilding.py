"""Working out every board and scorecard again from the finished games."""

import asyncio

from freecell_server.arena import Arena
from freecell_server.results.leaderboards.publishing import publish_rating
from freecell_server.results.settlement import settle
from freecell_server.store.keys import games, races
from freecell_server.store.keys import leaderboards as keys

_GAMES_AT_ONCE = 50


async def rebuild(arena: Arena) -> int:
    """Returns how many games were read. Servers may go on running, and show boards filling up."""
    store = arena.store
    for pattern in keys.PATTERNS:
        async for key in store.scan(pattern):
            await store.call("UNLINK", key)

    count = 0
    for history in {key async for key in store.scan(games.history("*"))}:
        game_ids = await store.call("ZRANGE", history, 0, -1)
        for first in range(0, len(game_ids), _GAMES_AT_ONCE):
            batch = game_ids[first : first + _GAMES_AT_ONCE]
            await asyncio.gather(*(settle(arena, game_id) for game_id in batch))
        count += len(game_ids)
    async for rating in store.scan(races.rating("*", "*")):
        await publish_rating(arena, *rating.split(":")[-2:])
    return count
