"""Requests and routes that read a club."""

from freecell_protocol import clubs as protocol
from freecell_protocol.clubs import (
    ClubDay,
    ClubReply,
    ClubTable,
    ClubWeeks,
    PastWeek,
)
from freecell_protocol.seasons import (
    ClubSeason,
    ClubSeasons,
    GetClubSeason,
    GetClubSeasons,
    GetTitles,
    Titles,
)
from freecell_server.access.clubs import readable_club
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.runtime.calendar import add_days, monday_of
from freecell_server.social.clubs.closing import latest_closed_week
from freecell_server.social.clubs.describing import first_week, reply_for
from freecell_server.social.clubs.seasons import past_seasons, season_for
from freecell_server.social.clubs.standings import begun_day, week_for, week_of
from freecell_server.social.clubs.titles import titles_of
from freecell_server.transport.http import HttpRequest, reads


async def read_club(arena: Arena, viewer: Player | None, request: protocol.GetClub) -> ClubReply:
    return await reply_for(arena, viewer, await readable_club(arena, request.club, viewer))


async def read_table(
    arena: Arena, viewer: Player | None, request: protocol.GetClubTable
) -> ClubTable:
    week = await week_for(arena, viewer, request.club, request.day)
    return week.table("handicap" if request.handicap else "time")


async def read_day(arena: Arena, viewer: Player | None, request: protocol.GetClubDay) -> ClubDay:
    day = begun_day(arena, request.day)
    return (await week_for(arena, viewer, request.club, day)).day(day)


async def read_weeks(
    arena: Arena, viewer: Player | None, request: protocol.GetClubWeeks
) -> ClubWeeks:
    club, today = await readable_club(arena, request.club, viewer), arena.today()
    before = monday_of(min(request.before or today, today))
    monday = min(add_days(before, -7), latest_closed_week(arena))
    weeks: list[PastWeek] = []
    while monday >= first_week(arena, club) and len(weeks) < request.limit:
        week = await week_of(arena, club.id, monday)
        others = week.champions("handicap") if club.details.has_handicaps(monday) else []
        first = week.champions("time")
        weeks.append(
            PastWeek(day=monday, champions=first, handicap_champions=others, held=week.held)
        )
        monday = add_days(monday, -7)
    return ClubWeeks(club=club.id, weeks=weeks)


async def club_route(arena: Arena, request: HttpRequest) -> ClubReply:
    """A club and its members."""
    return await reply_for(arena, None, await readable_club(arena, request.parts["club"], None))


@reads(protocol.GetClubTable)
async def table_route(arena: Arena, request: HttpRequest) -> ClubTable:
    """A club's table for this week, or for the week of `day`. Takes `handicap`."""
    return await read_table(arena, None, request.read(protocol.GetClubTable))


@reads(protocol.GetClubDay)
async def day_route(arena: Arena, request: HttpRequest) -> ClubDay:
    """A club's results of today, or of `day`."""
    return await read_day(arena, None, request.read(protocol.GetClubDay))


@reads(protocol.GetClubWeeks)
async def weeks_route(arena: Arena, request: HttpRequest) -> ClubWeeks:
    """A club's closed weeks and their champions. Takes `before` and `limit`."""
    return await read_weeks(arena, None, request.read(protocol.GetClubWeeks))


@reads(GetClubSeason)
async def season_route(arena: Arena, request: HttpRequest) -> ClubSeason:
    """A club's table for this season, or for the season of `day`. Takes `handicap`."""
    return await season_for(arena, None, request.read(GetClubSeason))


@reads(GetClubSeasons)
async def seasons_route(arena: Arena, request: HttpRequest) -> ClubSeasons:
    """A club's past seasons and their champions."""
    return await past_seasons(arena, None, request.read(GetClubSeasons).club)


@reads(GetTitles)
async def titles_route(arena: Arena, request: HttpRequest) -> Titles:
    """The clubs' weeks and seasons that a `player` has won."""
    return await titles_of(arena, None, request.read(GetTitles).player)
