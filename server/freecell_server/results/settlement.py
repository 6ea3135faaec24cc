"""Settling a finished game. The append that ends it queues this; any process may run it."""

from functools import partial

from freecell_server.arena import Arena
from freecell_server.games.result import Result
from freecell_server.games.storage import SETTLE_JOB
from freecell_server.games.stored import OpenGame


def install(arena: Arena) -> None:
    arena.jobs.on(SETTLE_JOB, partial(settle, arena))


async def result_of(arena: Arena, game_id: str) -> Result | None:
    """None if the game is not over, or if it or its player is gone."""
    game = await arena.games.find(game_id)
    if isinstance(game, OpenGame) and game.over:
        await game.replay()
    player = await arena.players.get(game.record.player) if game and game.over else None
    if game is None or player is None:
        return None
    return Result(game, player, await arena.archive.standing(game.record))


async def settle_again(arena: Arena, game_id: str) -> None:
    """Queue a result's projection anew, as after a change to its player."""
    await arena.jobs.schedule(SETTLE_JOB, game_id)


async def settle(arena: Arena, game_id: str) -> None:
    """Judge and archive the game if that is still to do, then run the projections."""
    result = await result_of(arena, game_id)
    while result and isinstance(result.game, OpenGame):
        standing = None
        for judge in arena.hooks.judges:
            standing = standing or await judge(result)
        await arena.archive.add(result.game, standing)
        result = await result_of(arena, game_id)
    while result:
        for project in arena.hooks.projections:
            await project(result)
        # Another process may have projected a newer standing meanwhile, and been overwritten.
        latest = await result_of(arena, game_id)
        result = None if latest and latest.stands_as(result) else latest
