"""Inboxes in Redis."""

from collections.abc import Callable
from pathlib import Path

from freecell_server.arena import Arena
from freecell_server.inbox.rules import StoredInbox
from freecell_server.store import Script
from freecell_server.store.keys import inbox as keys

SAVE = Script(Path(__file__).with_name("save.lua"))


async def find(arena: Arena, player_id: str) -> StoredInbox:
    stored = await arena.store.call("GET", keys.inbox(player_id))
    return StoredInbox.model_validate_json(stored or "{}")


async def change(arena: Arena, player_id: str, rule: Callable[[StoredInbox], StoredInbox]) -> None:
    key = keys.inbox(player_id)
    while True:
        stored = await arena.store.call("GET", key) or ""
        before = StoredInbox.model_validate_json(stored or "{}")
        if (after := rule(before)) == before:
            return None
        if await arena.store.run(SAVE, [key], [stored, after.model_dump_json()]):
            return await announce(arena, player_id)


async def announce(arena: Arena, player_id: str) -> None:
    await arena.store.publish(keys.channel(player_id), b"")


async def delete(arena: Arena, player_id: str) -> None:
    await arena.store.call("DEL", keys.inbox(player_id))
