"""Settling a finished game. The append that ends it queues this; any process may run it."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from freecell_server.arena import Arena
from freecell_server.games.record import GameRecord
from freecell_server.games.result import Result, Standing
from freecell_server.games.storage import SETTLE_JOB
from freecell_server.runtime.jobs.queue import job_name
from freecell_server.store import Script
from freecell_server.store.keys import games as keys
from freecell_server.store.keys.shared import jobs

ARCHIVE = Script(Path(__file__).with_name("archive.lua"))
RESTAND = Script(Path(__file__).with_name("restand.lua"))


def install(arena: Arena) -> None:
    arena.jobs.on(SETTLE_JOB, partial(settle, arena))


async def result_of(arena: Arena, game_id: str) -> Result | None:
    """None if the game is not over, or if it or its player is gone."""
    game = await arena.games.find(game_id)
    player = await arena.players.get(game.record.player) if game and game.over else None
    if game is None or player is None:
        return None
    return Result(game, player, await standing_of(arena, game.record))


async def standing_of(arena: Arena, record: GameRecord) -> Standing:
    found = await arena.store.call("HGET", keys.standings(record.player), record.id)
    return Standing.model_validate_json(found) if found else Standing()


async def set_standing(arena: Arena, record: GameRecord, standing: Standing) -> None:
    names = [keys.standings(record.player), jobs(record.id[0])]
    arguments = [record.id, standing.model_dump_json(), job_name(SETTLE_JOB, record.id)]
    await arena.store.run(RESTAND, names, arguments)


async def settle_again(arena: Arena, game_id: str) -> None:
    """Queue a result's projection anew, as after a change to its player."""
    await arena.jobs.schedule(SETTLE_JOB, game_id)


async def settle(arena: Arena, game_id: str) -> None:
    result = await result_of(arena, game_id)
    if result and (tip := result.game.tip):
        archived = await _judge_and_archive(arena, result, tip)
        result = await (_reread(arena, result) if archived else result_of(arena, game_id))
    while result:
        for project in arena.hooks.projections:
            await project(result)
        # Another process may have projected a newer standing meanwhile, and been overwritten.
        latest = await _reread(arena, result)
        result = None if latest == result else latest


async def _reread(arena: Arena, result: Result) -> Result | None:
    player = await arena.players.get(result.record.player)
    standing = await standing_of(arena, result.record)
    return replace(result, player=player, standing=standing) if player else None


async def _judge_and_archive(arena: Arena, result: Result, tip: str) -> bool:
    standing = None
    for judge in arena.hooks.judges:
        standing = standing or await judge(result)
    game_id, player_id = result.record.id, result.record.player
    names = [keys.game(game_id), keys.log(game_id), keys.archive(game_id)]
    names += [keys.open_games(player_id), keys.history(player_id), keys.standings(player_id)]
    arguments: list[str | bytes | int] = [game_id, tip, result.game.pack(), result.finished_ms]
    arguments.append(standing.model_dump_json() if standing else "")
    arguments.append("" if result.played else keys.UNPLAYED_ARCHIVE_LIFETIME_MS)
    return bool(await arena.store.run(ARCHIVE, names, arguments))
