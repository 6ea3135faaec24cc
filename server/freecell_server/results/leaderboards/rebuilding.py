"""Working out every board and scorecard again from the finished games."""

import asyncio

from freecell_server.arena import Arena
from freecell_server.puzzles.storage import all_players
from freecell_server.results.leaderboards.publishing import publish_puzzles, publish_rating
from freecell_server.results.ratings.ledger import all_rated
from freecell_server.results.settlement import settle
from freecell_server.store.keys import leaderboards as keys


async def rebuild(arena: Arena) -> int:
    """Returns how many games were read. Servers may go on running, and show boards filling up."""
    store = arena.store
    for pattern in keys.PATTERNS:
        async for key in store.scan(pattern):
            await store.call("UNLINK", key)
    count = await settle_all(arena)
    async for player_id, variant in all_rated(arena):
        await publish_rating(arena, player_id, variant)
    async for player_id in all_players(arena):
        await publish_puzzles(arena, player_id)
    return count


async def settle_all(arena: Arena) -> int:
    """Run every finished game through the projections again."""
    count = 0
    for owner_id in await arena.archive.owners():
        async for game_ids in arena.archive.pages(owner_id):
            await asyncio.gather(*(settle(arena, game_id) for game_id in game_ids))
            count += len(game_ids)
    return count
