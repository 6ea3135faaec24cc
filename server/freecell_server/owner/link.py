"""The link by which a server gets its first owner. Only whoever sees its output has the code."""

import asyncio

from freecell_protocol.errors import NotFound
from freecell_server.fair_play.storage import listed_moderators
from freecell_server.players import codes
from freecell_server.runtime.clock import Clock
from freecell_server.store import Store
from freecell_server.store.keys.owner import OWNER_LINK, OWNER_LINK_LIFETIME_MS
from freecell_server.store.keys.players import player
from freecell_words import Phrase

_SPENT = Phrase(
    "owner.link_spent",
    "This link has been used or has expired. A server with no owner prints a new one at each start",
)


async def has_owner(store: Store) -> bool:
    asked = (store.call("HEXISTS", player(id_), "owner") for id_ in await listed_moderators(store))
    return any(await asyncio.gather(*asked))


async def new_owner_code(store: Store) -> str | None:
    """End the last link, and make another unless the server has a moderator."""
    await end_link(store)
    if await listed_moderators(store):
        return None
    clock, code = Clock(), codes.new_code()
    await clock.follow(store)
    await put_link(store, code, clock.now() + OWNER_LINK_LIFETIME_MS)
    return code


async def check_link(store: Store, code: str, now_ms: int) -> int:
    """Returns when it expires."""
    expires_ms = int(await store.call("HGET", OWNER_LINK, codes.digest(code)) or 0)
    if now_ms >= expires_ms or await listed_moderators(store):
        raise NotFound(_SPENT())
    return expires_ms


async def take_link(store: Store, code: str, now_ms: int) -> int:
    """As `check_link`, but only one caller succeeds."""
    expires_ms = await check_link(store, code, now_ms)
    if not await store.call("HDEL", OWNER_LINK, codes.digest(code)):
        raise NotFound(_SPENT())
    return expires_ms


async def put_link(store: Store, code: str, expires_ms: int) -> None:
    """Unless a later start has made another."""
    if not await store.call("EXISTS", OWNER_LINK):
        await asyncio.gather(
            store.call("HSET", OWNER_LINK, codes.digest(code), expires_ms),
            store.call("PEXPIRE", OWNER_LINK, OWNER_LINK_LIFETIME_MS),
        )


async def end_link(store: Store) -> None:
    await store.call("DEL", OWNER_LINK)
