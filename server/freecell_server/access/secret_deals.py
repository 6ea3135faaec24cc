"""The deals that are secret now: open dailies, and those of other contests."""

from functools import partial

from freecell_engine import Board, deal
from freecell_server.access.contests import contest_kinds
from freecell_server.access.recognition import Fingerprint, Likeness, marks
from freecell_server.arena import Arena
from freecell_server.games.record import GameRecord, Secret
from freecell_server.store.keys.shared import SECRET_DEALS, SECRET_MARKS
from freecell_server.store.model import StoredModel

FORGET_JOB = "forget-secret"


class _SecretDeal(StoredModel):
    variant: str
    secret: Secret


def install(arena: Arena) -> None:
    arena.jobs.on(FORGET_JOB, partial(forget_when_due, arena))


async def keep_secret(arena: Arena, number: int, variant: str, secret: Secret) -> None:
    """Call this before any of the deal's cards are released."""
    entry = _SecretDeal(variant=variant, secret=secret).model_dump_json()
    await arena.jobs.schedule(FORGET_JOB, str(number), secret.until_ms)
    await arena.store.call("HSET", SECRET_DEALS, number, entry)
    await index_positions(arena, number, variant)


async def forget_when_due(arena: Arena, number: str) -> int | None:
    if known := await _entry(arena, int(number)):
        kind = contest_kinds(arena).get(known.secret.contest[0])
        due_ms = known.secret.until_ms + (kind.remembered_ms if kind else 0)
        if arena.clock.now() < due_ms:
            return due_ms
        await release_secret(arena, int(number))
    return None


async def release_secret(arena: Arena, number: int) -> None:
    """End a deal's secrecy now, as when its contest is over before its time."""
    if known := await _entry(arena, number):
        await arena.store.call("HDEL", SECRET_MARKS, *marks(deal(number, known.variant)))
        await arena.store.call("HDEL", SECRET_DEALS, number)


async def secret_of(arena: Arena, record: GameRecord) -> Secret | None:
    if record.deal is None:
        return await secret_of_position(arena, record.start())
    return await secret_of_number(arena, record.deal)


async def secret_of_number(arena: Arena, number: int) -> Secret | None:
    """In whichever game: one number shuffles the deck alike for all five."""
    known = await _entry(arena, number)
    return open_secret(arena, known.secret if known else None)


async def secret_of_position(arena: Arena, position: Board) -> Secret | None:
    wanted = marks(position)
    found = await arena.store.call("HMGET", SECRET_MARKS, *wanted) if wanted else []
    for number in map(int, set(found) - {None}):
        known = await _entry(arena, number)
        if known and open_secret(arena, known.secret):
            likeness = Fingerprint(position).likeness(deal(number, known.variant))
            if likeness is not Likeness.NONE:
                return known.secret
    return None


def open_secret(arena: Arena, secret: Secret | None) -> Secret | None:
    """The secret, if its time has not run out."""
    return secret if secret and arena.clock.now() < secret.until_ms else None


async def _entry(arena: Arena, number: int) -> _SecretDeal | None:
    found = await arena.store.call("HGET", SECRET_DEALS, number)
    return _SecretDeal.model_validate_json(found) if found else None


async def index_positions(arena: Arena, number: int, variant: str) -> None:
    fields = (one for mark in marks(deal(number, variant)) for one in (mark, str(number)))
    await arena.store.call("HSET", SECRET_MARKS, *fields)
