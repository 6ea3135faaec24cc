"""Clubs. A club is given by its id or its address, and a player by id."""

from typing import TypedDict, Unpack

from freecell_protocol import clubs as protocol
from freecell_protocol.clubs import (
    ClubDay,
    ClubInfo,
    Clubmate,
    ClubTable,
    ClubView,
    OwnClub,
    OwnClubs,
    PastWeek,
    Role,
)
from freecell_protocol.errors import ERRORS
from freecell_protocol.seasons import (
    ClubSeason,
    ClubTitles,
    GetClubSeason,
    GetClubSeasons,
    GetTitles,
    PastSeason,
)
from freecell_sdk.addresses import id_in
from freecell_sdk.games import Games
from freecell_sdk.streams import Stream
from freecell_sdk.topic import new_key
from freecell_words import Language


class _Settings(TypedDict, total=False):
    members_only: bool
    leading: protocol.TableKind
    language: Language
    posts: list[protocol.PostKind]
    morning_hour: int


class Clubs(Games):
    async def clubs(self) -> list[OwnClub]:
        """One's clubs, with one's place in each."""
        return (await self.request(protocol.GetOwnClubs(), retry=True)).clubs

    async def watch_clubs(self) -> Stream[OwnClubs]:
        """One's clubs, now and after each change."""
        return await self._subscribe(protocol.WatchOwnClubs(), leave=protocol.UnwatchOwnClubs())

    async def create_club(self, name: str, variant: str = "freecell") -> ClubInfo:
        """Make a club. Others join with its `code`."""
        request = protocol.CreateClub(name=name, variant=variant, key=new_key())
        return (await self.request(request, retry=True)).club

    async def read_club_link(self, link: str) -> ClubInfo:
        """The club that a link or a code leads to."""
        return (await self.request(protocol.ReadClubLink(code=id_in(link)), retry=True)).club

    async def join_club(self, link: str) -> ClubInfo:
        """Join a club by its link or its code."""
        return (await self.request(protocol.JoinClub(code=id_in(link)), retry=True)).club

    async def leave_club(self, club: str) -> None:
        """Leave a club. The last member to leave closes it."""
        await self.request(protocol.LeaveClub(club=id_in(club)), retry=True)

    async def club(self, club: str) -> ClubInfo:
        """A club and its members."""
        return (await self.request(protocol.GetClub(club=id_in(club)), retry=True)).club

    async def club_table(
        self, club: str, day: str | None = None, *, handicap: bool = False
    ) -> ClubTable:
        """The table of this week, or of the week that `day` is in."""
        request = protocol.GetClubTable(club=id_in(club), day=day, handicap=handicap)
        return await self.request(request, retry=True)

    async def club_season(
        self, club: str, day: str | None = None, *, handicap: bool = False
    ) -> ClubSeason:
        """The table of this season, or of the season that `day` is in."""
        request = GetClubSeason(club=id_in(club), day=day, handicap=handicap)
        return await self.request(request, retry=True)

    async def club_seasons(self, club: str) -> list[PastSeason]:
        """Past seasons and their champions, the latest first."""
        return (await self.request(GetClubSeasons(club=id_in(club)), retry=True)).seasons

    async def titles(self, player: str) -> list[ClubTitles]:
        """The weeks and seasons that a player has won, club by club."""
        return (await self.request(GetTitles(player=player), retry=True)).clubs

    async def club_day(self, club: str, day: str | None = None) -> ClubDay:
        """The results of today, or of `day`."""
        return await self.request(protocol.GetClubDay(club=id_in(club), day=day), retry=True)

    async def club_weeks(
        self, club: str, *, before: str | None = None, limit: int = 5
    ) -> list[PastWeek]:
        """Closed weeks and their champions, the latest first."""
        request = protocol.GetClubWeeks(club=id_in(club), before=before, limit=limit)
        return (await self.request(request, retry=True)).weeks

    async def watch_club(self, club: str) -> Stream[ClubView]:
        """A club's day and week, now and after each change. It ends if it cannot be read."""
        club_id = id_in(club)
        stream = await self._subscribe(
            protocol.WatchClub(club=club_id),
            lambda view: view.club.id == club_id,
            leave=protocol.UnwatchClub(club=club_id),
        )

        def closed(event: protocol.ClubClosed) -> None:
            if event.club == club_id:
                stream.close(ERRORS[event.code](event.message))

        stream.on_close(self.on(protocol.ClubClosed, closed))
        return stream

    async def clubmates(self, club: str | None = None) -> list[Clubmate]:
        """Those who are online and can be challenged, in one club or in all of one's own."""
        request = protocol.GetClubmates(club=club and id_in(club))
        return (await self.request(request, retry=True)).clubmates

    async def race_club_daily(self, club: str) -> str:
        """Enter the club's lobby for today's daily, or open one. Give the id to `join_race`."""
        return (await self.request(protocol.RaceClubDaily(club=id_in(club)), retry=True)).race

    async def rename_club(self, club: str, name: str) -> ClubInfo:
        """Rename a club, as its organiser."""
        request = protocol.RenameClub(club=id_in(club), name=name)
        return (await self.request(request, retry=True)).club

    async def configure_club(self, club: str, **settings: Unpack[_Settings]) -> ClubInfo:
        """Change the settings that are given, which are the fields of `ConfigureClub`."""
        request = protocol.ConfigureClub(club=id_in(club), **settings)
        return (await self.request(request, retry=True)).club

    async def renew_club_link(self, club: str) -> ClubInfo:
        """Give a club a new `code`. The old one stops working."""
        return (await self.request(protocol.RenewClubLink(club=id_in(club)), retry=True)).club

    async def remove_member(self, club: str, player: str) -> ClubInfo:
        """Put a member out, and keep them from joining again."""
        request = protocol.RemoveMember(club=id_in(club), player=player)
        return (await self.request(request, retry=True)).club

    async def readmit_member(self, club: str, player: str) -> ClubInfo:
        """Let a removed player join again."""
        request = protocol.ReadmitMember(club=id_in(club), player=player)
        return (await self.request(request, retry=True)).club

    async def set_club_role(self, club: str, player: str, role: Role) -> ClubInfo:
        """Make a member an "organiser", or an organiser a "member"."""
        request = protocol.SetClubRole(club=id_in(club), player=player, role=role)
        return (await self.request(request)).club

    async def close_club(self, club: str) -> None:
        """Delete a club with its tables."""
        await self.request(protocol.CloseClub(club=id_in(club)))
