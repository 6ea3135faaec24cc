"""Deleting a player. One step makes them gone for everyone, and a job clears up after it."""

from freecell_server.access.attempts import erase_attempts
from freecell_server.access.clubs import clubs_of
from freecell_server.accounts.credentials import NO_LINK
from freecell_server.accounts.own_games import has_games, has_results
from freecell_server.arena import Arena
from freecell_server.deals.daily import recent_dailies
from freecell_server.players.directory import Change
from freecell_server.players.record import PlayerRecord
from freecell_server.runtime.jobs.queue import job_name
from freecell_server.store.keys import players as keys
from freecell_server.store.keys.tags import DAY_MS

ERASE_JOB = "erase-player"
ERASE_GAMES_JOB = "erase-games"


async def delete_player(arena: Arena, player_id: str, password_hash: str = "") -> bool:
    """False if the player is gone, is merging, or has another password by now."""
    change = Change(
        expect={"password": password_hash, "merging": ""},
        fields={"deleted": "1", "password": "", "recovery": "", **NO_LINK},
        end_tokens=True,
        jobs={job_name(ERASE_JOB, player_id): 0},
    )
    return await arena.players.change(player_id, change)


async def erase(arena: Arena, player_id: str) -> int | None:
    """Runs twice: the second pass, when the name is gone, removes writes that were in flight."""
    record = await arena.players.record(player_id)
    if record.name:
        await forget(arena, record)
    for owner_id in record.player.ids:
        await arena.games.erase_open_games(owner_id)
        if await arena.archive.erase_page(owner_id):
            await arena.jobs.schedule(ERASE_GAMES_JOB, owner_id)
        await erase_attempts(arena, owner_id, recent_dailies(arena))
    if record.name:
        return arena.clock.now() + keys.SECOND_PASS_MS
    for owner_id in reversed(record.player.ids):
        await forget(arena, await arena.players.record(owner_id))
        await arena.players.remove(owner_id)
    return None


async def erase_games(arena: Arena, owner_id: str, cursor: str | None) -> str | None:
    """The rest of a long history, as a bulk job. What is left of it is its own cursor."""
    return "more" if await arena.archive.erase_page(owner_id) else None


async def forget(arena: Arena, record: PlayerRecord) -> None:
    """Remove all but the games of one who is deleted or merged.

    The name is removed last: a job that still finds it knows that this has not yet finished.
    """
    await arena.players.release(record.name, record.reservation)
    for erased in arena.hooks.player_erased:
        await erased(record.player)
    await arena.players.remove_name(record.id)


async def expire_if_idle(arena: Arena, player_id: str) -> int | None:
    record, now = await arena.players.record(player_id), arena.clock.now()
    if not record.is_present or record.password or await has_results(arena, record.player):
        return None
    if await clubs_of(arena, record.player):  # an organiser may never play
        return now + keys.IDLE_GUEST_LIFETIME_MS
    seen_ms = await arena.players.last_seen_ms(player_id)
    due_ms = seen_ms + keys.IDLE_GUEST_LIFETIME_MS if seen_ms else now
    if due_ms > now:
        return due_ms
    if await has_games(arena, record.player) or not await delete_player(arena, player_id):
        return now + DAY_MS
    return None
