"""Making boards agree with results, ratings and bans. Each step is safe to repeat."""

import asyncio
from collections.abc import Iterable

from freecell_protocol.puzzles import RushInfo
from freecell_server.arena import Arena
from freecell_server.games.result import Result
from freecell_server.players.player import Player
from freecell_server.results.leaderboards.boards import ALIVE, LONGEST, BoardId
from freecell_server.results.leaderboards.placings import placings_of
from freecell_server.results.leaderboards.puzzle_boards import boards_earned
from freecell_server.results.leaderboards.rankings import (
    Placing,
    boards_of,
    forget_boards,
    note_board,
    place,
)
from freecell_server.runtime.calendar import add_days


async def publish_result(arena: Arena, result: Result) -> None:
    """Call this once the result is on its player's scorecard."""
    await _publish_all(arena, result.player.id, _boards_touched(arena, result))
    if not await arena.players.is_present(result.player.id):  # erased while this ran
        await erase(arena, result.player)
    if "daily" in result.record.terms.contests:
        await _tell_published(arena, result.player.id)


async def publish_rating(arena: Arena, player_id: str, variant: str) -> None:
    """Call this after a rating has changed."""
    await _publish(arena, player_id, BoardId("rating", variant))


async def publish_puzzle_rating(arena: Arena, player_id: str, variant: str) -> None:
    await _publish(arena, player_id, BoardId("puzzle", variant))


async def publish_rush(arena: Arena, player: Player, rush: RushInfo) -> None:
    if rush.ranked:
        await _publish(arena, player.id, BoardId("rush", rush.variant, rush.day))


async def publish_puzzles(arena: Arena, player_id: str) -> None:
    await _publish_all(arena, player_id, await boards_earned(arena, player_id))


async def publish_player(arena: Arena, player_id: str) -> None:
    """Call this after a ban has been given or lifted, or a name has changed."""
    async for boards in boards_of(arena.store, player_id):
        await _publish_all(arena, player_id, boards)
    await _tell_published(arena, player_id)


async def erase(arena: Arena, player: Player) -> None:
    store = arena.store
    async for boards in boards_of(store, player.id):
        await asyncio.gather(*(place(store, board, player.id, []) for board in boards))
    await forget_boards(store, player.id)


def _boards_touched(arena: Arena, result: Result) -> list[BoardId]:
    record = result.record
    if "gauntlet" in record.terms.contests:
        return [BoardId("gauntlet", record.variant, runs) for runs in (LONGEST, ALIVE)]
    board = BoardId.of_game(record, bot=result.player.bot)
    if board is None:
        return []
    if board.kind != "daily":
        return [board] if result.won or board.kind == "bots" else []
    # Tomorrow's streaks are written today, so that nothing has to happen at midnight.
    today = arena.today()
    return [
        board,
        BoardId.on_day("week", board.variant, board.subject),
        BoardId.on_day("month", board.variant, board.subject),
        BoardId("streak", board.variant, today),
        BoardId("streak", board.variant, add_days(today, 1)),
    ]


async def _tell_published(arena: Arena, player_id: str) -> None:
    for published in arena.hooks.dailies_published:
        await published(player_id)


async def _publish_all(arena: Arena, player_id: str, boards: Iterable[BoardId]) -> None:
    await asyncio.gather(*(_publish(arena, player_id, board) for board in boards))


async def _publish(arena: Arena, player_id: str, board: BoardId) -> None:
    """A board is in another tag than its player, so write until what was written is still true."""
    written = None
    while (placings := await _earned(arena, player_id, board)) != written:
        await place(arena.store, board, player_id, placings)
        written = placings


async def _earned(arena: Arena, player_id: str, board: BoardId) -> list[Placing]:
    player = await arena.players.get(player_id)
    if player is None or player.id != player_id or player.bot != (board.kind == "bots"):
        return []
    placings = await placings_of(arena, player_id, board)
    if placings:
        await note_board(arena.store, player_id, board)
    return [] if player.banned else placings
