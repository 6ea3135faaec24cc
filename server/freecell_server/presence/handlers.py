"""Requests, routes and loops."""

from functools import partial

from freecell_protocol.friends import Follow, GetLive, Unfollow
from freecell_server.arena import Arena
from freecell_server.presence.bulletins import TEND_SECONDS, Bulletins
from freecell_server.presence.following import follow, unfollow
from freecell_server.presence.live import LiveList
from freecell_server.presence.register import RENEW_SECONDS, Register


def install(arena: Arena, bulletins: Bulletins) -> None:
    register, live = Register(arena), LiveList(arena)

    async def start() -> None:
        arena.tasks.every(RENEW_SECONDS, register.renew)
        arena.tasks.every(TEND_SECONDS, bulletins.tend)

    arena.hooks.starting.append(start)
    arena.hooks.greeted.append(register.greeted)
    arena.hooks.hold_changed.append(register.hold_changed)
    arena.requests.on(Follow, partial(follow, arena, bulletins))
    arena.requests.on(Unfollow, unfollow)
    arena.requests.on(GetLive, live.get)
    arena.routes.api["/api/live"] = live.route
