"""Requests, routes and hooks."""

from functools import partial

from freecell_protocol.friends import GetLive, UnwatchAnyLive, WatchAnyLive
from freecell_server.arena import Arena
from freecell_server.social.presence import live
from freecell_server.social.presence.register import Register


def install(arena: Arena) -> None:
    register = Register(arena)
    arena.hooks.starting.append(register.start)
    arena.hooks.greeted.append(register.greeted)
    arena.hooks.subscriber_changed.append(register.subscriber_changed)
    arena.requests.on(GetLive, partial(live.get_live, arena))
    arena.requests.on(WatchAnyLive, partial(live.watch_any, arena))
    arena.requests.on(UnwatchAnyLive, live.unwatch_any)
    arena.routes.api["/api/live"] = partial(live.live_route, arena)
