"""Actions that the server takes in a racer's game."""

import asyncio

from freecell_server.arena import Arena
from freecell_server.games.live import Turn
from freecell_server.games.storage import Appender
from freecell_server.games.stored import OpenGame
from freecell_server.games.timeline import EXPIRE, RESIGN, TIME_OUT, Entry


class _SilentSender:
    """A sender that needs no answers: it looks at the game afterwards."""

    refused_seq: int | None = None

    def acknowledge(self, request_id: int, seq: int, entry: Entry) -> None:
        pass

    def refuse(self, request_id: int, seq: int, error: BaseException) -> None:
        pass


async def append(arena: Arena, game: OpenGame, log: str, *, ends: bool) -> bool:
    """Add actions that are checked and timed already. False if the game has moved on."""
    outcomes: asyncio.Queue[object] = asyncio.Queue()
    Appender(arena.store, game.record.id).append(game.tip, log, ends, False, outcomes.put_nowait)
    if isinstance(outcome := await outcomes.get(), BaseException):
        raise outcome
    if ends:
        arena.jobs.wake(game.record.id[0])
    return outcome == 1


async def resign(arena: Arena, game_id: str) -> None:
    await _end(arena, game_id, RESIGN)


async def time_out(arena: Arena, game_id: str) -> None:
    """Resign for a racer who has stayed away."""
    await _end(arena, game_id, TIME_OUT)


async def expire(arena: Arena, game_id: str) -> None:
    """End a game before its time, through no choice of its player's."""
    await _end(arena, game_id, EXPIRE)


async def _end(arena: Arena, game_id: str, ending: str) -> None:
    async with arena.tables.open(game_id) as table:
        while not table.game.over:
            table.game.submit(Turn(_SilentSender(), 0, table.game.seq + 1, ending))
            await table.game.refresh()
