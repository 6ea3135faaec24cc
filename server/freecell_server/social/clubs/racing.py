"""Clubmates racing each other: the daily together, and finding whom to challenge."""

import asyncio
from itertools import compress
from typing import TypeAlias

from freecell_protocol.clubs import Clubmate, Clubmates, ClubRace, GetClubmates, RaceClubDaily
from freecell_protocol.errors import Forbidden, NotFound
from freecell_protocol.races import CreateRace
from freecell_server.access.clubs import Club, clubmate_ids, get_club
from freecell_server.access.friendships import is_blocked
from freecell_server.access.privacy import privacy_of
from freecell_server.arena import Arena
from freecell_server.contests.races.creating import create_race, join_race
from freecell_server.contests.races.storage import find_race
from freecell_server.players.player import Player
from freecell_server.social.clubs.changing import change_club
from freecell_server.social.clubs.rules import MOST_MEMBERS, with_details
from freecell_server.social.presence.live import shut_out_of
from freecell_server.social.presence.storage import whereabouts_of
from freecell_server.transport.session import Session
from freecell_words import Phrase

MAY_NOT_RACE = Phrase("club.may_not_race", "Only a member in good standing can race with the club")
NOT_IN_CLUB = Phrase("club.not_in_club", "You are not in this club")

MOST_LISTED = 100
_MOST_LOBBIES = 3

#: The club's lobbies for the daily that can be joined, each with those whom a block shuts out.
Lobbies: TypeAlias = dict[str, frozenset[str]]


async def waiting_lobbies(arena: Arena, club: Club) -> Lobbies:
    found = await asyncio.gather(*(find_race(arena, id_) for id_ in club.details.races))
    ids = [stored.race.id for stored in found if stored and stored.race.phase == "waiting"]
    return {id_: await shut_out_of(arena, id_) for id_ in ids}


def lobby_for(lobbies: Lobbies, player: Player) -> str | None:
    return next((id_ for id_, shut_out in lobbies.items() if shut_out.isdisjoint(player.ids)), None)


async def race_daily(arena: Arena, session: Session, request: RaceClubDaily) -> ClubRace:
    """If two ask at once, both join one lobby, and the spare one expires."""
    player, club = session.player, await get_club(arena, request.club)
    if player.banned or not club.role_of(player):
        raise Forbidden(MAY_NOT_RACE())
    lobbies, earlier = await waiting_lobbies(arena, club), club.details.races
    race_id = lobby_for(lobbies, player)
    if race_id is None:
        own = await create_race(arena, player, CreateRace(variant=club.details.variant, daily=True))
        races = (*lobbies, own.id)[-_MOST_LOBBIES:]

        def with_own_race(club: Club) -> Club:
            return with_details(club, races=races) if club.details.races == earlier else club

        club = await change_club(arena, club.id, with_own_race)
        race_id = lobby_for(await waiting_lobbies(arena, club), player) or own.id
    return ClubRace(race=(await join_race(arena, player, race_id)).id)


async def online_clubmates(arena: Arena, session: Session, request: GetClubmates) -> Clubmates:
    player = session.player
    if request.club is None:
        ids = await clubmate_ids(arena, player, 2 * MOST_MEMBERS)
    elif (club := await get_club(arena, request.club)).role_of(player):
        ids = [id_ for id_ in club.members if id_ not in player.ids]
    else:
        raise NotFound(NOT_IN_CLUB())
    whereabouts = await whereabouts_of(arena.store, ids)
    online = await arena.players.get_many([*whereabouts][:MOST_LISTED])
    allowed = await asyncio.gather(*(_is_open_to(arena, one, player) for one in online.values()))
    clubmates = (
        Clubmate(player=one.id, name=one.name, bot=one.bot, playing=bool(whereabouts[id_]))
        for id_, one in compress(online.items(), allowed)
    )
    return Clubmates(clubmates=sorted(clubmates, key=lambda one: one.name.casefold()))


async def _is_open_to(arena: Arena, clubmate: Player, player: Player) -> bool:
    is_private = await privacy_of(arena, clubmate.id) == "nobody"
    return not (is_private or clubmate.banned or await is_blocked(arena, clubmate, player))
