"""What a win on a secret deal is compared with."""

import asyncio
from collections import Counter
from functools import lru_cache, partial
from typing import NamedTuple

from freecell_engine import Board
from freecell_server.arena import Arena
from freecell_server.fair_play import storage
from freecell_server.fair_play.lines import Line, line_of, passages
from freecell_server.fair_play.rules import SOLVER
from freecell_server.games.record import Secret
from freecell_server.games.result import Result, Standing
from freecell_server.games.stored import StoredGame, finished_ms
from freecell_server.games.timeline import card_actions
from freecell_server.store.keys.games import attempt_lifetime_ms
from freecell_solver import solve, solve_short

#: A win is filed under a few of its passages, and looked up by all of a later win's.
_PASSAGES_FILED = 8
_MOST_COMPARED = 5
_QUICK_EFFORT = 0.02
_GAMES_LOOKED_BACK = 50
#: A game with more actions than this is read in a thread.
_MOST_READ_ON_LOOP = 300


class SolverLines(NamedTuple):
    par: int
    lines: dict[str, Line]


@lru_cache(maxsize=256)
def find_solver_lines(start: Board) -> SolverLines:
    short = solve_short(start).moves or ()
    found = {"first": solve(start).moves, "quick": solve_short(start, _QUICK_EFFORT).moves}
    lines = {f"{SOLVER}, {name}": line_of(start, moves or ()) for name, moves in found.items()}
    return SolverLines(len(short), {**lines, f"{SOLVER}, par": line_of(start, short)})


async def solver_lines(arena: Arena, start: Board) -> SolverLines:
    work = partial(arena.solver.judging.run, partial(find_solver_lines, start))
    return await arena.once.run(("solver lines", start), work)


async def line_of_game(arena: Arena, game: StoredGame) -> Line:
    work = partial(line_of, game.record.start(), card_actions(game.log))
    return await arena.solver.judging.run(work) if game.seq > _MOST_READ_ON_LOOP else work()


async def file_line(arena: Arena, secret: Secret, game_id: str, line: Line) -> None:
    filed = passages(line)[:_PASSAGES_FILED]
    lifetime_ms = attempt_lifetime_ms(secret.until_ms - arena.clock.now())
    await storage.file_passages(arena.store, secret.id, game_id, filed, lifetime_ms)


async def earlier_lines(
    arena: Arena, secret: Secret, result: Result, line: Line
) -> dict[str, Line]:
    """Of the wins that were over before this one, those that share most passages with it."""
    found = await storage.games_with_passages(arena.store, secret.id, passages(line))
    likely = Counter(game_id for game_id in found if game_id != result.record.id)
    games = await asyncio.gather(
        *(arena.games.find(game_id) for game_id, _ in likely.most_common(_MOST_COMPARED))
    )
    return {
        game.record.id: await line_of_game(arena, game)
        for game in games
        if game and finished_ms(game) < result.finished_ms
    }


async def previous_standings(arena: Arena, result: Result, count: int) -> list[Standing]:
    """Those of the player's latest other ranked wins on secret deals of the same game."""
    standings = []
    for _, game_id in await arena.archive.latest(result.player.ids, None, _GAMES_LOOKED_BACK):
        game = await arena.games.find(game_id) if game_id != result.record.id else None
        if game and game.ranked and game.last.status == "won":
            record = game.record
            if record.secret and record.variant == result.record.variant:
                standings.append(await arena.archive.standing(record))
        if len(standings) == count:
            break
    return standings
