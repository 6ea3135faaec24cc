"""Changing a name.

A name and its player are in different hash tags, so no script can change both. The new name is
reserved, the player is changed, and the old name is released. Each release is queued as a job
first, so that a crash between the steps leaves no name reserved for good.
"""

from freecell_protocol.errors import Conflict, Forbidden, NotFound
from freecell_server.arena import Arena
from freecell_server.players.directory import (
    JUST_CHANGED,
    NAME_TAKEN,
    NO_SUCH_PLAYER,
    Change,
    new_reservation,
)
from freecell_server.players.names import clean_name, fold
from freecell_server.players.record import PlayerRecord
from freecell_server.results.leaderboards.publishing import publish_player
from freecell_server.runtime.jobs.queue import job_name
from freecell_server.store.keys.players import RESERVATION_LIFETIME_MS
from freecell_server.store.keys.tags import HOUR_MS
from freecell_server.transport.limits import Allowance
from freecell_words import Phrase

_TOO_MANY = Phrase("rename.too_many", "You have tried many names. Try again later")
_BANNED = Phrase("rename.banned", "A player who is banned cannot change their name")

RENAMES = Allowance("renames", 30, HOUR_MS, _TOO_MANY())
RELEASE_JOB = "release-name"
RENAMED_JOB = "renamed-player"


async def allow_rename(arena: Arena, record: PlayerRecord) -> None:
    """The checks on a player's own rename, which a moderator's skips."""
    if record.banned:
        raise Forbidden(_BANNED())
    await arena.allowances.spend(RENAMES, record.id)


async def rename(
    arena: Arena,
    player_id: str,
    text: str,
    *,
    by_operator: bool = False,
    along: Change | None = None,
) -> None:
    """Only the operator can give a reserved name. Whoever has one may keep it.

    The fields of `along` are checked and set in the same step.
    """
    along = along or Change()
    name, old = clean_name(text), await arena.players.record(player_id)
    if not old.is_present:
        raise NotFound(NO_SUCH_PLAYER())
    if name == old.name:
        if along.fields and not await arena.players.change(player_id, along):
            raise Conflict(JUST_CHANGED())
        return
    if not by_operator and fold(name) != fold(old.name):
        arena.players.check_unreserved(name)
    reservation, lapses_ms = new_reservation(), arena.clock.now() + RESERVATION_LIFETIME_MS
    wanted, left = f"{player_id}:{reservation}:{name}", f"{player_id}:{old.reservation}:{old.name}"
    await arena.jobs.schedule(RELEASE_JOB, wanted, lapses_ms)
    if not await arena.players.reserve(name, reservation, player_id):
        raise Conflict(NAME_TAKEN())
    change = Change(
        expect={**along.expect, "reservation": old.reservation},
        fields={**along.fields, "name": name, "reservation": reservation},
        jobs={job_name(RELEASE_JOB, left): 0, job_name(RENAMED_JOB, player_id): 0},
        cancel_jobs={job_name(RELEASE_JOB, wanted): lapses_ms},
    )
    if not await arena.players.change(player_id, change):
        await release(arena, wanted)
        raise Conflict(JUST_CHANGED())
    await release(arena, left)


async def release(arena: Arena, subject: str) -> None:
    _, reservation, name = subject.split(":", 2)
    await arena.players.release(name, reservation)


async def renamed(arena: Arena, player_id: str) -> None:
    await publish_player(arena, player_id)
