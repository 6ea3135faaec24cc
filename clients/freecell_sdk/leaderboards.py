"""Leaderboards, statistics and ghosts."""

from typing import TypedDict, Unpack

from freecell_protocol.leaderboards import (
    BoardKind,
    By,
    Calendar,
    GetCalendar,
    GetLeaderboard,
    GetResult,
    Leaderboard,
    Outcome,
    UnwatchLeaderboard,
    WatchLeaderboard,
)
from freecell_sdk.games import Games
from freecell_sdk.streams import Stream
from freecell_sdk.topic import new_key


class _Query(TypedDict, total=False):
    variant: str
    day: str | None
    deal: int | None
    by: By
    limit: int
    offset: int
    friends: bool
    around_me: bool
    histogram: bool


class Leaderboards(Games):
    async def leaderboard(self, board: BoardKind = "daily", **query: Unpack[_Query]) -> Leaderboard:
        """A page of a board, with one's own row. Takes the fields of the `leaderboard` request."""
        return await self.request(GetLeaderboard(board=board, **query), retry=True)

    async def watch_leaderboard(
        self, board: BoardKind = "daily", **query: Unpack[_Query]
    ) -> Stream[Leaderboard]:
        """A page of a board now, and again whenever it changes."""
        key = new_key()
        return await self._subscribe(
            WatchLeaderboard(board=board, key=key, **query),
            lambda page: page.key == key,
            leave=UnwatchLeaderboard(key=key),
        )

    async def calendar(self, variant: str = "freecell", day: str | None = None) -> Calendar:
        """The dailies of the month that `day` is in: how many won each, and whether one did."""
        return await self.request(GetCalendar(variant=variant, day=day), retry=True)

    async def result(self, game: str) -> Outcome:
        """Where one's own finished game stands, once it is on the boards."""
        return await self.request(GetResult(game=game), retry=True)
