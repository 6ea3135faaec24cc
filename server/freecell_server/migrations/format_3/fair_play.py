"""Format 2 stored standings' reasons and the log's notes in English, and no player's reports."""

import json
import re
from dataclasses import asdict
from typing import Any

from freecell_server.arena import Arena
from freecell_server.fair_play import reasons, storage
from freecell_server.store.keys import fair_play as keys
from freecell_server.store.keys.games import standings
from freecell_server.store.replies import paired
from freecell_words import Text

_HELD_FOR = {
    "It was played faster than a person can move cards.": reasons.TOO_FAST,
    "It is near par, in less time than a person needs to plan such a line on a new deal.": (
        reasons.NEAR_PAR
    ),
    "Its moves largely repeat the solver's.": reasons.LIKE_SOLVER,
    "Its moves largely repeat an earlier finisher's.": reasons.LIKE_FINISHER,
    "Its moves largely repeat another line, as did those of your previous wins.": (
        reasons.ALIKE_AGAIN
    ),
    "It was cleared by the account that it now belongs to.": reasons.SELF_CLEARED,
}


async def migrate(arena: Arena) -> None:
    store = arena.store
    async for name in store.scan(standings("*")):
        for game_id, stored in paired(await store.call("HGETALL", name)).items():
            fields = json.loads(stored)
            if isinstance(english := fields.get("reason"), str):
                text = _HELD_FOR[english]() if english in _HELD_FOR else reasons.typed(english)
                await store.call("HSET", name, game_id, _with(fields, "reason", text))
    for index, stored in enumerate(await store.call("LRANGE", keys.RULINGS, 0, -1)):
        fields = json.loads(stored)
        if isinstance(english := fields.get("note"), str):
            note = _note(fields["action"], english)
            await store.call("LSET", keys.RULINGS, index, _with(fields, "note", note))


async def finish(arena: Arena) -> None:
    async for name in arena.store.scan(keys.reports("*")):
        subject = name.rpartition(":")[2]
        if game := await arena.games.find(subject):
            await _list_report(arena, game.record.player, subject, "")
        for reporter_id, reason in (await storage.reports_of(arena.store, subject)).items():
            await _list_report(arena, reporter_id, subject, reason)


async def _list_report(arena: Arena, player_id: str, subject: str, reason: str) -> None:
    if player := await arena.players.get(player_id):
        await storage.add_own_report(arena.store, player.id, subject, reason)


def _note(action: str, english: str) -> Text | None:
    if action in ("clear", "remove") and (found := re.match(r"was (\w+)\. ?", english)):
        return reasons.WAS_STANDING[found[1]](reason=english[found.end() :])
    if action == "rename" and english.startswith("was "):
        return reasons.WAS_NAMED(name=english.removeprefix("was "))
    if action in ("rename-club", "close-club"):
        return reasons.CLUB_WAS_NAMED(name=english.partition(" was ")[2])
    return reasons.typed(english)


def _with(fields: dict[str, Any], name: str, text: Text | None) -> str:
    return json.dumps(fields | {name: text and asdict(text)})
