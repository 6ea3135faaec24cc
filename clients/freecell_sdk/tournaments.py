"""Making, finding and entering tournaments and duels."""

from typing import Literal

from freecell_protocol.duels import (
    Duel,
    Duels,
    DuelScore,
    GetDuels,
    GetDuelScore,
    UnwatchDuels,
    WatchDuels,
)
from freecell_protocol.friends import GetRelation
from freecell_protocol.tournaments import (
    DEFAULT_ROUND_MS,
    CreateTournament,
    GetTournaments,
    JoinTournament,
    ListedTournament,
    WatchTournament,
)
from freecell_sdk.addresses import id_in
from freecell_sdk.games import Games
from freecell_sdk.live_tournament import LiveTournament
from freecell_sdk.streams import Stream
from freecell_sdk.topic import new_key


class Tournaments(Games):
    async def create_tournament(
        self,
        format: Literal["live", "anytime"],
        deals: int,
        *,
        name: str | None = None,
        variant: str = "freecell",
        grade: int | None = None,
        cells: int | None = None,
        club: str | None = None,
        public: bool = False,
        starts_ms: int | None = None,
        ends_ms: int | None = None,
        limit_ms: int = DEFAULT_ROUND_MS,
        open_boards: bool = True,
        weekly: bool = False,
        zone: str | None = None,
        key: str | None = None,
    ) -> LiveTournament:
        """Host a tournament. The host plays only after `join()`. Any-time needs `ends_ms`."""
        create = CreateTournament(
            format=format,
            deals=deals,
            name=name,
            variant=variant,
            grade=grade,
            cells=cells,
            club=club and id_in(club),
            public=public,
            starts_ms=starts_ms,
            ends_ms=ends_ms,
            limit_ms=limit_ms,
            open_boards=open_boards,
            weekly=weekly,
            zone=zone,
            key=key or new_key(),
        )
        return LiveTournament(self, (await self.request(create, retry=True)).tournament)

    async def duel(
        self,
        name: str,
        deals: int = 1,
        *,
        variant: str = "freecell",
        grade: int | None = None,
        cells: int | None = None,
        ends_ms: int | None = None,
    ) -> LiveTournament:
        """Challenge a friend or clubmate to 1, 3 or 5 deals, each to play in their own time."""
        create = CreateTournament(
            format="anytime",
            deals=deals,
            against=(await self.request(GetRelation(name=name), retry=True)).player.id,
            variant=variant,
            grade=grade,
            cells=cells,
            ends_ms=ends_ms,
            key=new_key(),
        )
        return LiveTournament(self, (await self.request(create, retry=True)).tournament)

    async def duels(self) -> list[Duel]:
        """One's duels, those that wait for oneself first. `join_tournament` opens one."""
        return (await self.request(GetDuels(), retry=True)).duels

    async def watch_duels(self) -> Stream[Duels]:
        """One's duels, now and after each change."""
        return await self._subscribe(WatchDuels(), leave=UnwatchDuels())

    async def duel_score(self, player: str) -> DuelScore:
        """The running score against the player with this id."""
        return await self.request(GetDuelScore(player=player), retry=True)

    async def join_tournament(self, tournament: str) -> LiveTournament:
        """Join a tournament, or come back to it, by its link or its id."""
        reply = await self.request(JoinTournament(tournament=id_in(tournament)), retry=True)
        return LiveTournament(self, reply.tournament)

    async def watch_tournament(self, tournament: str) -> LiveTournament:
        """Follow a tournament by its link or its id."""
        reply = await self.request(WatchTournament(tournament=id_in(tournament)), retry=True)
        return LiveTournament(self, reply.tournament)

    async def tournaments(
        self, *, club: str | None = None, player: str | None = None
    ) -> list[ListedTournament]:
        """The public tournaments, a club's, or a player's: unfinished, then lately finished."""
        request = GetTournaments(club=club and id_in(club), player=player)
        return (await self.request(request, retry=True)).tournaments
