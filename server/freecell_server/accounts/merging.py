"""Merging a guest into the account that they sign in to.

The two are in different tags, so there are three steps, and a job that repeats them after a crash:
the guest is marked as `merging`, the account lists the guest, and the guest points to the account.
A guest who is merging takes no one in, so merges never form a ring.
"""

import asyncio

from freecell_protocol.errors import Conflict, Limit
from freecell_server.access.attempts import carry_attempt
from freecell_server.access.members import carry_membership
from freecell_server.accounts.credentials import NO_LINK, own_record
from freecell_server.accounts.erasing import forget
from freecell_server.accounts.own_games import has_games, settle_all_again
from freecell_server.arena import Arena
from freecell_server.deals.daily import recent_dailies
from freecell_server.players.directory import Change
from freecell_server.players.player import Player
from freecell_server.players.record import PlayerRecord
from freecell_server.runtime.jobs.queue import LEASE_MS, job_name
from freecell_server.store.keys import players as keys
from freecell_server.transport.session import Session
from freecell_words import Phrase

_JUST_CHANGED = Phrase(
    "merge.just_changed", "One of the two players has just changed. Please try again"
)

_NO_ROOM = Phrase(
    "merge.no_room",
    "This account has taken in the games of {limit} guests, and has room for no more. "
    "Delete this guest first, or sign in from a private window",
)

MERGE_JOB = "merge-player"
#: Requests about a player's own games look under each of their ids. Guests without games drop out.
MOST_MERGED = 100


async def guest_to_merge(
    arena: Arena, session: Session, account: PlayerRecord
) -> PlayerRecord | None:
    """The connection's player, if their games are to become the account's."""
    if session.identity is None or session.player.id == account.id:
        return None
    guest = await own_record(arena, session)
    if guest.password or guest.banned or guest.bot != account.bot:
        return None
    if len(account.player.merged) + len(guest.player.ids) <= MOST_MERGED:
        return guest
    if await has_games(arena, guest.player):
        raise Limit(_NO_ROOM(limit=MOST_MERGED))
    return None


async def merge(arena: Arena, guest: PlayerRecord, account_id: str) -> None:
    """Do what must be true before the player's next request, and leave the rest to the job."""
    intent = Change(
        expect={"password": "", "merging": ""},
        fields={"merging": account_id},
        jobs={job_name(MERGE_JOB, guest.id): arena.clock.now() + LEASE_MS},
    )
    if not await arena.players.change(guest.id, intent) or not await _link_to_account(
        arena, guest.id
    ):
        raise Conflict(_JUST_CHANGED())
    await arena.jobs.schedule(MERGE_JOB, guest.id)


async def finish_merge(arena: Arena, guest_id: str) -> int | None:
    guest = await arena.players.record(guest_id)
    if guest.merged_into and not guest.name:
        await forget(arena, guest)
        await _second_pass(arena, guest.player)
        return None
    account = await _link_to_account(arena, guest_id)
    if account is None:
        return None
    for merged in arena.hooks.player_merged:
        await merged(guest.player, account)
    await settle_all_again(arena, guest.player)
    await forget(arena, guest)
    return arena.clock.now() + keys.SECOND_PASS_MS


async def _link_to_account(arena: Arena, guest_id: str) -> Player | None:
    """Returns the account, or None if it is gone and the guest stays who they were."""
    guest = await arena.players.record(guest_id)
    if guest.merging:
        if not await _add_to_merged(arena, guest.player, guest.merging):
            undo = Change(expect={"merging": guest.merging}, fields={"merging": ""})
            await arena.players.change(guest_id, undo)
            return None
        fields = {"merged_into": guest.merging, "merging": "", **NO_LINK}
        await arena.players.change(guest_id, Change(fields=fields, end_tokens=True))
    account = await arena.players.get(guest_id)
    if account is None or account.id == guest_id:
        return None
    await _carry_attempts(arena, guest.player, account)
    await carry_membership(arena.store, guest.player, account)
    return account


async def _carry_attempts(arena: Arena, guest: Player, account: Player) -> None:
    """For older days, the account's scorecard finds the later of two attempts."""
    dailies = recent_dailies(arena)
    await asyncio.gather(*(carry_attempt(arena, guest, account, one) for one in dailies))


async def _add_to_merged(arena: Arena, guest: Player, account_id: str) -> bool:
    while guest.id not in (account := await arena.players.record(account_id)).player.merged:
        if not account.is_present or account.merging:
            return False
        await _set_merged(arena, account, [*account.player.merged, *guest.ids])
    return True


async def _second_pass(arena: Arena, guest: Player) -> None:
    """Take in a game that was begun during the merge, or else drop an id that has none."""
    account = await arena.players.get(guest.id)
    if account is None:
        return
    await _carry_attempts(arena, guest, account)
    if guest.merged or await has_games(arena, guest):
        return
    record = await arena.players.record(account.id)
    if await _set_merged(arena, record, [id_ for id_ in record.player.merged if id_ != guest.id]):
        await arena.players.remove(guest.id)


async def _set_merged(arena: Arena, account: PlayerRecord, ids: list[str]) -> bool:
    expect = {"merged": account.merged, "merging": ""}
    return await arena.players.change(account.id, Change(expect, {"merged": " ".join(ids)}))
