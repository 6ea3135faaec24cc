"""The `rivals` request, and the upkeep of each player's record against them."""

from functools import partial

from freecell_protocol.rivals import GetRivals, Rival, Rivals
from freecell_server.arena import Arena
from freecell_server.contests.rivals.manners import MANNERS
from freecell_server.players.rivals import RIVALS
from freecell_server.results import rival_record
from freecell_server.transport.session import Session


def install(arena: Arena) -> None:
    arena.requests.on(GetRivals, partial(get_rivals, arena))
    arena.hooks.projections.append(partial(rival_record.project, arena))
    arena.hooks.player_merged.append(partial(rival_record.carry_over, arena))
    arena.hooks.player_erased.append(partial(rival_record.erase, arena))
    arena.hooks.exports["rivals"] = partial(rival_record.export, arena)


async def get_rivals(arena: Arena, session: Session, request: GetRivals) -> Rivals:
    player = await arena.players.require(request.player) if request.player else session.player
    records = await rival_record.records_of(arena, player.id, request.variant)
    return Rivals(
        rivals=[
            Rival(
                strength=strength,
                player=RIVALS[strength].id,
                name=RIVALS[strength].name,
                emblem=manner.emblem,
                manner=str(manner.description()),
                manner_text=manner.description(),
                usual_ms=1000 * manner.seconds,
                **records[strength]._asdict(),
            )
            for strength, manner in MANNERS.items()
        ]
    )
