"""Leaderboards, statistics and ghosts."""

from typing import TypedDict, Unpack

from freecell_protocol.achievements import GetJourney, GetMedals, Journey, Medal
from freecell_protocol.emblems import Colour, Emblem, GetEmblems, SetEmblem, Shape
from freecell_protocol.ghosts import GetGhostDeal, GetGhosts, Ghost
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
from freecell_protocol.statistics import (
    GetPastGames,
    GetProfile,
    GetTrends,
    GetWonDeals,
    PastGames,
    Profile,
    ResultFilter,
    Trends,
    WonDeals,
)
from freecell_sdk.games import Games
from freecell_sdk.streams import Stream
from freecell_sdk.topic import new_key


class _Query(TypedDict, total=False):
    variant: str
    day: str | None
    deal: int | None
    cells: int | None
    by: By
    limit: int
    offset: int
    alive: bool
    friends: bool
    club: str | None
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

    async def ghosts(self, game: str) -> list[Ghost]:
        """The progress of earlier finishers on the deal of one's own game."""
        return (await self.request(GetGhosts(game=game), retry=True)).ghosts

    async def ghost_deal(self, variant: str = "freecell") -> int | None:
        """A numbered deal on which there are ghosts to race, if there is one."""
        return (await self.request(GetGhostDeal(variant=variant), retry=True)).deal

    async def profile(self, name: str | None = None) -> Profile:
        """A player's statistics; without a name, one's own."""
        return await self.request(GetProfile(name=name), retry=True)

    async def past_games(
        self,
        name: str | None = None,
        *,
        before: str | None = None,
        limit: int = 10,
        variant: str | None = None,
        cells: int | None = None,
        result: ResultFilter | None = None,
    ) -> PastGames:
        """A page of a player's finished games, newest first: all, or those of one variant."""
        request = GetPastGames(
            name=name, variant=variant, cells=cells, result=result, before=before, limit=limit
        )
        return await self.request(request, retry=True)

    async def trends(
        self, name: str | None = None, *, variant: str = "freecell", cells: int | None = None
    ) -> Trends:
        """A player's times and moves against par by month, and their wins by grade."""
        return await self.request(GetTrends(name=name, variant=variant, cells=cells), retry=True)

    async def won_deals(
        self,
        name: str | None = None,
        *,
        variant: str = "freecell",
        cells: int | None = None,
        from_deal: int = 1,
        limit: int = 10,
    ) -> WonDeals:
        """A page of a player's bests on the numbered deals that they have won."""
        deals = GetWonDeals(
            name=name, variant=variant, cells=cells, from_deal=from_deal, limit=limit
        )
        return await self.request(deals, retry=True)

    async def journey(
        self, name: str | None = None, *, variant: str = "freecell", after: int = 0
    ) -> Journey:
        """Which of the classic deals a player has won or tried, and the next one beyond `after`."""
        return await self.request(GetJourney(name=name, variant=variant, after=after), retry=True)

    async def medals(self, name: str | None = None) -> list[Medal]:
        """Every medal, with when the player earned it, if they have."""
        return (await self.request(GetMedals(name=name), retry=True)).medals

    async def emblems(self, *names: str) -> list[Emblem]:
        """The emblems of those of the named players who have one."""
        return (await self.request(GetEmblems(names=list(names)), retry=True)).emblems

    async def set_emblem(self, shape: Shape | None, colour: Colour = "green") -> None:
        await self.request(SetEmblem(shape=shape, colour=colour), retry=True)
