"""Finding the par and grade of games that were recorded without them.

A table asks for its deal's par, so most results find it known. The others wait until their player
looks at their trends, so that neither a migration nor a bot's games set the solver to work.
"""

from freecell_server.arena import Arena
from freecell_server.deals.par import par_of
from freecell_server.results.settlement import settle
from freecell_server.results.statistics.trends import TrendLines
from freecell_server.results.statistics.wins import stamped_game

GRADE_JOB = "grade-games"


async def grade_later(arena: Arena, player_id: str, rules: str) -> None:
    await arena.jobs.schedule(GRADE_JOB, f"{player_id}:{rules}")


async def grade_next(arena: Arena, subject: str, _cursor: str | None) -> str | None:
    """One game a step, the latest first: a par takes as long as another job's whole step."""
    player_id, rules = subject.split(":")
    trends = TrendLines(arena.store, player_id, rules)
    finish = await trends.latest_ungraded()
    if finish is None:
        return None
    if game := await arena.games.find(stamped_game(finish)):
        await par_of(arena, game.record.start())
        await settle(arena, game.record.id)
    await trends.pass_over(finish)
    return finish
