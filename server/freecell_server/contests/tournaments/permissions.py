"""Who may host and enter a tournament."""

from freecell_protocol.errors import Forbidden
from freecell_server.access.clubs import find_club, get_club, is_in_club, organisers_of
from freecell_server.access.friendships import blocks
from freecell_server.arena import Arena
from freecell_server.contests.tournaments.tournament import Tournament
from freecell_server.players.player import Player


async def hosts_of(arena: Arena, tournament: Tournament) -> frozenset[str]:
    """A club's tournament is run by its organisers, and by its host for as long as a member."""
    club = await find_club(arena, tournament.club) if tournament.club else None
    if club is None:
        return frozenset({tournament.host})
    organisers = frozenset(await organisers_of(arena, club))
    return organisers | {tournament.host}.intersection(club.members)


async def require_host(arena: Arena, tournament: Tournament, player: Player) -> None:
    if (await hosts_of(arena, tournament)).isdisjoint(player.ids):
        raise Forbidden("Only the tournament's host can do that")


async def check_creator(arena: Arena, tournament: Tournament, host: Player) -> None:
    if host.banned and (tournament.public or tournament.club):
        raise Forbidden("A banned player cannot list a tournament")
    if tournament.club is not None:
        role = (await get_club(arena, tournament.club)).role_of(host)
        if role is None:
            raise Forbidden("Only a member can hold a tournament for a club")
        if tournament.weekly and role != "organiser":
            raise Forbidden("Only an organiser can hold a weekly tournament")


async def check_entrant(arena: Arena, tournament: Tournament, player: Player) -> None:
    if player.banned:
        raise Forbidden("A banned player cannot join a tournament")
    if tournament.club and not await is_in_club(arena, tournament.club, player):
        raise Forbidden("This tournament is for a club's members. Ask one for the link to the club")
    host = await arena.players.get(tournament.host)
    if host and await blocks(arena, host, player):
        raise Forbidden("You cannot join this tournament")


async def next_weeks_host(arena: Arena, tournament: Tournament) -> str | None:
    """The same while they are an organiser, and else another. None if the club has closed."""
    club = await find_club(arena, tournament.club) if tournament.club else None
    organisers = await organisers_of(arena, club) if club else []
    return tournament.host if tournament.host in organisers else min(organisers, default=None)
