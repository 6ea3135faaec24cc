"""Requests, routes and loops."""

from freecell_protocol.friends import GetLive
from freecell_server.arena import Arena
from freecell_server.social.presence.feed import POLL_SECONDS, PresencePoll
from freecell_server.social.presence.live import LiveList
from freecell_server.social.presence.register import RENEW_SECONDS, Register


def install(arena: Arena) -> None:
    register, live = Register(arena), LiveList(arena)

    async def start() -> None:
        arena.tasks.every(RENEW_SECONDS, register.renew)
        arena.tasks.every(POLL_SECONDS, arena.part(PresencePoll).poll)

    arena.hooks.starting.append(start)
    arena.hooks.greeted.append(register.greeted)
    arena.hooks.subscriber_changed.append(register.subscriber_changed)
    arena.requests.on(GetLive, live.get)
    arena.routes.api["/api/live"] = live.route
