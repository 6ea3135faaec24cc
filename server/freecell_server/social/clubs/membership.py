"""Requests that make, join, leave and organise a club."""

from collections.abc import Callable

from freecell_protocol import clubs as protocol
from freecell_protocol.clubs import ClubReply
from freecell_protocol.errors import Forbidden, Limit, NotFound
from freecell_protocol.session import Ok
from freecell_server.access.clubs import Club, Details, Membership, find_club, readable_club
from freecell_server.arena import Arena
from freecell_server.players import codes
from freecell_server.players.names import clean_name
from freecell_server.players.player import Player
from freecell_server.runtime.jobs.queue import job_name
from freecell_server.social.clubs import rules, storage
from freecell_server.social.clubs.changing import change_club
from freecell_server.social.clubs.closing import CLOSING_JOB
from freecell_server.social.clubs.describing import reply_for
from freecell_server.social.clubs.events import ClubEvents
from freecell_server.social.friends.storage import announce
from freecell_server.store.keys.tags import HOUR_MS, MINUTE_MS, new_id
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Session
from freecell_words import Phrase

MANY_MADE = Phrase("club.many_made", "You have made many clubs. Wait a while")
MANY_JOINED = Phrase("club.many_joined", "You have joined many clubs. Wait a while")
MANY_CHANGES = Phrase("club.many_changes", "That is a lot of changes. Wait a moment")
BANNED_MAKES = Phrase("club.banned_makes", "A banned player cannot make a club")
NO_ROOM = Phrase("club.no_room", "You are in {limit} clubs. Leave one first")
OLD_LINK = Phrase("club.old_link", "This club link no longer works. Ask a member for the new one")

NEW_CLUBS = Allowance("clubs", 30, HOUR_MS, MANY_MADE())
JOINS = Allowance("club-joins", 60, HOUR_MS, MANY_JOINED())
CHANGES = Allowance("club-changes", 60, MINUTE_MS, MANY_CHANGES())


async def create(arena: Arena, session: Session, request: protocol.CreateClub) -> ClubReply:
    player, name, now_ms = session.player, clean_name(request.name), arena.clock.now()
    club_id = await storage.id_for_key(arena, player, request.key) if request.key else new_id()
    if not await find_club(arena, club_id):
        if player.banned:
            raise Forbidden(BANNED_MAKES())
        await arena.allowances.spend(NEW_CLUBS, player.id)
        await _make_room(arena, player, club_id)
        code = codes.new_link_code(club_id)
        details = Details(name=name, variant=request.variant, code=code, created_ms=now_ms)
        club = Club(club_id, details, {player.id: Membership("organiser", now_ms)})
        await arena.records.save(storage.change(None, club, jobs=[job_name(CLOSING_JOB, club_id)]))
        await announce(arena, player.id)
    return await reply_for(arena, player, await readable_club(arena, club_id, player))


async def club_of_link(arena: Arena, code: str, viewer: Player | None = None) -> Club:
    club = await find_club(arena, codes.holder_of(code))
    return _require_code(club, code, await _created_ms(arena, viewer))


async def read_link(arena: Arena, session: Session, request: protocol.ReadClubLink) -> ClubReply:
    """Whoever has the link could join, so `members_only` does not keep them out."""
    club = await club_of_link(arena, request.code, session.player)
    if club.details.has_removed(session.player):
        club.require_reader(session.player)
    return await reply_for(arena, session.player, club)


async def join(arena: Arena, session: Session, request: protocol.JoinClub) -> ClubReply:
    player, club = session.player, await club_of_link(arena, request.code, session.player)
    created_ms = await _created_ms(arena, player)

    def joined(club: Club) -> Club:
        return rules.join(_require_code(club, request.code, created_ms), player, arena.clock.now())

    if joined(club) != club:
        await arena.allowances.spend(JOINS, player.id)
        await _make_room(arena, player, club.id)
        try:
            club = await change_club(arena, club.id, joined)
        finally:
            await storage.update_listing(arena, player, club.id)
        await announce(arena, player.id)
    return await reply_for(arena, player, club)


async def leave(arena: Arena, session: Session, request: protocol.LeaveClub) -> Ok:
    await change_club(arena, request.club, lambda club: rules.leave(club, session.player.ids))
    return Ok()


async def rename(arena: Arena, session: Session, request: protocol.RenameClub) -> ClubReply:
    name = clean_name(request.name)
    return await _organise(
        arena, session, request.club, lambda club: rules.with_details(club, name=name)
    )


async def configure(arena: Arena, session: Session, request: protocol.ConfigureClub) -> ClubReply:
    settings = request.model_dump(exclude={"type", "club"}, exclude_none=True)
    if request.posts is not None:
        settings["posts"] = tuple(dict.fromkeys(request.posts))
    reply = await _organise(
        arena, session, request.club, lambda club: rules.with_details(club, **settings)
    )
    for changed in arena.part(ClubEvents).configured:
        await changed(request.club)
    return reply


async def renew_link(arena: Arena, session: Session, request: protocol.RenewClubLink) -> ClubReply:
    code = codes.new_link_code(request.club)
    return await _organise(
        arena,
        session,
        request.club,
        lambda club: rules.with_details(club, code=code, earlier_codes={}),
    )


async def remove(arena: Arena, session: Session, request: protocol.RemoveMember) -> ClubReply:
    member = await arena.players.require(request.player)

    def removed(club: Club) -> Club:
        code = codes.new_link_code(club.id)
        return rules.remove(club, session.player, member, code, arena.clock.now())

    return await _organise(arena, session, request.club, removed)


async def readmit(arena: Arena, session: Session, request: protocol.ReadmitMember) -> ClubReply:
    ids = (await arena.players.require(request.player)).ids
    return await _organise(arena, session, request.club, lambda club: rules.readmit(club, ids))


async def set_role(arena: Arena, session: Session, request: protocol.SetClubRole) -> ClubReply:
    member = await arena.players.require(request.player)
    return await _organise(
        arena, session, request.club, lambda club: rules.set_role(club, member, request.role)
    )


async def close(arena: Arena, session: Session, request: protocol.CloseClub) -> Ok:
    await _organise(arena, session, request.club, rules.close)
    return Ok()


async def _organise(
    arena: Arena, session: Session, club_id: str, rule: Callable[[Club], Club]
) -> ClubReply:
    def checked(club: Club) -> Club:
        rules.require_organiser(club, session.player)
        return rule(club)

    await arena.allowances.spend(CHANGES, session.player.id)
    return await reply_for(arena, session.player, await change_club(arena, club_id, checked))


async def _make_room(arena: Arena, player: Player, club_id: str) -> None:
    if not await storage.list_club(arena, player, club_id):
        raise Limit(NO_ROOM(limit=rules.MOST_CLUBS))


async def _created_ms(arena: Arena, player: Player | None) -> int | None:
    return int((await arena.players.record(player.id)).created_ms or 0) if player else None


def _require_code(club: Club | None, code: str, created_ms: int | None) -> Club:
    if club and rules.admits(club, code, created_ms):
        return club
    raise NotFound(OLD_LINK())
