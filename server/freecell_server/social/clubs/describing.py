"""A club, as a visitor, a member and an organiser see it."""

from collections.abc import Mapping

from freecell_protocol.clubs import ClubInfo, ClubMember, ClubPlayer, ClubReply, Role
from freecell_server.access.clubs import Club
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.runtime.calendar import monday_of
from freecell_server.social.clubs.season_rules import seasons_between


def first_week(arena: Arena, club: Club) -> str:
    return monday_of(arena.calendar.day_at(club.details.created_ms))


def seasons_of(arena: Arena, club: Club) -> list[str]:
    """The club's seasons, from its first to the present one."""
    return seasons_between(first_week(arena, club), arena.today())


async def reply_for(arena: Arena, viewer: Player | None, club: Club) -> ClubReply:
    players = await arena.players.get_many(club.members)
    return ClubReply(club=await describe(arena, club, players, club.role_of(viewer)))


async def describe(
    arena: Arena, club: Club, players: Mapping[str, Player], role: Role | None
) -> ClubInfo:
    """`players` has the members by their ids in the club, and `role` is the viewer's."""
    details = club.details
    present = players.keys() & club.members
    by_joining = sorted(present, key=lambda id_: (club.members[id_].joined_ms, id_))
    members = dict.fromkeys(players[id_] for id_ in by_joining)
    removed = await arena.players.get_many(details.removed if role == "organiser" else ())
    return ClubInfo(
        id=club.id,
        name=details.name,
        variant=details.variant,
        code=details.code if role else None,
        members=[
            ClubMember(
                player=one.id, name=one.name, bot=one.bot, role=club.role_of(one) or "member"
            )
            for one in members
        ],
        removed=[
            ClubPlayer(player=one.id, name=one.name, bot=one.bot)
            for one in sorted(set(removed.values()), key=lambda one: one.name.casefold())
        ],
        first_week=first_week(arena, club),
        members_only=details.members_only,
        leading=details.leading,
        handicaps_from=details.handicaps_from or first_week(arena, club),
        language=details.language,
        posts=[*details.posts],
        morning_hour=details.morning_hour,
    )
