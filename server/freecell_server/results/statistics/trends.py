"""A player's results by month and by grade, as running totals, so that reading them costs the same
however many games there are. A line's first letter is its kind:

    g  a game: its finish, and what it has added to the totals
    u  a game whose par and grade are not yet known: its finish
    M  a month: played, won, the sum of the logarithms of the wins' times, and of the wins with a
       par how many, their moves and their pars
    G  a grade: played and won
    d  a game on a deal: the deal, whether it leaves the deal to be won (l) or not (w), its finish
    X  a deal that is still to be won: the finish of its latest loss
"""

import asyncio
import json
import math
from pathlib import Path

from freecell_protocol.solving import Par
from freecell_protocol.statistics import GradeTrend, MonthTrend, Trends
from freecell_server.games.archive import Finish
from freecell_server.games.record import ALL_RULES, rules_key
from freecell_server.games.result import Result
from freecell_server.results.statistics.lines import END, Lines
from freecell_server.results.statistics.wins import Win, stamp, stamped_game
from freecell_server.store import Script, Store
from freecell_server.store.keys import leaderboards as keys

RECORD = Script(*(Path(__file__).with_name(f"{name}.lua") for name in ("trends", "lines")))

#: Totals are whole numbers, so that taking a game out again is exact.
_LOG_SCALE = 10_000


async def erase_trends(store: Store, player_id: str) -> None:
    await store.call("UNLINK", *(keys.trends(player_id, rules_key(*one)) for one in ALL_RULES))


class TrendLines(Lines):
    def __init__(self, store: Store, player_id: str, rules: str) -> None:
        super().__init__(store, keys.trends(player_id, rules))

    async def record(self, result: Result, month: str, par: Par | None) -> None:
        """Without `par`, the game keeps the one that it was recorded with before, if any."""
        state = result.standing.state if result.won else "lost"
        change: dict[str, object] = {
            "finish": Win.of(result).finish,
            "deal": f"{result.record.deal or 0:09x}",
            "month": month,
            "outcome": {"counted": "w", "held": "h"}.get(state, "l"),
            "log_time": round(_LOG_SCALE * math.log(max(result.elapsed_ms, 1))),
            "moves": result.moves,
        }
        if par:
            change |= {"par": par.par or 0, "grade": par.grade or 0}
        await self._store.run(RECORD, [self._key], [json.dumps(change)])

    async def read(self) -> Trends:
        months, grades, ungraded = await asyncio.gather(
            self._lines("M"), self._lines("G"), self._count("u")
        )
        return Trends(
            months=list(map(_month, months)), grades=list(map(_grade, grades)), ungraded=ungraded
        )

    async def unwon(self, before: Finish | None, limit: int) -> list[str]:
        """The ids of games, newest first."""
        finishes = await self._last_lines("X", stamp(*before) if before else END, limit)
        return list(map(stamped_game, finishes))

    async def latest_ungraded(self) -> str | None:
        """A game's finish."""
        return await self._last("u")

    async def pass_over(self, finish: str) -> None:
        await self._store.call("ZREM", self._key, f"u{finish}")


def _month(line: str) -> MonthTrend:
    month, *totals = line.split()
    played, won, log_time, rated, moves, par = map(int, totals)
    return MonthTrend(
        month=month,
        played=played,
        won=won,
        elapsed_ms=round(math.exp(log_time / won / _LOG_SCALE)) if won else None,
        moves=round(moves / rated, 1) if rated else None,
        par=round(par / rated, 1) if rated else None,
    )


def _grade(line: str) -> GradeTrend:
    grade, played, won = map(int, line.split())
    return GradeTrend(grade=grade, played=played, won=won)
