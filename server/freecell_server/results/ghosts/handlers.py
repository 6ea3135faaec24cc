"""The requests for ghosts."""

from functools import partial

from freecell_protocol.ghosts import GetGhostDeal, GetGhosts, GhostDeal, Ghosts
from freecell_server.access.viewing import require_own
from freecell_server.arena import Arena
from freecell_server.results.ghosts.choosing import ghosts_on, opponents_in
from freecell_server.results.ghosts.deals import ghost_deal, remember_deal
from freecell_server.results.leaderboards.boards import BoardId
from freecell_server.transport.session import Later, Session


def install(arena: Arena) -> None:
    arena.requests.on(GetGhosts, partial(get_ghosts, arena))
    arena.requests.on(GetGhostDeal, partial(get_ghost_deal, arena))
    arena.hooks.projections.append(partial(remember_deal, arena))


async def get_ghosts(arena: Arena, session: Session, request: GetGhosts) -> Later:
    """Answered later, so that the game's first moves do not wait behind it."""
    player = session.player

    async def answer() -> Ghosts:
        record = (await arena.games.get(request.game)).record
        require_own(player, record)
        board = BoardId.of_game(record)
        ghosts = ghosts_on(arena, player, board) if board else opponents_in(arena, player, record)
        return Ghosts(game=record.id, ghosts=await ghosts)

    return Later(answer())


async def get_ghost_deal(arena: Arena, session: Session, request: GetGhostDeal) -> GhostDeal:
    return GhostDeal(deal=await ghost_deal(arena, session.player, request.variant))
