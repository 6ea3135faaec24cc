"""Who is whose friend, and who has blocked whom, in Redis. `social/friends` makes the changes."""

import asyncio
from collections.abc import Iterable
from pathlib import Path

from cachetools import LRUCache

from freecell_server.access.friendship_rules import Friendship, mirror
from freecell_server.access.members import member_ids
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.runtime.jobs.queue import LEASE_MS
from freecell_server.store import Script
from freecell_server.store.keys import friends as keys
from freecell_server.store.keys.shared import jobs
from freecell_server.store.replies import paired

SET_FRIENDSHIP = Script(Path(__file__).with_name("set_friendship.lua"))

#: Of an invite-only server's members, the earliest so many are in lists and on friends' boards.
MOST_MEMBERS = 500
_MOST_LISTS_KNOWN = 20_000


async def stored_friendships(arena: Arena, player_id: str) -> dict[str, Friendship]:
    fields = await arena.store.call("HGETALL", keys.friendships(player_id))
    return paired(fields)


async def stored_friendship(arena: Arena, player_id: str, other_id: str) -> Friendship:
    if other_id < player_id:
        return mirror(await stored_friendship(arena, other_id, player_id))
    friendship: Friendship = (
        await arena.store.call("HGET", keys.friendships(player_id), other_id) or "none"
    )
    return friendship


async def friendships_of(arena: Arena, player_id: str) -> dict[str, Friendship]:
    """On an invite-only server every other member is a friend, unless the player blocks them."""
    if not arena.settings.invite_only:
        return await stored_friendships(arena, player_id)
    left_out = {player_id, *await blocked_ids(arena, player_id)}
    members = await member_ids(arena.store, MOST_MEMBERS)
    return {id_: "friend" for id_ in members if id_ not in left_out}


async def friendship_between(arena: Arena, player: Player, other: Player) -> Friendship:
    if await is_blocked(arena, player, other):
        return "none"
    return (
        "friend"
        if arena.settings.invite_only
        else await stored_friendship(arena, player.id, other.id)
    )


async def friend_ids(arena: Arena, player_id: str) -> list[str]:
    return [
        id_
        for id_, friendship in (await friendships_of(arena, player_id)).items()
        if friendship == "friend"
    ]


async def blocked_ids(arena: Arena, player_id: str) -> list[str]:
    ids: list[str] = await arena.store.call("SMEMBERS", keys.blocked(player_id))
    return ids


async def blocks(arena: Arena, player: Player, other: Player) -> bool:
    """A block of a guest goes on against the account that the guest is merged into."""
    return any(await arena.store.call("SMISMEMBER", keys.blocked(player.id), *other.ids))


async def is_blocked(arena: Arena, player: Player, other: Player) -> bool:
    """Whether either blocks the other."""
    return await blocks(arena, player, other) or await blocks(arena, other, player)


async def replace_friendship(
    arena: Arena, low_id: str, high_id: str, before: Friendship, after: Friendship, job: str
) -> bool:
    """Change the lower id's entry if it is still `before`, and queue `job` in the same step."""
    names = [keys.friendships(low_id), jobs(low_id[0])]
    arguments = (high_id, before, after, job, arena.clock.now() + LEASE_MS)
    return bool(await arena.store.run(SET_FRIENDSHIP, names, arguments))


async def write_mirror(arena: Arena, low_id: str, high_id: str, friendship: Friendship) -> None:
    """Make the higher id's entry agree with the lower id's, which is `friendship`."""
    if friendship == "none":
        await arena.store.call("HDEL", keys.friendships(high_id), low_id)
    else:
        await arena.store.call("HSET", keys.friendships(high_id), low_id, mirror(friendship))


async def store_block(arena: Arena, player_id: str, other_id: str) -> None:
    await arena.store.call("SADD", keys.blocked(player_id), other_id)
    await arena.store.publish(keys.BLOCKS_CHANGED, player_id)


async def delete_blocks(arena: Arena, player_id: str, other_ids: Iterable[str]) -> None:
    if ids := list(other_ids):
        await arena.store.call("SREM", keys.blocked(player_id), *ids)
        await arena.store.publish(keys.BLOCKS_CHANGED, player_id)


class BlockLists:
    """Whom players have blocked, remembered by this process until it hears of a change."""

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._known: LRUCache[str, frozenset[str]] = LRUCache(_MOST_LISTS_KNOWN)
        self._changes = 0
        self._subscription = arena.store.subscribe(keys.BLOCKS_CHANGED, self._forget)

    async def of(self, player_ids: set[str]) -> dict[str, frozenset[str]]:
        await self._subscription.ready()
        lists = {id_: self._known[id_] for id_ in player_ids if id_ in self._known}
        missing, changes = [*player_ids.difference(lists)], self._changes
        read = await asyncio.gather(*(blocked_ids(self._arena, id_) for id_ in missing))
        found = dict(zip(missing, map(frozenset, read), strict=True))
        if changes == self._changes:  # or else what was read may be out of date already
            self._known.update(found)
        return lists | found

    def _forget(self, player_id: bytes | None) -> None:
        self._changes += 1
        if player_id is None:
            self._known.clear()
        else:
            self._known.pop(player_id.decode(), None)
