"""Taking hold of a game, as its player or as a watcher."""

from functools import partial

from freecell_server.access.viewing import owner_of, require_own, view_of
from freecell_server.arena import Arena
from freecell_server.games.table import Holder, Table
from freecell_server.transport.session import Session


async def hold_own(arena: Arena, session: Session, game_id: str) -> Holder:
    """The caller must send `holder.snapshot()`, if at all, before it awaits anything else."""
    async with arena.tables.open(game_id) as table:
        require_own(session.player, table.game.record)
        return await _hold(arena, session, table, spoil=False)


async def hold_to_watch(arena: Arena, session: Session, game_id: str, *, spoil: bool) -> Holder:
    async with arena.tables.open(game_id) as table:
        return await _hold(arena, session, table, spoil=spoil)


async def _hold(arena: Arena, session: Session, table: Table, *, spoil: bool) -> Holder:
    decide = partial(view_of, arena, session.player, table.game)
    view = await decide(spoil=spoil)
    owner = await owner_of(arena, table.game.record, session.player)
    return arena.tables.hold(table, session, owner, view, decide)
