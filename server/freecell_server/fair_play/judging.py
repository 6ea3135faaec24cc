"""Deciding whether a win is held, before it is published."""

from freecell_server.arena import Arena
from freecell_server.fair_play import references, rules
from freecell_server.fair_play.thresholds import Thresholds
from freecell_server.games.record import GameRecord
from freecell_server.games.result import Result, Standing


async def judge(arena: Arena, thresholds: Thresholds, result: Result) -> Standing | None:
    if not result.won:
        return None
    secret, start = result.record.secret, result.record.start()
    if secret:  # a bot's or an unranked line can be copied as well as any
        line = await references.line_of_game(arena, result.game)
        await references.file_line(arena, secret, result.record.id, line)
    if result.player.bot or not result.game.ranked:
        return None
    standing = rules.too_fast(thresholds, result.moves, result.elapsed_ms)
    if standing or not secret:  # a numbered deal may be practised
        return standing
    win = rules.Win(start, result.moves, result.elapsed_ms, line)
    solver = await references.solver_lines(arena, start)
    others = solver.lines | await references.earlier_lines(arena, secret, result, line)
    standing = rules.too_good(thresholds, win, solver.par)
    standing = standing or rules.too_alike(thresholds, win, others)
    if standing and standing.state == "counted":
        previous = await references.previous_standings(arena, result, rules.ALIKE_IN_A_ROW - 1)
        return rules.alike_again(standing, previous)
    return standing


async def prepare(arena: Arena, record: GameRecord) -> None:
    """Search while the game is played, so that its result need not wait."""
    if record.secret and not record.terms.practice:
        await references.solver_lines(arena, record.start())
