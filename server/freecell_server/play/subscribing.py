"""Subscribing to a game, as its player or as a watcher."""

from functools import partial

from freecell_server.access.viewing import owner_of, require_own, view_of
from freecell_server.arena import Arena
from freecell_server.games.table import GameSubscriber, Table
from freecell_server.transport.session import Session


async def subscribe_as_player(arena: Arena, session: Session, game_id: str) -> GameSubscriber:
    """The caller must send `subscriber.snapshot()`, if at all, before it awaits anything else."""
    async with arena.tables.open(game_id) as table:
        require_own(session.player, table.game.record)
        return await _subscribe(arena, session, table, spoil=False)


async def subscribe_as_watcher(
    arena: Arena, session: Session, game_id: str, *, spoil: bool
) -> GameSubscriber:
    async with arena.tables.open(game_id) as table:
        return await _subscribe(arena, session, table, spoil=spoil)


async def _subscribe(
    arena: Arena, session: Session, table: Table, *, spoil: bool
) -> GameSubscriber:
    decide = partial(view_of, arena, session.player, table.game)
    view = await decide(spoil=spoil)
    owner = await owner_of(arena, table.game.record, session.player)
    return arena.tables.subscribe(table, session, owner, view, decide)
