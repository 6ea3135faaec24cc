"""Live races and quick match."""

import asyncio
from contextlib import suppress

from freecell_protocol.errors import ArenaError
from freecell_protocol.races import (
    DEFAULT_LIMIT_MS,
    Audience,
    CancelMatch,
    CreateRace,
    FindMatch,
    GetOpenRaces,
    GetRating,
    GetSeekers,
    JoinRace,
    MatchFound,
    RaceInfo,
    Rating,
    WatchRace,
)
from freecell_protocol.rivals import GetRivals, RaceNow, Rival
from freecell_sdk.addresses import id_in
from freecell_sdk.errors import Unreachable
from freecell_sdk.games import Games
from freecell_sdk.live_race import LiveRace
from freecell_sdk.streams import Stop, Stream
from freecell_sdk.topic import new_key


class Races(Games):
    _ending_search: asyncio.Task[None] | None = None

    async def create_race(
        self,
        deal: int | None = None,
        *,
        variant: str = "freecell",
        daily: bool = False,
        cells: int | None = None,
        grade: int | None = None,
        limit_ms: int = DEFAULT_LIMIT_MS,
        audience: Audience | None = None,
        open_boards: bool | None = None,
        key: str | None = None,
    ) -> LiveRace:
        """Host a race on a numbered deal, today's daily, or else a fresh secret deal of `grade`."""
        create = CreateRace(
            variant=variant,
            deal=deal,
            daily=daily,
            cells=cells,
            grade=grade,
            limit_ms=limit_ms,
            audience=audience,
            open_boards=open_boards,
            key=key or new_key(),
        )
        return LiveRace(self, (await self.request(create, retry=True)).race)

    async def race_now(
        self, variant: str = "freecell", *, strength: int | None = None, key: str | None = None
    ) -> LiveRace:
        """Race the rival of that strength, or else recordings and rivals near one's pace."""
        request = RaceNow(variant=variant, strength=strength, key=key or new_key())
        return LiveRace(self, (await self.request(request, retry=True)).race)

    async def rivals(self, variant: str = "freecell", player: str | None = None) -> list[Rival]:
        """The eight rivals from the weakest, with one's own record against each, or a player's."""
        return (await self.request(GetRivals(variant=variant, player=player), retry=True)).rivals

    async def opponent_waits(self, variant: str = "freecell") -> bool:
        """Whether somebody is looking for a quick match."""
        return (await self.request(GetSeekers(variant=variant), retry=True)).waiting

    async def join_race(self, race: str) -> LiveRace:
        """Join a race, or come back to it, by its link or its id."""
        return LiveRace(self, (await self.request(JoinRace(race=id_in(race)), retry=True)).race)

    async def watch_race(self, race: str) -> LiveRace:
        """Follow a race by its link or its id."""
        return LiveRace(self, (await self.request(WatchRace(race=id_in(race)), retry=True)).race)

    async def open_races(self) -> list[RaceInfo]:
        """One's own lobbies and unfinished races, the latest first."""
        return (await self.request(GetOpenRaces(), retry=True)).races

    async def quick_match(self, variant: str = "freecell") -> LiveRace:
        """Wait for an opponent in a rated race. Cancelling, as by a timeout, ends the search."""
        if self._ending_search:  # or its late match, which is being left, would be taken for ours
            await asyncio.wait([self._ending_search])
        find = FindMatch(variant=variant)
        with Stream[LiveRace]() as found:
            found.on_close(
                self.on(MatchFound, lambda event: found.put(LiveRace(self, event.race))),
                self.on_reconnect(lambda: self.request(find), found.close),
                self.on_close(lambda why: found.close(why or Unreachable("This client is closed"))),
            )
            try:
                await self.request(find, retry=True)
                return await anext(found)
            except asyncio.CancelledError:
                late: list[LiveRace] = []
                if not found.closed:
                    found.close()
                    late += [race async for race in found]  # what has come already
                stop = self.on(MatchFound, lambda event: late.append(LiveRace(self, event.race)))
                self._ending_search = self._spawn(self._end_search(late, stop))
                raise

    async def _end_search(self, late: list[LiveRace], stop_listening: Stop) -> None:
        """A match made just before is left, or its other racer would wait out the time limit."""
        with suppress(ArenaError):  # a lost connection ends the search too
            if self.online:
                await self.request(CancelMatch())
        stop_listening()
        for race in late:
            await race.leave()

    async def rating(self, variant: str = "freecell") -> Rating:
        """One's own rating in a game."""
        return await self.request(GetRating(variant=variant), retry=True)
