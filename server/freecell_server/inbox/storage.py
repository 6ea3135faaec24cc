"""Inboxes in Redis."""

from collections.abc import Callable

from freecell_server.arena import Arena
from freecell_server.inbox.rules import StoredInbox
from freecell_server.store.keys import inbox as keys

_EMPTY = StoredInbox()


async def find(arena: Arena, player_id: str) -> StoredInbox:
    return await arena.records.find(keys.inbox(player_id), StoredInbox) or _EMPTY


async def change(arena: Arena, player_id: str, rule: Callable[[StoredInbox], StoredInbox]) -> None:
    def changed(before: StoredInbox | None) -> StoredInbox | None:
        after = rule(before or _EMPTY)
        return None if after == _EMPTY and before is None else after

    news = keys.channel(player_id), b""
    await arena.records.update(keys.inbox(player_id), StoredInbox, changed, news=news)


async def announce(arena: Arena, player_id: str) -> None:
    await arena.store.publish(keys.channel(player_id), b"")


async def delete(arena: Arena, player_id: str) -> None:
    await arena.store.call("DEL", keys.inbox(player_id))
