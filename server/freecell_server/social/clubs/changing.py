"""Applying a rule to a stored club, with all that must follow when its members change."""

import asyncio
from collections.abc import Callable

from freecell_protocol.errors import NotFound
from freecell_server.access.clubs import (
    NO_SUCH_CLUB,
    Club,
    find_club,
    get_club,
    is_in_club,
    organisers_of,
)
from freecell_server.access.privacy import privacy_of
from freecell_server.arena import Arena
from freecell_server.runtime.calendar import monday_of
from freecell_server.runtime.jobs.queue import job_name
from freecell_server.runtime.records import Write
from freecell_server.social.clubs import rules, storage
from freecell_server.social.clubs.closing import CLOSING_JOB
from freecell_server.social.clubs.storage import Stay
from freecell_server.social.friends.changing import reconsider_watchers
from freecell_server.social.friends.storage import announce
from freecell_server.store.keys import clubs as keys
from freecell_server.store.keys.tags import is_id

DEPARTURE_JOB = "club-departure"
LEFT_JOB = "club-left"
_PAGE = 100


async def change_club(arena: Arena, club_id: str, rule: Callable[[Club], Club]) -> Club:
    """Returns the club as the rule left it. One that has no members left is closed."""

    async def decide() -> tuple[Write | None, tuple[Club, list[str]]]:
        before = await get_club(arena, club_id)
        club = await _organised(arena, rule(before))
        gone = [id_ for id_ in before.members if id_ not in club.members]
        if club == before:
            return None, (club, gone)
        if not club.members:
            return storage.closing(arena, club, job_name(CLOSING_JOB, club_id)), (club, gone)
        ended = _stays_ended(arena, before, gone)
        newly_removed = set(club.details.removed).difference(before.details.removed)
        for id_ in newly_removed.union(stay.player for stay in ended):
            await storage.note_former_club(arena, id_, club_id)
        jobs = [job_name(LEFT_JOB, f"{club_id}:{id_}") for id_ in gone]
        return storage.change(before, club, ended, jobs), (club, gone)

    if not is_id(club_id):
        raise NotFound(NO_SUCH_CLUB())
    club, gone = await arena.records.change(keys.club(club_id), decide)
    await asyncio.gather(*(_departed(arena, club_id, id_) for id_ in gone))
    if not club.members:
        for closed in arena.hooks.club_closed:
            await closed(club_id)
    elif gone:
        await arena.jobs.schedule(DEPARTURE_JOB, club_id)
    return club


async def tell_of_leaver(arena: Arena, subject: str) -> None:
    """Run the `club_left` hook, unless the player was only merged into a member."""
    club_id, player_id = subject.split(":")
    player = await arena.players.get(player_id)
    if player and not await is_in_club(arena, club_id, player):
        for left in arena.hooks.club_left:
            await left(club_id, player.id)


async def reconsider_members_watchers(arena: Arena, club_id: str, cursor: str | None) -> str | None:
    """A player who has left must stop watching members whose privacy admits only friends."""
    club = await find_club(arena, club_id)
    ids = sorted(id_ for id_ in club.members if id_ > (cursor or ""))[:_PAGE] if club else []
    privacies = await asyncio.gather(*(privacy_of(arena, id_) for id_ in ids))
    for id_, privacy in zip(ids, privacies, strict=True):
        if privacy == "friends":
            await reconsider_watchers(arena, id_)
    return ids[-1] if len(ids) == _PAGE else None


async def _organised(arena: Arena, club: Club) -> Club:
    if await organisers_of(arena, club):
        return club
    return rules.with_successor(club, await arena.players.get_many(club.members))


def _stays_ended(arena: Arena, club: Club, gone: list[str]) -> list[Stay]:
    """Only memberships that began before this week, since no other is in any week's table."""
    week_began_ms = arena.calendar.begins_ms(monday_of(arena.today()))
    stays = (Stay(id_, club.members[id_].joined_ms, arena.clock.now()) for id_ in gone)
    return [stay for stay in stays if stay.joined_ms < week_began_ms]


async def _departed(arena: Arena, club_id: str, player_id: str) -> None:
    player = await arena.players.get(player_id)
    if player and player.id == player_id:
        await storage.update_listing(arena, player, club_id)
        await reconsider_watchers(arena, player_id)
        await announce(arena, player_id)
