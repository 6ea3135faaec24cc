"""Who may watch a player's games."""

from freecell_protocol.friends import Privacy
from freecell_server.access.clubs import are_clubmates
from freecell_server.access.friendships import blocks, friendship_between, is_blocked
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.store.keys import friends as keys


async def chosen_privacy(arena: Arena, player_id: str) -> Privacy | None:
    privacy: Privacy | None = await arena.store.call("GET", keys.privacy(player_id))
    return privacy


async def privacy_of(arena: Arena, player_id: str) -> Privacy:
    return await chosen_privacy(arena, player_id) or "link"


async def store_privacy(arena: Arena, player_id: str, privacy: Privacy) -> None:
    await arena.store.call("SET", keys.privacy(player_id), privacy)
    await arena.store.publish(keys.PRIVACY_CHANGED, player_id)


async def delete_privacy(arena: Arena, player_id: str) -> None:
    await arena.store.call("DEL", keys.privacy(player_id))


async def are_friends_or_clubmates(arena: Arena, player: Player, other: Player) -> bool:
    """Never while either blocks the other."""
    if await friendship_between(arena, player, other) == "friend":
        return True
    return await are_clubmates(arena, player, other) and not await is_blocked(arena, player, other)


async def may_watch(arena: Arena, viewer: Player | None, owner: Player) -> bool:
    if viewer and viewer.id == owner.id:
        return True
    match await privacy_of(arena, owner.id):
        case "everyone" | "link":
            return viewer is None or not await blocks(arena, owner, viewer)
        case "friends":
            return viewer is not None and await are_friends_or_clubmates(arena, owner, viewer)
        case _:
            return False


async def may_follow(arena: Arena, viewer: Player | None, owner: Player) -> bool:
    """Whether the viewer may be told that the owner is playing, and be led to the game."""
    if viewer and viewer.id == owner.id:
        return True
    if await privacy_of(arena, owner.id) == "link":
        return viewer is not None and await are_friends_or_clubmates(arena, owner, viewer)
    return await may_watch(arena, viewer, owner)
