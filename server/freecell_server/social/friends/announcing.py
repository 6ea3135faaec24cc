"""Telling open connections, on every process, of a change."""

import asyncio

from freecell_protocol.friends import Privacy
from freecell_server.access.friendships import friend_ids
from freecell_server.arena import Arena
from freecell_server.games.storage import ACCESS_CHANGED
from freecell_server.players.player import Player
from freecell_server.runtime.jobs.queue import LEASE_MS
from freecell_server.store.keys import friends as keys
from freecell_server.store.keys.games import open_games

PRIVACY_JOB = "announce-privacy"


async def hint(arena: Arena, *player_ids: str) -> None:
    """Have these players' lists and notices read again."""
    await asyncio.gather(*(arena.store.publish(keys.channel(id_), b"") for id_ in player_ids))


async def announce_member(arena: Arena, member: Player) -> None:
    await hint(arena, *await friend_ids(arena, member.id))


async def reconsider_watchers(arena: Arena, player_id: str) -> None:
    player = await arena.players.get(player_id)
    for owner_id in player.ids if player else ():
        game_ids = await arena.store.call("HKEYS", open_games(owner_id))
        await asyncio.gather(
            *map(arena.games.access_changed, game_ids),
            *(arena.store.publish(keys.audience(id_), ACCESS_CHANGED) for id_ in game_ids),
        )


async def set_privacy(arena: Arena, player_id: str, privacy: Privacy) -> None:
    await arena.jobs.schedule(PRIVACY_JOB, player_id, arena.clock.now() + LEASE_MS)
    await arena.store.call("SET", keys.privacy(player_id), privacy)
    await announce_privacy(arena, player_id)


async def announce_privacy(arena: Arena, player_id: str) -> None:
    await reconsider_watchers(arena, player_id)
    await hint(arena, player_id, *await friend_ids(arena, player_id))
