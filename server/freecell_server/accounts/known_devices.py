"""Devices that have been signed in to an account, which others' wrong guesses never shut out.

Each client makes a secret of its own and keeps it when it signs out. Showing it signs nobody in:
it only gives the device an allowance of tries to itself.
"""

import asyncio

from freecell_server.arena import Arena
from freecell_server.players.codes import digest
from freecell_server.players.directory import MOST_TOKENS
from freecell_server.players.player import Player
from freecell_server.store.keys import players as keys


async def remember_device(arena: Arena, player_id: str, secret: str | None) -> None:
    if secret:
        known = keys.known_devices(player_id)
        await asyncio.gather(
            arena.store.call("ZADD", known, arena.clock.now(), _device_digest(player_id, secret)),
            arena.store.call("ZREMRANGEBYRANK", known, 0, -MOST_TOKENS - 1),
        )


async def known_device(arena: Arena, player_id: str, secret: str | None) -> str | None:
    """The key for the device's own allowance of tries, if the account knows the device."""
    if not secret:
        return None
    device = _device_digest(player_id, secret)
    return (
        device if await arena.store.call("ZSCORE", keys.known_devices(player_id), device) else None
    )


async def forget_devices(arena: Arena, player: Player) -> None:
    await arena.store.call("DEL", keys.known_devices(player.id))


def _device_digest(player_id: str, secret: str) -> str:
    """Different for each account, so that the store does not show which ones share a device."""
    return digest(f"{player_id}:{secret}")
