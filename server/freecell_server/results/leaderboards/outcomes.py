"""What a player is told about their own finished game."""

import asyncio
from typing import Any

from cachetools import LRUCache

from freecell_engine.wording import duration
from freecell_protocol.errors import Conflict, NotFound, Unavailable
from freecell_protocol.leaderboards import GetLeaderboard, Leaderboard, Outcome, Place
from freecell_server.access.viewing import require_own
from freecell_server.arena import Arena
from freecell_server.deals.daily import is_late
from freecell_server.games.result import Result
from freecell_server.games.storage import NO_SUCH_GAME, SETTLE_JOB
from freecell_server.players.player import Player
from freecell_server.results.leaderboards.boards import BoardId, points_for
from freecell_server.results.leaderboards.rankings import BoardOrder
from freecell_server.results.leaderboards.reading import read_board
from freecell_server.results.leaderboards.strip import strip_of
from freecell_server.results.settlement import result_of
from freecell_server.results.statistics.scorecard import Scorecard
from freecell_words import Phrase

_NOT_OVER = Phrase("result.not_over", "This game is not over yet")
_UNSETTLED = Phrase("result.unsettled", "This result is still being checked")


_SETTLING_PAUSES_SECONDS = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.5)
_ON_NO_BOARD: dict[str, Any] = {
    **dict.fromkeys(("board", "own", "percentile", "histogram", "would_be")),
    **dict.fromkeys(("points", "streak", "share", "strip")),
    "total": 0,
}
_OWN_ROW = GetLeaderboard(board="daily", limit=0, histogram=True)


async def outcome_of(arena: Arena, player: Player, game_id: str) -> Outcome:
    result = await _settled_result(arena, player, game_id)
    record, standing = result.record, result.standing
    scorecard = Scorecard(arena.store, player.id, record.rules)
    outcome = Outcome(
        game=game_id,
        standing=standing.state,
        reason=standing.english_reason,
        reason_text=standing.reason,
        bests=await _bests_held(scorecard, game_id),
        win_streak=await _win_streak(scorecard, result),
        **_ON_NO_BOARD,
    )
    board = BoardId.of_game(record, bot=player.bot)
    if board is None:
        return outcome

    page = await read_board(arena, player, board, _OWN_ROW)
    placed: dict[str, object] = {
        "board": board.kind,
        "total": page.total,
        "own": page.own,
        "percentile": page.percentile,
        "histogram": page.histogram,
    }
    if page.own and page.own.game == game_id:
        streak = None
        if board.kind == "daily":
            alive = await scorecard.daily_streak(arena.today())
            streak = alive.days if alive else 0
            placed |= {"points": points_for(result.elapsed_ms), "streak": streak}
        line = _share_line(result, page.own.rank, page.total, streak)
        strip = await _strip(arena, result) if record.day else None
        placed |= {"strip": strip, "share": f"{line} {strip}" if strip else line}
    elif (
        result.won
        and standing.state == "counted"
        and is_late(arena, record)
        and not result.game.helped
    ):
        placed["would_be"] = await _would_be(arena, result, board, page)
    return outcome.model_copy(update=placed)


async def _bests_held(scorecard: Scorecard, game_id: str) -> list[str]:
    wins, _, _ = await scorecard.won_lost_and_held()
    bests = zip(("time", "moves"), await scorecard.bests(), strict=True)
    return [by for by, best in bests if wins > 1 and best and best.game == game_id]


async def _win_streak(scorecard: Scorecard, result: Result) -> int | None:
    """Only for practice and the daily: a gauntlet has its own count, and a race its places."""
    terms = result.record.terms
    is_win = result.won and result.standing.state == "counted" and terms.counted
    if is_win and set(terms.contests) <= {"daily"} and await scorecard.is_latest_win(result):
        return await scorecard.win_streak()
    return None


async def _would_be(arena: Arena, result: Result, board: BoardId, page: Leaderboard) -> Place:
    """Where a late win would have come, in place of the player's own row if they have one."""
    figures = {"elapsed_ms": result.elapsed_ms, "moves": result.moves}
    ahead = await BoardOrder(arena.store, board).count_up_to(figures)
    if page.own is None:
        return Place(rank=ahead + 1, total=page.total + 1)
    return Place(rank=ahead if page.own.rank <= ahead else ahead + 1, total=page.total)


async def _settled_result(arena: Arena, player: Player, game_id: str) -> Result:
    game = await arena.games.get(game_id)
    require_own(player, game.record)
    if not game.over:
        raise Conflict(_NOT_OVER())
    for pause in _SETTLING_PAUSES_SECONDS:
        if not await arena.jobs.is_queued(SETTLE_JOB, game_id):
            if result := await result_of(arena, game_id):
                return result
            raise NotFound(NO_SUCH_GAME())
        await asyncio.sleep(pause)
    raise Unavailable(_UNSETTLED(), retry_ms=1000)


def _share_line(result: Result, rank: int, total: int, streak: int | None) -> str:
    record = result.record
    subject = f"daily {record.day}" if record.day else f"deal {record.deal}"
    parts = [duration(result.elapsed_ms), f"{result.moves} moves"]
    if total > 1:
        parts.append(f"#{rank:,} of {total:,}")
    if streak and streak > 1:
        parts.append(f"{streak}-day streak")
    return f"{record.start().game_name} {subject}: {' · '.join(parts)}"


async def _strip(arena: Arena, result: Result) -> str:
    kept, game = arena.part(_kept_strips), result.game
    if (strip := kept.get(game.record.id)) is None:
        await game.replay()
        strip = kept[game.record.id] = strip_of(game.timeline.entries)
    return strip


def _kept_strips(arena: Arena) -> LRUCache[str, str]:
    """By game. Each visit to the home page asks for the day's result again."""
    return LRUCache(5000)
