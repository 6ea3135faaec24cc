"""A player's runs in one game's gauntlet, as sorted lines. A line's first letter is its kind:

    g  a game: its run, its outcome (w, h or l, as on a scorecard), its number, its finish
    W  a run with wins that count: how many, and the finish of the last
    A  a run that is alive: the same, with its held wins, its last number and its id
    E  a run that has ended: the finish of the game that ended it

A run ends at its first game that is lost or removed, and wins after that count for nothing. A held
win neither ends it nor lengthens it.
"""

import asyncio
from pathlib import Path
from typing import NamedTuple, Self

from freecell_engine import VARIANTS
from freecell_server.games.result import Result
from freecell_server.results.statistics.lines import Lines
from freecell_server.results.statistics.wins import Win, stamped_game
from freecell_server.store import Script, Store
from freecell_server.store.keys import leaderboards as keys

RECORD = Script(*(Path(__file__).with_name(f"{name}.lua") for name in ("runs", "lines")))

_DIGITS = 7


class Step(NamedTuple):
    """A game's place in a run. Written out, it is the contest's id in the game's terms."""

    #: The id of the run's first game.
    run: str
    #: From 1.
    number: int

    @classmethod
    def read(cls, contest: str) -> Self:
        run, _, number = contest.partition(":")
        return cls(run, int(number))

    @property
    def contest(self) -> str:
        return f"{self.run}:{self.number}"


class LongestRun(NamedTuple):
    wins: int
    #: The stamp of its last win.
    finish: str


class LiveRun(NamedTuple):
    wins: int
    held: int
    #: The stamp of its last win that counts, if any does.
    finish: str
    next: Step


async def erase_runs(store: Store, player_id: str) -> None:
    await store.call("UNLINK", *(keys.runs(player_id, variant) for variant in VARIANTS))


class Runs(Lines):
    def __init__(self, store: Store, player_id: str, variant: str) -> None:
        super().__init__(store, keys.runs(player_id, variant))

    async def record(self, result: Result) -> None:
        step = Step.read(result.record.terms.contests["gauntlet"])
        state = result.standing.state if result.won and result.game.ranked else "lost"
        outcome = {"counted": "w", "held": "h"}.get(state, "l")
        arguments: list[str | int] = [step.run, step.number, Win.of(result).finish, outcome]
        await self._store.run(RECORD, [self._key], arguments)

    async def count(self) -> int:
        return sum(await asyncio.gather(self._count("A"), self._count("E")))

    async def longest(self) -> LongestRun | None:
        """Of runs that are equally long, the first."""
        line = await self._last("W")
        found = await self._lines("W", after=line[:_DIGITS], limit=1) if line else []
        return LongestRun(int(found[0][:_DIGITS]), found[0][_DIGITS:]) if found else None

    async def alive(self) -> LiveRun | None:
        """A merge or a ruling can leave several alive. The longest goes on first."""
        line = await self._last("A")
        if line is None:
            return None
        wins, held, reached, run, finish = line.split(" ")
        return LiveRun(int(wins), int(held), finish, Step(run, int(reached) + 1))

    async def last_ended_by(self) -> str | None:
        """The id of the game at which a run last ended."""
        finish = await self._last("E")
        return stamped_game(finish) if finish else None
