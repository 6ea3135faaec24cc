"""A player's results by month and by grade, as running totals, so that reading them costs the same
however many games there are. A line's first letter is its kind:

    g  a game: its finish, and what it has added to the totals
    u  a game whose par and grade are not yet known: its finish
    M  a month: played, won, the sum of the logarithms of the wins' times, and of the wins with a
       par how many, their moves and their pars; last, the wins whose time is left out
    G  a grade: played and won
    T  a win that counts: its grade, and the win by time
    F  the same by moves
    d  a game on a deal: the deal, whether it leaves the deal to be won (l) or not (w), its finish
    X  a deal that is still to be won: the finish of its latest loss
"""

import asyncio
import json
import math
from pathlib import Path
from typing import NamedTuple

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


class ParAndGrade(NamedTuple):
    """Of a game's deal. Both are 0 while they are unknown."""

    par: int
    grade: int


async def erase_trends(store: Store, player_id: str) -> None:
    await store.call("UNLINK", *(keys.trends(player_id, rules_key(*one)) for one in ALL_RULES))


class TrendLines(Lines):
    def __init__(self, store: Store, player_id: str, rules: str) -> None:
        super().__init__(store, keys.trends(player_id, rules))

    async def record(self, result: Result, month: str, par: Par | None) -> ParAndGrade:
        """Without `par`, the game keeps the one that it was recorded with before, if any."""
        state = result.standing.state if result.won else "lost"
        win = Win.of(result)
        is_untimed = result.record.terms.offline or result.game.last.paused_ms > 0
        change: dict[str, object] = {
            "finish": win.finish,
            "by_time": win.write("time"),
            "by_moves": win.write("moves"),
            "counts": state == "counted" and result.game.ranked,
            "untimed": int(is_untimed),
            "deal": f"{result.record.deal or 0:09x}",
            "month": month,
            "outcome": {"counted": "w", "held": "h"}.get(state, "l"),
            "log_time": round(_LOG_SCALE * math.log(max(result.elapsed_ms, 1))),
            "moves": result.moves,
        }
        if par:
            change |= {"par": par.par or 0, "grade": par.grade or 0}
        return ParAndGrade(*await self._store.run(RECORD, [self._key], [json.dumps(change)]))

    async def read(self) -> Trends:
        months, grades, ungraded = await asyncio.gather(
            self._lines("M"), self._lines("G"), self._count("u")
        )
        return Trends(
            months=list(map(_month, months)),
            grades=await asyncio.gather(*map(self._grade, grades)),
            ungraded=ungraded,
        )

    async def unwon(self, before: Finish | None, limit: int) -> list[str]:
        """The ids of games, newest first."""
        finishes = await self._last_lines("X", stamp(*before) if before else END, limit)
        return list(map(stamped_game, finishes))

    async def latest_ungraded(self) -> str | None:
        """The stamp of the latest game whose deal has no grade yet."""
        return await self._last("u")

    async def pass_over(self, finish: str) -> None:
        """Stop counting a game among the ungraded."""
        await self._store.call("ZREM", self._key, f"u{finish}")

    async def _grade(self, line: str) -> GradeTrend:
        grade, played, won = map(int, line.split())
        fastest, shortest = await asyncio.gather(
            self._lines(f"T{grade}", limit=1), self._lines(f"F{grade}", limit=1)
        )
        return GradeTrend(
            grade=grade,
            played=played,
            won=won,
            best_time=Win.read(fastest[0], "time").best if fastest else None,
            fewest_moves=Win.read(shortest[0], "moves").best if shortest else None,
        )


def _month(line: str) -> MonthTrend:
    month, *totals = line.split()
    played, won, log_time, rated, moves, par, untimed = map(int, totals)
    timed = won - untimed
    return MonthTrend(
        month=month,
        played=played,
        won=won,
        elapsed_ms=round(math.exp(log_time / timed / _LOG_SCALE)) if timed else None,
        moves=round(moves / rated, 1) if rated else None,
        par=round(par / rated, 1) if rated else None,
    )
