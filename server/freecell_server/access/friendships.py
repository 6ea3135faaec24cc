"""Reading who is whose friend, and who has blocked whom."""

from freecell_server.access.friendship_rules import Tie, mirror
from freecell_server.access.members import member_ids
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.store.keys import friends as keys
from freecell_server.store.replies import paired

#: Of an invite-only server's members, the earliest so many are in lists and on friends' boards.
MOST_MEMBERS = 500


async def stored_ties(arena: Arena, player_id: str) -> dict[str, Tie]:
    fields = await arena.store.call("HGETALL", keys.ties(player_id))
    return paired(fields)


async def stored_tie(arena: Arena, player_id: str, other_id: str) -> Tie:
    if other_id < player_id:
        return mirror(await stored_tie(arena, other_id, player_id))
    tie: Tie = await arena.store.call("HGET", keys.ties(player_id), other_id) or "none"
    return tie


async def ties_of(arena: Arena, player_id: str) -> dict[str, Tie]:
    """On an invite-only server every other member is a friend, unless the player blocks them."""
    if not arena.settings.invite_only:
        return await stored_ties(arena, player_id)
    left_out = {player_id, *await blocked_ids(arena, player_id)}
    members = await member_ids(arena.store, MOST_MEMBERS)
    return {id_: "friend" for id_ in members if id_ not in left_out}


async def tie_between(arena: Arena, player: Player, other: Player) -> Tie:
    if await is_blocked(arena, player, other):
        return "none"
    return "friend" if arena.settings.invite_only else await stored_tie(arena, player.id, other.id)


async def friend_ids(arena: Arena, player_id: str) -> list[str]:
    return [id_ for id_, tie in (await ties_of(arena, player_id)).items() if tie == "friend"]


async def blocked_ids(arena: Arena, player_id: str) -> list[str]:
    ids: list[str] = await arena.store.call("SMEMBERS", keys.blocked(player_id))
    return ids


async def blocks(arena: Arena, player: Player, other: Player) -> bool:
    """A block of a guest goes on against the account that the guest is merged into."""
    return any(await arena.store.call("SMISMEMBER", keys.blocked(player.id), *other.ids))


async def is_blocked(arena: Arena, player: Player, other: Player) -> bool:
    """Whether either blocks the other."""
    return await blocks(arena, player, other) or await blocks(arena, other, player)
