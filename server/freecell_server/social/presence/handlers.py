"""Requests, routes and loops."""

from freecell_protocol.friends import GetLive
from freecell_server.arena import Arena
from freecell_server.social.presence.bulletins import TEND_SECONDS, Bulletins
from freecell_server.social.presence.live import LiveList
from freecell_server.social.presence.register import RENEW_SECONDS, Register


def install(arena: Arena) -> None:
    register, live, bulletins = Register(arena), LiveList(arena), arena.part(Bulletins)

    async def start() -> None:
        arena.tasks.every(RENEW_SECONDS, register.renew)
        arena.tasks.every(TEND_SECONDS, bulletins.tend)

    arena.hooks.starting.append(start)
    arena.hooks.greeted.append(register.greeted)
    arena.hooks.hold_changed.append(register.hold_changed)
    arena.requests.on(GetLive, live.get)
    arena.routes.api["/api/live"] = live.route
