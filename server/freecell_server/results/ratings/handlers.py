"""The `rating` request, and what becomes of a rating when its player is merged or deleted."""

from functools import partial

from freecell_engine import VARIANTS
from freecell_protocol.races import GetRating, Rating
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.results.ratings import ledger
from freecell_server.transport.session import Session


def install(arena: Arena) -> None:
    arena.requests.on(GetRating, partial(get_rating, arena))
    arena.hooks.player_merged.append(partial(carry_over, arena))
    arena.hooks.player_erased.append(partial(ledger.erase, arena))
    arena.hooks.exports["ratings"] = partial(ledger.export, arena)


async def get_rating(arena: Arena, session: Session, request: GetRating) -> Rating:
    skill = await ledger.skill_of(arena, session.player.id, request.variant)
    return Rating(variant=request.variant, rating=skill.rating, races=skill.races)


async def carry_over(arena: Arena, guest: Player, account: Player) -> None:
    for variant in VARIANTS:
        if (await ledger.skill_of(arena, guest.id, variant)).races:
            await ledger.inherit(arena, account.id, guest.id, variant)
            for changed in arena.hooks.rating_changed:
                await changed(account.id, variant)
