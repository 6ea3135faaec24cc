"""Requests about a game's audience."""

from functools import partial

from freecell_protocol import Message
from freecell_protocol.friends import React, UnwatchAudience, WatchAudience
from freecell_protocol.session import Ok
from freecell_server.access.viewing import view_of
from freecell_server.arena import Arena
from freecell_server.play.reactions import send_reaction
from freecell_server.social.audience.feed import AudienceFeed, interest_key
from freecell_server.social.presence.storage import audience_channel
from freecell_server.transport.feeds import Subscriber
from freecell_server.transport.session import Session


def install(arena: Arena) -> None:
    arena.requests.on(WatchAudience, partial(watch, arena))
    arena.requests.on(UnwatchAudience, unwatch)
    arena.requests.on(React, partial(react, arena))


async def watch(arena: Arena, session: Session, request: WatchAudience) -> Message:
    await view_of(arena, session.player, await arena.games.get(request.game))
    feed = arena.feeds.open(AudienceFeed, arena, request.game)
    return await feed.subscribe(Subscriber(feed, session, interest_key(request.game), None))


async def unwatch(session: Session, request: UnwatchAudience) -> Ok:
    session.drop(interest_key(request.game))
    return Ok()


async def react(arena: Arena, session: Session, request: React) -> Ok:
    await view_of(arena, session.player, await arena.games.get(request.game))
    await send_reaction(arena, session.player, audience_channel(request.game), request.reaction)
    return Ok()
