"""Going through the games that are stored under one player id."""

import asyncio
from collections.abc import AsyncIterator

from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.results.settlement import settle, settle_again
from freecell_server.runtime.jobs.queue import OUTAGES
from freecell_server.store.keys import games as keys

SETTLE_ALL_JOB = "settle-all"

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
        await arena.jobs.schedule(SETTLE_ALL_JOB, player_id)


async def settle_next_page(arena: Arena, player_id: str, cursor: str | None) -> str | None:
    cursor, found = await arena.store.call(
        "ZSCAN", keys.history(player_id), cursor or 0, "COUNT", _PAGE
    )
    for game_id in found[::2]:
        try:
            await settle(arena, game_id)
        except OUTAGES:
            raise
        except Exception:  # it fails again in a job of its own, where it holds up no other game
            await settle_again(arena, game_id)
    return None if cursor == "0" else cursor
