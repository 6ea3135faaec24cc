"""What a player is told about their own finished game."""

import asyncio

from freecell_protocol.errors import Conflict, NotFound, Unavailable
from freecell_protocol.leaderboards import GetLeaderboard, Outcome
from freecell_server.access.viewing import require_own
from freecell_server.arena import Arena
from freecell_server.games.result import Result
from freecell_server.games.storage import SETTLE_JOB
from freecell_server.players.player import Player
from freecell_server.players.wording import clock_time
from freecell_server.results.leaderboards.boards import BoardId, points_for
from freecell_server.results.leaderboards.reading import read_board
from freecell_server.results.settlement import result_of
from freecell_server.results.statistics.scorecard import Scorecard

_SETTLING_PAUSES_SECONDS = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.5)
_OWN_ROW = GetLeaderboard(board="daily", limit=0, histogram=True)


async def outcome_of(arena: Arena, player: Player, game_id: str) -> Outcome:
    result = await _settled_result(arena, player, game_id)
    standing = result.standing
    board = BoardId.of_game(result.record, bot=player.bot)
    if board is None:
        return Outcome(game=game_id, standing=standing.state, reason=standing.reason)

    page = await read_board(arena, player, board, _OWN_ROW)
    rank = page.own.rank if page.own and page.own.game == game_id else None
    points = streak = None
    if rank and board.kind == "daily":
        alive = await Scorecard(arena.store, player.id, board.variant).daily_streak(arena.today())
        points, streak = points_for(result.elapsed_ms), alive.days if alive else 0
    return Outcome(
        game=game_id,
        standing=standing.state,
        reason=standing.reason,
        board=board.kind,
        total=page.total,
        own=page.own,
        percentile=page.percentile,
        histogram=page.histogram,
        points=points,
        streak=streak,
        share=_share_line(result, rank, page.total, streak) if rank else None,
    )


async def _settled_result(arena: Arena, player: Player, game_id: str) -> Result:
    game = await arena.games.get(game_id)
    require_own(player, game.record)
    if not game.over:
        raise Conflict("This game is not over yet")
    for pause in _SETTLING_PAUSES_SECONDS:
        if not await arena.jobs.is_queued(SETTLE_JOB, game_id):
            if result := await result_of(arena, game_id):
                return result
            raise NotFound("There is no such game")
        await asyncio.sleep(pause)
    raise Unavailable("This result is still being checked", retry_ms=1000)


def _share_line(result: Result, rank: int, total: int, streak: int | None) -> str:
    record = result.record
    subject = f"daily {record.day}" if record.day else f"deal {record.deal}"
    parts = [clock_time(result.elapsed_ms), f"{result.moves} moves", f"#{rank:,} of {total:,}"]
    if streak and streak > 1:
        parts.append(f"{streak}-day streak")
    return f"{record.start().name} {subject}: {' · '.join(parts)}"
