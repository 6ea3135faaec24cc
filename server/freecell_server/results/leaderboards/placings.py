"""What a player has earned on a board, worked out from their scorecard or their rating."""

from freecell_server.arena import Arena
from freecell_server.results.leaderboards.boards import ALIVE, BoardId, points_for
from freecell_server.results.leaderboards.puzzle_boards import puzzle_placings
from freecell_server.results.leaderboards.rankings import Placing
from freecell_server.results.ratings.ledger import rating_of
from freecell_server.results.statistics.runs import Runs
from freecell_server.results.statistics.scorecard import Scorecard
from freecell_server.results.statistics.wins import Win, stamp


async def placings_of(arena: Arena, player_id: str, board: BoardId) -> list[Placing]:
    """One for each of the board's orderings, or none."""
    scorecard = Scorecard(arena.store, player_id, board.variant)
    match board.kind:
        case "deal":
            return _of_wins(*await scorecard.bests(int(board.subject)))
        case "daily" | "bots":
            win = await scorecard.daily_win(board.subject)
            return _of_wins(win, win)
        case "week" | "month":
            return await _of_period(scorecard, board)
        case "streak":
            is_past = board.subject < arena.today()
            return [] if is_past else await _of_streak(scorecard, board.subject)
        case "gauntlet":
            runs = Runs(arena.store, player_id, board.variant)
            run = await (runs.alive() if board.subject == ALIVE else runs.longest())
            return [Placing({"wins": run.wins}, run.finish)] if run and run.wins else []
        case "puzzle" | "rush":
            return await puzzle_placings(arena, player_id, board)
        case "rating":
            rating = await rating_of(arena, player_id, board.variant)
            return [Placing({"rating": rating.value}, stamp(rating.rated_ms))] if rating else []


def _of_wins(fastest: Win | None, shortest: Win | None) -> list[Placing]:
    if fastest is None or shortest is None:
        return []
    return [
        Placing({"elapsed_ms": win.elapsed_ms, "moves": win.moves}, win.finish)
        for win in (fastest, shortest)
    ]


async def _of_period(scorecard: Scorecard, board: BoardId) -> list[Placing]:
    wins = [win for win in (await scorecard.dailies(board.subject, board.last_day)).values() if win]
    figures = {
        "points": sum(points_for(win.elapsed_ms) for win in wins),
        "elapsed_ms": sum(win.elapsed_ms for win in wins),
        "wins": len(wins),
    }
    return [Placing(figures, wins[-1].finish)] if wins else []


async def _of_streak(scorecard: Scorecard, day: str) -> list[Placing]:
    streak = await scorecard.daily_streak(day)
    if streak is None:
        return []
    win = await scorecard.last_daily_win(streak)
    return [Placing({"streak": streak.days}, win.finish)] if win else []
