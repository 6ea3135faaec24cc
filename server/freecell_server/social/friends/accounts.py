"""A player's friends when the player is merged, deleted or asks for their data."""

from typing import get_args

from freecell_protocol.friends import Privacy
from freecell_server.access.friendship_rules import MOST, MOST_BLOCKED
from freecell_server.access.friendships import (
    blocked_ids,
    delete_blocks,
    stored_friendship,
    stored_friendships,
)
from freecell_server.access.privacy import chosen_privacy, delete_privacy, privacy_of
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.social.friends import storage
from freecell_server.social.friends.changing import (
    add_block,
    add_friendship,
    end_friendship,
    set_privacy,
)
from freecell_server.social.friends.friend_list import by_name, having


async def carry_over(arena: Arena, guest: Player, account: Player) -> None:
    """Carries over as much as there is room for. Of two chosen privacies, the stricter holds."""
    both = [await chosen_privacy(arena, guest.id), await chosen_privacy(arena, account.id)]
    stricter = max(filter(None, both), key=get_args(Privacy).index, default=None)
    if stricter and stricter != both[1]:
        await set_privacy(arena, account.id, stricter)

    blocked = set(await blocked_ids(arena, account.id))
    for other_id in await blocked_ids(arena, guest.id):
        if len(blocked) < MOST_BLOCKED and other_id not in account.ids:
            await add_block(arena, account.id, other_id)
            blocked.add(other_id)

    for other_id in await stored_friendships(arena, guest.id):
        friendship = await stored_friendship(arena, guest.id, other_id)
        if friendship == "none" or other_id in account.ids:
            continue
        if len(having(await stored_friendships(arena, account.id), friendship)) < MOST[friendship]:
            await add_friendship(arena, account.id, other_id, friendship)


async def erase(arena: Arena, player: Player) -> None:
    for other_id in await stored_friendships(arena, player.id):
        await end_friendship(arena, player.id, other_id)
    await delete_blocks(arena, player.id, await blocked_ids(arena, player.id))
    await delete_privacy(arena, player.id)
    await storage.erase(arena, player.id)


async def export(arena: Arena, player: Player) -> dict[str, object]:
    friendships = await stored_friendships(arena, player.id)
    lists = {
        "friends": having(friendships, "friend"),
        "incoming": having(friendships, "incoming"),
        "outgoing": having(friendships, "outgoing"),
        "blocked": await blocked_ids(arena, player.id),
    }
    names = {kind: [one.name for one in await by_name(arena, ids)] for kind, ids in lists.items()}
    return {**names, "privacy": await privacy_of(arena, player.id)}
