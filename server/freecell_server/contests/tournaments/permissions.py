"""Who may host and enter a tournament."""

from typing import NamedTuple

from freecell_protocol.errors import Forbidden
from freecell_server.access.clubs import find_club, get_club, is_in_club, organisers_of
from freecell_server.access.friendships import blocks
from freecell_server.arena import Arena
from freecell_server.contests.tournaments.tournament import Tournament
from freecell_server.players.player import Player
from freecell_words import Phrase

ONLY_HOST = Phrase("tournament.only_host", "Only the tournament's host can do that")
BANNED_HOST = Phrase("tournament.banned_host", "A banned player cannot list a tournament")
ONLY_MEMBER_HOSTS = Phrase(
    "tournament.only_member_hosts", "Only a member can hold a tournament for a club"
)
ONLY_ORGANISER = Phrase(
    "tournament.only_organiser", "Only an organiser can hold a weekly tournament"
)
BANNED_ENTRANT = Phrase("tournament.banned_entrant", "A banned player cannot join a tournament")
MEMBERS_ONLY = Phrase(
    "tournament.members_only",
    "This tournament is for a club's members. Ask one for the link to the club",
)
SHUT_OUT = Phrase("tournament.shut_out", "You cannot join this tournament")


class Roles(NamedTuple):
    hosts: frozenset[str]
    #: Of its club. Only they are told which club it is.
    members: frozenset[str] = frozenset()


async def roles_in(arena: Arena, tournament: Tournament) -> Roles:
    """A club's tournament is run by its organisers, and by its host for as long as a member."""
    club = await find_club(arena, tournament.club) if tournament.club else None
    if club is None:
        return Roles(frozenset({tournament.host}))
    organisers, members = frozenset(await organisers_of(arena, club)), frozenset(club.members)
    return Roles(organisers | {tournament.host} & members, members)


async def outsiders_in(arena: Arena, tournament: Tournament) -> list[str]:
    """The entrants of a club's tournament who are no longer in the club."""
    club = await find_club(arena, tournament.club) if tournament.club else None
    if club is None:
        return []
    unknown = (one.player for one in tournament.entrants if not one.is_rival)
    players = await arena.players.get_many(id_ for id_ in unknown if id_ not in club.members)
    return [id_ for id_, player in players.items() if not club.role_of(player)]


async def require_host(arena: Arena, tournament: Tournament, player: Player) -> None:
    if (await roles_in(arena, tournament)).hosts.isdisjoint(player.ids):
        raise Forbidden(ONLY_HOST())


async def check_creator(arena: Arena, tournament: Tournament, host: Player) -> None:
    if host.banned and (tournament.public or tournament.club):
        raise Forbidden(BANNED_HOST())
    if tournament.club is not None:
        role = (await get_club(arena, tournament.club)).role_of(host)
        if role is None:
            raise Forbidden(ONLY_MEMBER_HOSTS())
        if tournament.weekly and role != "organiser":
            raise Forbidden(ONLY_ORGANISER())


async def check_entrant(arena: Arena, tournament: Tournament, player: Player) -> None:
    if player.banned:
        raise Forbidden(BANNED_ENTRANT())
    if tournament.club and not await is_in_club(arena, tournament.club, player):
        raise Forbidden(MEMBERS_ONLY())
    host = await arena.players.get(tournament.host)
    if host and await blocks(arena, host, player):
        raise Forbidden(SHUT_OUT())


async def next_weeks_host(arena: Arena, tournament: Tournament) -> str | None:
    """This week's host if still an organiser, or else another. None if the club has closed."""
    club = await find_club(arena, tournament.club) if tournament.club else None
    organisers = await organisers_of(arena, club) if club else []
    return tournament.host if tournament.host in organisers else min(organisers, default=None)
