"""Going through the games that are stored under one player id."""

import asyncio

from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.puzzles.accounts import has_puzzles
from freecell_server.results.settlement import settle, settle_again
from freecell_server.runtime.jobs.queue import OUTAGES

SETTLE_ALL_JOB = "settle-all"

_PAGE = 100


async def has_results(arena: Arena, player: Player) -> bool:
    has_finished = any(await asyncio.gather(*map(arena.archive.has_games, player.ids)))
    return has_finished or await has_puzzles(arena, player)


async def has_games(arena: Arena, player: Player) -> bool:
    """Open games are read first: one that is being settled moves from there to the history."""
    has_open = any(await asyncio.gather(*map(arena.games.has_open_games, player.ids)))
    return has_open or await has_results(arena, player)


async def settle_all_again(arena: Arena, player: Player) -> None:
    for player_id in player.ids:
        await arena.jobs.schedule(SETTLE_ALL_JOB, player_id)


async def settle_next_page(arena: Arena, player_id: str, cursor: str | None) -> str | None:
    offset = int(cursor or 0)
    game_ids = await arena.archive.oldest(player_id, offset, _PAGE)
    for game_id in game_ids:
        try:
            await settle(arena, game_id)
        except OUTAGES:
            raise
        except Exception:  # it fails again in a job of its own, where it holds up no other game
            await settle_again(arena, game_id)
    return str(offset + _PAGE) if len(game_ids) == _PAGE else None
