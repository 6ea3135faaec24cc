"""Lists of tournaments: the public ones, a club's, and a player's."""

import asyncio

from freecell_protocol.friends import WaitingTournament
from freecell_protocol.tournaments import (
    GetTournaments,
    ListedTournament,
    Placing,
    TournamentInfo,
    Tournaments,
)
from freecell_server.access.clubs import is_in_club, readable_club
from freecell_server.access.friendships import blocks
from freecell_server.access.privacy import may_watch
from freecell_server.arena import Arena
from freecell_server.contests.tournaments import storage
from freecell_server.contests.tournaments.describing import Viewer, describe, shared_fields, title
from freecell_server.contests.tournaments.feed import connected_to
from freecell_server.contests.tournaments.games import unfinished_game
from freecell_server.contests.tournaments.reading import Readings
from freecell_server.contests.tournaments.schedule import NEAR_MS
from freecell_server.contests.tournaments.tournament import Tournament
from freecell_server.players.player import Player
from freecell_words import Text

#: For one player or club. The public list shows the earliest so many.
MOST_OPEN = 30
_MOST_PAST = 10


async def open_tournaments(arena: Arena, owner: str | None) -> list[Tournament]:
    """The earliest first. Those that are over and that the owner has left are unlisted here."""
    found = []
    for tournament in await find_all(arena, await storage.open_ids(arena, owner, 2 * MOST_OPEN)):
        if tournament.phase != "finished" and owner in storage.listed_by(tournament):
            found.append(tournament)
        elif tournament.announced:
            await storage.unlist_as_open(arena, tournament.id, [owner])
    return found[:MOST_OPEN]


async def find_all(arena: Arena, tournament_ids: list[str]) -> list[Tournament]:
    found = await asyncio.gather(*(storage.find_tournament(arena, id_) for id_ in tournament_ids))
    return [stored.tournament for stored in found if stored]


async def public_view(arena: Arena, tournament_id: str) -> TournamentInfo:
    """A tournament as anyone with its link sees it."""
    reading = await arena.part(Readings).of(await storage.get_tournament(arena, tournament_id))
    connected = await connected_to(arena, reading.stored.tournament)
    return describe(reading, connected, Viewer())


async def list_tournaments(
    arena: Arena, viewer: Player | None, request: GetTournaments
) -> Tournaments:
    """An id is enough to join, so another player's list shows only finished tournaments."""
    owner, subject = request.club, viewer
    if request.player is not None:
        subject = await arena.players.require(request.player)
        owner = subject.id
    elif owner is not None:
        await readable_club(arena, owner, viewer)
    is_anothers = subject is not None and (viewer is None or viewer.id != subject.id)
    if subject and is_anothers and not await may_watch(arena, viewer, subject):
        return Tournaments(tournaments=[])

    found = [] if is_anothers else await open_tournaments(arena, owner)
    past = await find_all(arena, await storage.past_ids(arena, owner, _MOST_PAST))
    found += [one for one in past if one.phase == "finished" and owner in storage.listed_by(one)]

    async def line(one: Tournament) -> ListedTournament | None:
        is_member = bool(viewer and one.club and await is_in_club(arena, one.club, viewer))
        in_club = is_member or request.club is not None
        return await _line(arena, one, subject, in_club=in_club, is_public_list=owner is None)

    lines = await asyncio.gather(*map(line, found))
    return Tournaments(tournaments=[line for line in lines if line])


async def waiting_tournaments(arena: Arena, player: Player) -> list[WaitingTournament]:
    """The tournaments in which the player is due to play, and which they do not have open."""
    now_ms, waiting = arena.clock.now(), []
    for one in await open_tournaments(arena, player.id):
        if one.is_over or not one.entrant(player.ids):
            continue
        if one.phase == "waiting":
            is_wanted = one.is_near
        elif one.format == "anytime":
            is_fresh = one.is_near and now_ms < (one.starts_ms or 0) + NEAR_MS
            is_wanted = is_fresh and not await storage.entries_of(arena, one, player.ids)
        elif one.phase == "playing":
            is_wanted = bool(await unfinished_game(arena, one, player))
        else:  # a notice shown during the previous round would be forgotten by this one
            is_wanted = one.phase == "between" and not one.pausing
        if is_wanted and (await connected_to(arena, one)).isdisjoint(player.ids):
            waiting.append(_notice(one))
    return waiting


async def present_rounds(arena: Arena, player_id: str) -> list[str]:
    """The ids of the races that are being played in a player's tournaments."""
    found = await open_tournaments(arena, player_id)
    return [one.race_id(len(one.rounds)) for one in found if one.phase == "playing"]


def _notice(tournament: Tournament) -> WaitingTournament:
    name, has_begun = title(tournament), tournament.phase != "waiting"
    wanted_for = len(tournament.rounds) + (tournament.phase == "between")
    return WaitingTournament(
        tournament=tournament.id,
        name=str(name),
        name_text=name if isinstance(name, Text) else None,
        starts_ms=None if has_begun else tournament.starts_ms,
        round=wanted_for if has_begun and tournament.format == "live" else None,
    )


async def _line(
    arena: Arena,
    tournament: Tournament,
    subject: Player | None,
    *,
    in_club: bool,
    is_public_list: bool,
) -> ListedTournament | None:
    host = await arena.players.get(tournament.host)
    if (
        is_public_list
        and host
        and (host.banned or (subject and await blocks(arena, subject, host)))
    ):
        return None
    is_finished = tournament.phase == "finished"
    places = await storage.places_of(arena, tournament.id) if is_finished else {}

    def placing(player: Player | None) -> Placing | None:
        place = next(filter(None, map(places.get, player.ids if player else ())), None)
        if player is None or place is None:
            return None
        rank, points = place
        return Placing(rank=rank, player=player.id, name=player.name, bot=player.bot, points=points)

    first = next((id_ for id_, (_, points) in places.items() if points), None)
    return ListedTournament(
        **shared_fields(tournament, host, in_club=in_club),
        entrants=len(places) if is_finished else len(tournament.entrants),
        entered=bool(subject and tournament.entrant(subject.ids)),
        held=tournament.held,
        placing=placing(subject) if not tournament.held else None,
        winner=placing(await arena.players.get(first)) if first and not tournament.held else None,
    )
