"""Live races and quick match."""

import asyncio

from freecell_protocol.races import (
    DEFAULT_LIMIT_MS,
    CancelMatch,
    CreateRace,
    FindMatch,
    GetOpenRaces,
    GetRating,
    JoinRace,
    MatchFound,
    RaceInfo,
    Rating,
    WatchRace,
)
from freecell_sdk.addresses import id_in
from freecell_sdk.errors import Unreachable
from freecell_sdk.games import Games
from freecell_sdk.live_race import LiveRace
from freecell_sdk.streams import Stream
from freecell_sdk.topic import new_key


class Races(Games):
    async def create_race(
        self,
        deal: int | None = None,
        *,
        variant: str = "freecell",
        daily: bool = False,
        limit_ms: int = DEFAULT_LIMIT_MS,
        open_boards: bool | None = None,
        key: str | None = None,
    ) -> LiveRace:
        """Host a race on a numbered deal, today's daily, or else a fresh secret deal."""
        create = CreateRace(
            variant=variant,
            deal=deal,
            daily=daily,
            limit_ms=limit_ms,
            open_boards=open_boards,
            key=key or new_key(),
        )
        return LiveRace(self, (await self.request(create, retry=True)).race)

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
                self._end_search()
                if not found.closed:
                    found.close()
                    async for race in found:  # what has come already, without waiting
                        self._spawn(race.leave())
                raise

    def _end_search(self) -> None:
        """A match made just before is left, or its other racer would wait out the time limit."""
        if self.online:
            stop = self.on(MatchFound, lambda late: self._spawn(LiveRace(self, late.race).leave()))
            self._send(CancelMatch(), lambda reply: stop())

    async def rating(self, variant: str = "freecell") -> Rating:
        """One's own rating in a game."""
        return await self.request(GetRating(variant=variant), retry=True)
