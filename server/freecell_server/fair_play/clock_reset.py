"""Bringing the server's clock to Redis's, without letting that shorten a ranked time."""

import asyncio

from freecell_server.arena import Arena
from freecell_server.deals.daily import guard_open_dailies
from freecell_server.fair_play import reasons, rulings

#: By then every process has followed the reset.
FOLLOWED_SECONDS = 6.0


async def reset_clock(arena: Arena) -> int:
    """Returns how far the clock has moved. Set back, it unranks every game in progress."""
    is_ahead = await arena.clock.correction_ms(arena.store) > 0
    if is_ahead:
        await _unrank_open_games(arena)
    moved_ms = await arena.clock.reset(arena.store)
    if moved_ms:
        note = reasons.CLOCK_MOVED(seconds=f"{moved_ms / 1000:+.1f}")
        await rulings.record(arena, "reset-clock", None, note=note)
    if is_ahead:
        await guard_open_dailies(arena)
        await asyncio.sleep(FOLLOWED_SECONDS)
        await _unrank_open_games(arena)  # those begun by a process that had not yet followed
        await guard_open_dailies(arena)
    return moved_ms


async def _unrank_open_games(arena: Arena) -> None:
    async for game_id in arena.games.all_open_games():
        await arena.games.unrank(game_id)
