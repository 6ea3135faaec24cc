"""What a player has earned on the boards of puzzle ratings and of rushes."""

from freecell_server.arena import Arena
from freecell_server.puzzles import storage
from freecell_server.puzzles.records import rush_name
from freecell_server.results.leaderboards.boards import BoardId
from freecell_server.results.leaderboards.rankings import Placing
from freecell_server.results.statistics.wins import stamp


async def puzzle_placings(arena: Arena, player_id: str, board: BoardId) -> list[Placing]:
    if board.kind == "puzzle":
        latest = await storage.past_attempts(arena, player_id, board.variant, 1)
        return [Placing({"rating": one.rating}, stamp(one.at_ms)) for one in latest]
    name = rush_name(board.variant, board.subject, 0)
    rush = await storage.finished_rush(arena, player_id, name)
    if rush is None or not rush.score:
        return []
    figures = {"wins": rush.score, "elapsed_ms": rush.elapsed_ms}
    return [Placing(figures, stamp(rush.started_ms + rush.elapsed_ms))]


async def boards_earned(arena: Arena, player_id: str) -> list[BoardId]:
    skills = (await storage.progress_of(arena, player_id)).skills
    ranked = (rush for rush in await storage.finished_rushes(arena, player_id) if not rush.number)
    return [
        *(BoardId("puzzle", variant) for variant in skills),
        *(BoardId("rush", rush.variant, rush.day) for rush in ranked),
    ]
