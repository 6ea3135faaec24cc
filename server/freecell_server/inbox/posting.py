"""Posting and withdrawing items. Each call is safe to repeat."""

import asyncio
from functools import partial

from freecell_server.access.friendships import is_blocked
from freecell_server.arena import Arena
from freecell_server.inbox import rules, storage
from freecell_server.inbox.rules import Item, StoredInbox
from freecell_server.players.player import Player
from freecell_words import Text


async def post(
    arena: Arena,
    player_id: str,
    kind: str,
    subject: str,
    text: Text,
    link: str,
    *,
    about: Player | None = None,
    at_ms: int | None = None,
    until_ms: int | None = None,
) -> None:
    """A player has one item for each `kind` and `subject`. Posting it again only rewords it.

    `about` is the other player whom it concerns. The text's `name` is theirs, and is not stored.
    The item goes when either blocks the other, or that player is banned or deleted.

    Give `at_ms`, when it happened, for what may be posted again long after, as by a projection.
    """
    player = await arena.players.get(player_id)
    if player is None or (about and await is_blocked(arena, player, about)):
        return
    if about:
        text = Text(text.key, {name: value for name, value in text.args.items() if name != "name"})
    item = Item(
        kind=kind,
        subject=subject,
        link=link,
        text=text,
        about=about.id if about else None,
        at_ms=at_ms or arena.clock.now(),
        until_ms=until_ms,
    )
    is_new = False

    def added(before: StoredInbox) -> StoredInbox:
        nonlocal is_new
        after = rules.with_item(before, item)
        is_new = not before.find(item.id) and after.find(item.id) is not None
        return after

    await storage.change(arena, player.id, added)
    if is_new:
        for posted in arena.hooks.inbox_posted:
            await posted(player, item.id)


async def withdraw(arena: Arena, player_id: str, kind: str, subject: str) -> None:
    """Take an item away. If it is posted afterwards, it is new and unread."""
    if player := await arena.players.get(player_id):
        ids = [rules.item_id(kind, subject)]
        await storage.change(arena, player.id, partial(rules.without, ids=ids))


async def recheck(arena: Arena, *player_ids: str) -> None:
    """Have these players' open inboxes run `hooks.inbox_checks` now."""
    await asyncio.gather(*(storage.announce(arena, id_) for id_ in player_ids))
