"""Requests about a game's audience."""

from functools import partial

from freecell_protocol.friends import Audience, React, UnwatchAudience, WatchAudience
from freecell_protocol.session import Ok
from freecell_server.access.viewing import view_of
from freecell_server.arena import Arena
from freecell_server.play.reactions import send_reaction
from freecell_server.social.audience.stands import TEND_SECONDS, Stands, interest_key
from freecell_server.store.keys import friends as keys
from freecell_server.transport.session import Session


def install(arena: Arena) -> None:
    stands = Stands(arena)

    async def start() -> None:
        arena.tasks.every(TEND_SECONDS, stands.tend)

    arena.hooks.starting.append(start)
    arena.requests.on(WatchAudience, partial(watch, arena, stands))
    arena.requests.on(UnwatchAudience, unwatch)
    arena.requests.on(React, partial(react, arena))


async def watch(arena: Arena, stands: Stands, session: Session, request: WatchAudience) -> Audience:
    await view_of(arena, session.player, await arena.games.get(request.game))
    return await stands.seat(session, request.game)


async def unwatch(session: Session, request: UnwatchAudience) -> Ok:
    session.drop(interest_key(request.game))
    return Ok()


async def react(arena: Arena, session: Session, request: React) -> Ok:
    await view_of(arena, session.player, await arena.games.get(request.game))
    await send_reaction(arena, session.player, keys.audience(request.game), request.reaction)
    return Ok()
