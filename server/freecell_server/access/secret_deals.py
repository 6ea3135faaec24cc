"""The deals that are secret now: open dailies, and those of races."""

import asyncio
from functools import partial

from pydantic import BaseModel

from freecell_engine import Board, deal
from freecell_server.access.recognition import Fingerprint
from freecell_server.arena import Arena
from freecell_server.games.record import GameRecord, Secret
from freecell_server.store.keys.shared import SECRET_DEALS
from freecell_server.store.replies import paired

FORGET_JOB = "forget-secret"


class _SecretDeal(BaseModel):
    variant: str
    secret: Secret


def install(arena: Arena) -> None:
    arena.jobs.on(FORGET_JOB, partial(forget_secret, arena))


async def keep_secret(arena: Arena, number: int, variant: str, secret: Secret) -> None:
    """Call this before any of the deal's cards are released."""
    entry = _SecretDeal(variant=variant, secret=secret).model_dump_json()
    await arena.jobs.schedule(FORGET_JOB, str(number), secret.until_ms)
    await arena.store.call("HSET", SECRET_DEALS, number, entry)


async def forget_secret(arena: Arena, number: str) -> None:
    await arena.store.call("HDEL", SECRET_DEALS, number)


async def secret_of(arena: Arena, record: GameRecord) -> Secret | None:
    if record.deal is None:
        return await secret_of_position(arena, record.start())
    return await secret_of_number(arena, record.deal)


async def secret_of_number(arena: Arena, number: int) -> Secret | None:
    """In whichever game: one number shuffles the deck alike for all five."""
    entry = await arena.store.call("HGET", SECRET_DEALS, number)
    secret = _SecretDeal.model_validate_json(entry).secret if entry else None
    return secret if secret and arena.clock.now() < secret.until_ms else None


async def secret_of_position(arena: Arena, position: Board) -> Secret | None:
    fingerprint = Fingerprint(position)
    fields = await arena.store.call("HGETALL", SECRET_DEALS)
    for number, entry in paired(fields).items():
        known = _SecretDeal.model_validate_json(entry)
        is_open = arena.clock.now() < known.secret.until_ms
        if is_open and fingerprint.matches(deal(int(number), known.variant)):
            return known.secret
        await asyncio.sleep(0)  # there may be many races
    return None
