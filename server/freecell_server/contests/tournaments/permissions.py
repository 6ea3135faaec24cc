"""Who may host, enter and follow a tournament."""

from freecell_protocol.errors import Forbidden, NotFound
from freecell_server.access.friendships import blocks
from freecell_server.arena import Arena
from freecell_server.contests.tournaments.tournament import Tournament
from freecell_server.players.player import Player


async def club_roles(arena: Arena, club_id: str) -> dict[str, str]:
    raise NotFound("There is no such club")


async def hosts_of(arena: Arena, tournament: Tournament) -> frozenset[str]:
    return frozenset({tournament.host})


async def require_host(arena: Arena, tournament: Tournament, player: Player) -> None:
    if (await hosts_of(arena, tournament)).isdisjoint(player.ids):
        raise Forbidden("Only the tournament's host can do that")


async def check_creator(arena: Arena, tournament: Tournament, host: Player) -> None:
    if host.banned and (tournament.public or tournament.club):
        raise Forbidden("A banned player cannot list a tournament")
    if tournament.club:
        await club_roles(arena, tournament.club)


async def check_entrant(arena: Arena, tournament: Tournament, player: Player) -> None:
    if player.banned:
        raise Forbidden("A banned player cannot join a tournament")
    host = await arena.players.get(tournament.host)
    if host and await blocks(arena, host, player):
        raise Forbidden("You cannot join this tournament")


async def successor_host(arena: Arena, tournament: Tournament) -> str | None:
    return tournament.host
