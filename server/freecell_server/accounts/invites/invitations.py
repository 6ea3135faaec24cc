"""Invite links in Redis. A code is stored only as a hash."""

import asyncio
from pathlib import Path

from freecell_protocol.players import Invite
from freecell_server.access.members import member_ids
from freecell_server.players.codes import new_code
from freecell_server.runtime.clock import Clock
from freecell_server.store import Script, Store
from freecell_server.store.keys import players as keys

CREATE, USE = (Script(Path(__file__).with_name(f"{name}.lua")) for name in ("create", "use"))

#: For the link that a new server prints, which its operator passes on to the whole group.
FIRST_INVITE_USES = 25


async def create_invite(store: Store, now_ms: int, uses: int, by: str | None = None) -> Invite:
    """`by` is the member who makes it, or nobody for the operator."""
    code, lifetime_ms = new_code(), keys.INVITE_LIFETIME_MS
    if by:
        listed = store.call("SADD", keys.invites(by), keys.invite(code))
        await asyncio.gather(listed, store.call("PEXPIRE", keys.invites(by), lifetime_ms))
    await store.run(CREATE, [keys.invite(code)], [uses, now_ms + lifetime_ms, lifetime_ms])
    return Invite(code=code, uses=uses, expires_ms=now_ms + lifetime_ms)


async def first_invite(store: Store) -> str | None:
    """A code to print at the start, for as long as the server has no member."""
    if await member_ids(store, limit=1):
        return None
    clock = Clock()
    await clock.follow(store)
    return (await create_invite(store, clock.now(), FIRST_INVITE_USES)).code


async def use_invite(store: Store, code: str, now_ms: int, player_id: str | None = None) -> bool:
    """Take a place for a player, once however often they ask. Without one, only look."""
    arguments: list[str | int] = [now_ms, player_id] if player_id else [now_ms]
    return bool(await store.run(USE, [keys.invite(code)], arguments))


async def revoke_invites(store: Store, player_id: str) -> None:
    if made := await store.call("SMEMBERS", keys.invites(player_id)):
        await asyncio.gather(*(store.call("DEL", invite) for invite in made))
        await store.call("SREM", keys.invites(player_id), *made)
