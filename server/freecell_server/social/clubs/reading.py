"""Requests and routes that read clubs."""

import asyncio

from freecell_protocol import clubs as protocol
from freecell_protocol.clubs import ClubDay, ClubReply, ClubTable, ClubWeeks, OwnClub, OwnClubs
from freecell_protocol.errors import NotFound
from freecell_server.access.clubs import listed_club_ids, readable_club
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.runtime.calendar import add_days, monday_of
from freecell_server.social.clubs.describing import first_week, reply_for
from freecell_server.social.clubs.scoring import champions
from freecell_server.social.clubs.standings import day_of, latest_closed_week, table_of, week_of
from freecell_server.transport.http import HttpRequest
from freecell_server.transport.session import Later, Session


async def read_club(arena: Arena, session: Session, request: protocol.GetClub) -> ClubReply:
    return await reply_for(
        arena, session.player, await readable_club(arena, request.club, session.player)
    )


async def read_table(arena: Arena, session: Session, request: protocol.GetClubTable) -> ClubTable:
    return await table_of(arena, request.club, request.day, session.player)


async def read_day(arena: Arena, session: Session, request: protocol.GetClubDay) -> ClubDay:
    return await day_of(arena, request.club, request.day, session.player)


async def read_weeks(arena: Arena, session: Session, request: protocol.GetClubWeeks) -> Later:
    return Later(_past_weeks(arena, session.player, request))


async def read_own(arena: Arena, session: Session, request: protocol.GetOwnClubs) -> Later:
    return Later(own_clubs(arena, session.player))


async def club_route(arena: Arena, request: HttpRequest) -> ClubReply:
    """A club and its members."""
    return await reply_for(arena, None, await readable_club(arena, request.parts["club"], None))


async def table_route(arena: Arena, request: HttpRequest) -> ClubTable:
    """A club's table for this week, or for the week of `day`."""
    query = request.read(protocol.GetClubTable)
    return await table_of(arena, query.club, query.day)


async def day_route(arena: Arena, request: HttpRequest) -> ClubDay:
    """A club's results of today, or of `day`."""
    query = request.read(protocol.GetClubDay)
    return await day_of(arena, query.club, query.day)


async def weeks_route(arena: Arena, request: HttpRequest) -> ClubWeeks:
    """A club's closed weeks and their champions. Takes `before` and `limit`."""
    return await _past_weeks(arena, None, request.read(protocol.GetClubWeeks))


async def own_clubs(arena: Arena, player: Player) -> OwnClubs:
    ids = await listed_club_ids(arena, player.id)
    found = await asyncio.gather(*(_own_club(arena, player, id_) for id_ in ids))
    return OwnClubs(clubs=sorted(filter(None, found), key=lambda one: one.name.casefold()))


async def _own_club(arena: Arena, player: Player, club_id: str) -> OwnClub | None:
    today = arena.today()
    try:
        week = await week_of(arena, club_id, today)
    except NotFound:
        return None
    club, results = week.club, week.day(today).entries
    own = next((one for one in week.table.entries if one.player == player.id), None)
    if own is None:
        return None
    return OwnClub(
        id=club.id,
        name=club.details.name,
        variant=club.details.variant,
        role=club.role_of(player) or "member",
        size=len(results),
        played_today=sum(one.points is not None for one in results),
        points=own.points,
        rank=own.rank if own.points else None,
        rank_today=next(one.rank for one in results if one.player == player.id),
    )


async def _past_weeks(
    arena: Arena, viewer: Player | None, request: protocol.GetClubWeeks
) -> ClubWeeks:
    club, today = await readable_club(arena, request.club, viewer), arena.today()
    before = monday_of(min(request.before or today, today))
    monday = min(add_days(before, -7), latest_closed_week(arena))
    weeks: list[protocol.PastWeek] = []
    while monday >= first_week(arena, club) and len(weeks) < request.limit:
        table = await table_of(arena, club.id, monday, viewer)
        weeks.append(protocol.PastWeek(day=monday, champions=champions(table.entries)))
        monday = add_days(monday, -7)
    return ClubWeeks(club=club.id, weeks=weeks)
