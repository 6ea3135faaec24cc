"""Who belongs to an invite-only server."""

from freecell_server.players.player import Player
from freecell_server.settings import Settings
from freecell_server.store import Store
from freecell_server.store.keys.players import MEMBERS


async def is_member(store: Store, settings: Settings, player: Player) -> bool:
    """On an open server everyone is. On an invite-only one, a ban shuts a member out."""
    if not settings.invite_only:
        return True
    return not player.banned and await store.call("ZSCORE", MEMBERS, player.id) is not None


async def member_ids(store: Store, limit: int) -> list[str]:
    """The earliest members first. Those who are banned stay listed."""
    ids: list[str] = await store.call("ZRANGE", MEMBERS, 0, limit - 1)
    return ids


async def add_member(store: Store, player_id: str, now_ms: int) -> None:
    await store.call("ZADD", MEMBERS, "NX", now_ms, player_id)


async def carry_membership(store: Store, guest: Player, account: Player) -> None:
    if joined_ms := await store.call("ZSCORE", MEMBERS, guest.id):
        await add_member(store, account.id, int(float(joined_ms)))


async def remove_member(store: Store, player_id: str) -> None:
    await store.call("ZREM", MEMBERS, player_id)
