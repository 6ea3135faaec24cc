"""Each player's record against the rivals, in each game.

A line is a rival's strength, a letter and the player's game, so writing one twice changes nothing:

    w  ahead of the rival, by a win that stands
    h  the same while that win is held or removed
    a  ahead without a win
    b  behind
"""

import asyncio
from collections.abc import Mapping
from itertools import compress
from typing import Literal, NamedTuple, TypeAlias

from freecell_engine import VARIANTS
from freecell_server.arena import Arena
from freecell_server.games.result import Result
from freecell_server.players.player import Player
from freecell_server.players.rivals import RIVALS
from freecell_server.results.medals import awarding as medals
from freecell_server.store.keys import races as keys

Outcome: TypeAlias = Literal["won", "ahead", "behind"]

_LETTERS: dict[Outcome, str] = {"won": "w", "ahead": "a", "behind": "b"}


class Record(NamedTuple):
    ahead: int
    behind: int
    beaten: bool


async def note_race(
    arena: Arena, player_id: str, variant: str, game_id: str, outcomes: Mapping[int, Outcome]
) -> None:
    """`outcomes` is by strength. Settle the game again afterwards, since a win may be held."""
    lines = [f"{strength}{_LETTERS[one]}{game_id}" for strength, one in outcomes.items()]
    await _add(arena, keys.rival_record(player_id, variant), lines)


async def records_of(arena: Arena, player_id: str, variant: str) -> dict[int, Record]:
    key = keys.rival_record(player_id, variant)

    async def record(strength: int) -> Record:
        starts = (f"({strength}{letter}" for letter in _LETTERS.values())
        counts = (arena.store.call("ZLEXCOUNT", key, start, start + "~") for start in starts)
        won, ahead, behind = await asyncio.gather(*counts)
        return Record(won + ahead, behind, beaten=won > 0)

    return dict(zip(RIVALS, await asyncio.gather(*map(record, RIVALS)), strict=True))


async def project(arena: Arena, result: Result) -> None:
    if strengths := await _beaten_by(arena, result):
        key, game_id = keys.rival_record(result.player.id, result.record.variant), result.record.id
        stands = result.standing.state == "counted"
        right, wrong = ("w", "h") if stands else ("h", "w")
        await _add(arena, key, [f"{one}{right}{game_id}" for one in strengths])
        await arena.store.call("ZREM", key, *(f"{one}{wrong}{game_id}" for one in strengths))
        for one in strengths:
            medal = f"rival-{one}"
            await medals.note(arena, result.player.id, medal, game_id, result.finished_ms, stands)


async def carry_over(arena: Arena, guest: Player, account: Player) -> None:
    for variant in VARIANTS:
        lines = await arena.store.call("ZRANGE", keys.rival_record(guest.id, variant), 0, -1)
        await _add(arena, keys.rival_record(account.id, variant), lines)


async def erase(arena: Arena, player: Player) -> None:
    await arena.store.call("UNLINK", *(keys.rival_record(player.id, one) for one in VARIANTS))


async def export(arena: Arena, player: Player) -> object:
    return [
        {"variant": variant, "rival": RIVALS[strength].name, **record._asdict()}
        for variant in VARIANTS
        for strength, record in (await records_of(arena, player.id, variant)).items()
        if record.ahead or record.behind
    ]


async def _beaten_by(arena: Arena, result: Result) -> list[int]:
    """The strengths of the rivals that a win came ahead of.

    During a merge its lines may be the guest's still, or the account's already.
    """
    record = result.record
    if not (record.race and result.won) or result.player in RIVALS.values():
        return []
    lines = {f"{one}{letter}{record.id}": one for one in RIVALS for letter in "wh"}
    found: set[int] = set()
    for owner_id in dict.fromkeys((record.player, result.player.id)):
        key = keys.rival_record(owner_id, record.variant)
        scores = await asyncio.gather(*(arena.store.call("ZSCORE", key, line) for line in lines))
        found.update(compress(lines.values(), (score is not None for score in scores)))
    return sorted(found)


async def _add(arena: Arena, key: str, lines: list[str]) -> None:
    if lines:
        await arena.store.call("ZADD", key, *(word for line in lines for word in ("0", line)))
