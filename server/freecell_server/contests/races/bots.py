"""Bots that the server plays. Each is a job, so any process can make its next move."""

from contextlib import suppress
from functools import partial

from freecell_protocol.errors import NotFound
from freecell_server.arena import Arena
from freecell_server.contests.races.acting import act
from freecell_server.contests.races.storage import bots_line, offer_bots_line
from freecell_server.games.record import GameRecord
from freecell_server.games.timeline import RESIGN
from freecell_solver import Budget, solve_short

BOT_JOB = "bot"

_EFFORT = 0.02
_BUDGET = Budget(positions=2_000_000)


async def set_bot_going(arena: Arena, game_id: str, pace_ms: int) -> None:
    await arena.jobs.schedule(BOT_JOB, f"{game_id}:{pace_ms}")


async def play(arena: Arena, subject: str) -> int | None:
    """Make the moves that are due: the nth, at n times the pace."""
    game_id, pace = subject.split(":")
    with suppress(NotFound):
        async with arena.tables.open(game_id) as table:
            game, started_ms = table.game, table.game.record.started_ms
            if not game.over:
                line = await _line(arena, game.record)
                await act(game, line[game.seq : (arena.clock.now() - started_ms) // int(pace)])
            if not game.over:
                return started_ms + (game.seq + 1) * int(pace)
    return None


async def _line(arena: Arena, record: GameRecord) -> list[str]:
    """Kept with the race, so that every process follows the same one."""
    race_id = record.race or ""
    while (line := await bots_line(arena, race_id)) is None:
        found = await arena.solver.par.run(partial(solve_short, record.start(), _EFFORT, _BUDGET))
        await offer_bots_line(arena, race_id, found.moves or [RESIGN])
    return line
