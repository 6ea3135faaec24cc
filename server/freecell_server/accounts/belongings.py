"""Going through the games that are stored under one player id."""

import asyncio
from collections.abc import AsyncIterator

from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.results.settlement import settle_again
from freecell_server.store.keys import games as keys

_PAGE = 100


async def has_results(arena: Arena, player: Player) -> bool:
    return any(
        await asyncio.gather(*(arena.store.call("EXISTS", keys.history(id_)) for id_ in player.ids))
    )


async def has_games(arena: Arena, player: Player) -> bool:
    """Open games are read first: one that is being settled moves from there to the history."""
    lists = (arena.store.call("EXISTS", keys.open_games(id_)) for id_ in player.ids)
    return any(await asyncio.gather(*lists)) or await has_results(arena, player)


async def finished_games(arena: Arena, player_id: str) -> AsyncIterator[list[str]]:
    """A page of ids at a time. One may come twice."""
    cursor = None
    while cursor != "0":
        cursor, found = await arena.store.call(
            "ZSCAN", keys.history(player_id), cursor or 0, "COUNT", _PAGE
        )
        yield found[::2]


async def settle_all_again(arena: Arena, player: Player) -> None:
    for player_id in player.ids:
        async for game_ids in finished_games(arena, player_id):
            await asyncio.gather(*(settle_again(arena, game_id) for game_id in game_ids))
