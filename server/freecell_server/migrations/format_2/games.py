"""Games of format 1 get their terms, and finished ones a summary."""

import asyncio
import json
import zlib
from typing import Any

from freecell_server.arena import Arena
from freecell_server.games.record import GameRecord, Terms
from freecell_server.games.storage import LOAD
from freecell_server.games.stored import ARCHIVE_VERSION, ArchivedGame, OpenGame
from freecell_server.games.timeline import has_move
from freecell_server.store import Store
from freecell_server.store.keys import games as keys
from freecell_server.store.replies import paired

#: How format 1 marked the later of two attempts that a merge brought together.
_SECOND_ATTEMPT = "You had already seen this deal on another device"


async def migrate(arena: Arena) -> None:
    store, archive = arena.store, arena.archive
    async for name in store.scan(keys.open_games("*")):
        for game_id, text in paired(await store.call("HGETALL", name)).items():
            await _migrate_open(store, name, game_id, json.loads(text))
    for owner_id in await archive.owners():
        # Oldest first, so that a day's attempt comes before the practice that followed it.
        attempted: set[str] = set()
        async for game_ids in archive.pages(owner_id):
            for found in await asyncio.gather(*(_load(store, one) for one in game_ids)):
                await _migrate_archived(store, found, attempted)
    async for name in store.scan(keys.archive("*")):  # unplayed games are in no history
        await _migrate_archived(store, await _load(store, name.rpartition(":")[2]), set())
    async for name in store.scan(keys.standings("*")):
        for game_id, text in paired(await store.call("HGETALL", name)).items():
            if json.loads(text).get("reason") == _SECOND_ATTEMPT:
                await archive.unrank(game_id)
                await store.call("HDEL", name, game_id)


async def _migrate_open(store: Store, listing: str, game_id: str, fields: dict[str, Any]) -> None:
    if "terms" in fields:
        return
    secret_id = fields.get("secret", {}).get("id", "")
    spent_as = await store.call("GET", keys.attempt(fields["player"], secret_id))
    ranked = await store.call("HGET", keys.game(game_id), "ranked")
    text = _record(fields, is_attempt=ranked == "1" or spent_as == game_id).to_json()
    if ranked is not None:
        await store.call("HSET", keys.game(game_id), "record", text)
    await store.call("HSET", listing, game_id, text)


async def _migrate_archived(store: Store, packed: object, attempted: set[str]) -> None:
    if not isinstance(packed, bytes):
        return
    if packed.startswith(ARCHIVE_VERSION):
        record = ArchivedGame.unpack(packed).record
    else:
        text, ranked, log = zlib.decompress(packed[1:]).decode().split("\n")
        fields = json.loads(text)
        # An unranked daily was the attempt, given up for a hint, if it was the first to be played.
        is_first = has_move(log) and _daily(fields) not in attempted
        record = _record(fields, is_attempt=ranked == "1" or is_first)
        game = ArchivedGame.of(OpenGame(record, ranked == "1", log, over=True, tip=""))
        await store.call("SET", keys.archive(record.id), game.pack(), "XX", "KEEPTTL")
    if daily := record.terms.contests.get("daily"):
        attempted.add(daily)


async def _load(store: Store, game_id: str) -> object:
    names = [keys.game(game_id), keys.log(game_id), keys.archive(game_id)]
    return await store.run_bytes(LOAD, names)


def _record(fields: dict[str, Any], *, is_attempt: bool) -> GameRecord:
    race = fields.pop("race", None)
    daily = {"daily": _daily(fields)} if "day" in fields and (is_attempt or race) else {}
    terms = Terms(
        contests=daily | ({"race": race} if race else {}),
        help="forbidden" if race else "confirm" if daily else "allowed",
        counted=fields["origin"] != "position",
    )
    return GameRecord(**fields, terms=terms)


def _daily(fields: dict[str, Any]) -> str:
    return f"{fields['variant']}:{fields.get('day')}"
