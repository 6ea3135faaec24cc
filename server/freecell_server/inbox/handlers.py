"""Requests and hooks."""

from functools import partial

from freecell_protocol import Message
from freecell_protocol import inbox as protocol
from freecell_protocol.inbox import Inbox
from freecell_protocol.session import Ok
from freecell_server.arena import Arena
from freecell_server.inbox import rules, storage
from freecell_server.inbox.feed import InboxFeed
from freecell_server.inbox.reading import items_of
from freecell_server.players.player import Player
from freecell_server.transport.feeds import Subscriber
from freecell_server.transport.session import Session

_INTEREST = "inbox"


def install(arena: Arena) -> None:
    arena.requests.on(protocol.GetInbox, partial(get_inbox, arena))
    arena.requests.on(protocol.WatchInbox, partial(watch, arena))
    arena.requests.on(protocol.UnwatchInbox, unwatch)
    arena.requests.on(protocol.ReadInbox, partial(mark_read, arena))
    arena.hooks.watching_changed.append(partial(storage.announce, arena))
    arena.hooks.player_merged.append(partial(carry_over, arena))
    arena.hooks.player_erased.append(lambda player: storage.delete(arena, player.id))
    arena.hooks.exports["inbox"] = partial(export, arena)


async def get_inbox(arena: Arena, session: Session, request: protocol.GetInbox) -> Inbox:
    return Inbox(items=await items_of(arena, session.player))


async def watch(arena: Arena, session: Session, request: protocol.WatchInbox) -> Message:
    feed = arena.feeds.open(InboxFeed, arena, session.player.id)
    return await feed.subscribe(Subscriber(feed, session, _INTEREST, None))


async def unwatch(session: Session, request: protocol.UnwatchInbox) -> Ok:
    session.drop(_INTEREST)
    return Ok()


async def mark_read(arena: Arena, session: Session, request: protocol.ReadInbox) -> Inbox:
    await storage.change(arena, session.player.id, partial(rules.marked_read, ids=request.items))
    return Inbox(items=await items_of(arena, session.player))


async def carry_over(arena: Arena, guest: Player, account: Player) -> None:
    for item in (await storage.find(arena, guest.id)).items:
        await storage.change(arena, account.id, partial(rules.with_item, item=item))


async def export(arena: Arena, player: Player) -> list[dict[str, object]]:
    shown = {"kind", "message", "link", "at_ms", "read"}
    return [item.model_dump(include=shown) for item in await items_of(arena, player)]
