"""A player's friends when the player is merged, deleted or asks for their data."""

from typing import get_args

from freecell_protocol.friends import Privacy
from freecell_server.access.friendship_rules import MOST, MOST_BLOCKED
from freecell_server.access.friendships import blocked_ids, stored_tie, stored_ties
from freecell_server.access.privacy import privacy_of
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.social.friends.announcing import set_privacy
from freecell_server.social.friends.changing import add_block, add_tie, end_tie
from freecell_server.social.friends.roster import by_name, having
from freecell_server.store.keys import friends as keys


async def carry_over(arena: Arena, guest: Player, account: Player) -> None:
    """As much as there is room for. The stricter privacy holds, since it now covers both."""
    both = [await privacy_of(arena, guest.id), await privacy_of(arena, account.id)]
    if (stricter := max(both, key=get_args(Privacy).index)) != both[1]:
        await set_privacy(arena, account.id, stricter)

    for other_id in await blocked_ids(arena, guest.id):
        has_room = await arena.store.call("SCARD", keys.blocked(account.id)) < MOST_BLOCKED
        if has_room and other_id not in account.ids:
            await add_block(arena, account.id, other_id)

    for other_id in await stored_ties(arena, guest.id):
        tie = await stored_tie(arena, guest.id, other_id)
        if tie == "none" or other_id in account.ids:
            continue
        if len(having(await stored_ties(arena, account.id), tie)) < MOST[tie]:
            await add_tie(arena, account.id, other_id, tie)


async def erase(arena: Arena, player: Player) -> None:
    for other_id in await stored_ties(arena, player.id):
        await end_tie(arena, player.id, other_id)
    kept = (keys.blocked, keys.privacy, keys.link, keys.challenges)
    await arena.store.call("DEL", *(key(player.id) for key in kept))


async def export(arena: Arena, player: Player) -> dict[str, object]:
    ties = await stored_ties(arena, player.id)
    lists = {
        "friends": having(ties, "friend"),
        "incoming": having(ties, "incoming"),
        "outgoing": having(ties, "outgoing"),
        "blocked": await blocked_ids(arena, player.id),
    }
    names = {kind: [one.name for one in await by_name(arena, ids)] for kind, ids in lists.items()}
    return {**names, "privacy": await privacy_of(arena, player.id)}
