"""The items of an inbox that still hold. Reading deletes the others."""

import asyncio
from functools import partial

from freecell_protocol.inbox import InboxItem
from freecell_server.access.friendships import is_blocked
from freecell_server.arena import Arena
from freecell_server.inbox import rules, storage
from freecell_server.inbox.rules import Item
from freecell_server.players.player import Player, info_of
from freecell_words import Text


async def items_of(arena: Arena, player: Player) -> list[InboxItem]:
    stored = (await storage.find(arena, player.id)).items
    shown = await asyncio.gather(*(_if_it_holds(arena, player, item) for item in stored))
    if over := [item for item, info in zip(stored, shown, strict=True) if info is None]:
        await storage.change(arena, player.id, partial(rules.without_items, over=over))
    return list(filter(None, shown))


async def find_item(arena: Arena, player: Player, item_id: str) -> InboxItem | None:
    item = (await storage.find(arena, player.id)).find(item_id)
    return await _if_it_holds(arena, player, item) if item else None


async def _if_it_holds(arena: Arena, player: Player, item: Item) -> InboxItem | None:
    if item.until_ms is not None and item.until_ms <= arena.clock.now():
        return None
    text, other = item.text, None
    if item.about:
        other = await arena.players.get(item.about)
        if not other or other.banned or other.id == player.id:
            return None
        if await is_blocked(arena, player, other):
            return None
        text = Text(text.key, text.args | {"name": other.name})
    info = InboxItem(
        id=item.id,
        kind=item.kind,
        subject=item.subject,
        link=item.link,
        at_ms=item.at_ms,
        read=item.read,
        message=str(text),
        message_text=text,
        player=info_of(other) if other else None,
        until_ms=item.until_ms,
    )
    check = arena.hooks.inbox_checks.get(item.kind)
    return info if check is None or await check.holds(player, info) else None
