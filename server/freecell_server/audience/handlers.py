"""Requests about a game's audience."""

from functools import partial

from freecell_protocol.errors import Forbidden
from freecell_protocol.friends import Audience, React, UnwatchAudience, WatchAudience
from freecell_protocol.races import Reaction
from freecell_protocol.session import Ok
from freecell_server.access.viewing import view_of
from freecell_server.arena import Arena
from freecell_server.audience.stands import TEND_SECONDS, Stands, interest_key
from freecell_server.store.keys import friends as keys
from freecell_server.store.keys.tags import SECOND_MS
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Session

REACTIONS = Allowance("reactions", 5, 10 * SECOND_MS, "That is enough reactions for now")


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
    player = session.player
    if player.banned:
        raise Forbidden("A banned player cannot send reactions")
    await arena.allowances.spend(REACTIONS, player.id)
    await view_of(arena, player, await arena.games.get(request.game))
    reaction = Reaction(player=player.id, name=player.name, reaction=request.reaction)
    await arena.store.publish(keys.audience(request.game), reaction.model_dump_json())
    return Ok()
