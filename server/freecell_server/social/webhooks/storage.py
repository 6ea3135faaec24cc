"""Webhooks in Redis."""

from collections.abc import Callable
from pathlib import Path

from freecell_server.arena import Arena
from freecell_server.social.webhooks.rules import Webhook
from freecell_server.store import Script
from freecell_server.store.keys import webhooks as keys

SAVE = Script(Path(__file__).with_name("save.lua"))


async def find(arena: Arena, club_id: str) -> Webhook | None:
    stored = await arena.store.call("GET", keys.webhook(club_id))
    return Webhook.model_validate_json(stored) if stored else None


async def create(arena: Arena, club_id: str, webhook: Webhook) -> None:
    """Does nothing if the club has one."""
    await arena.store.call("SET", keys.webhook(club_id), webhook.model_dump_json(), "NX")


async def change(arena: Arena, club_id: str, rule: Callable[[Webhook], Webhook]) -> Webhook | None:
    """Returns the webhook as the rule left it, or None if the club has none."""
    key = keys.webhook(club_id)
    while stored := await arena.store.call("GET", key):
        before = Webhook.model_validate_json(stored)
        after = rule(before)
        if after == before or await arena.store.run(SAVE, [key], [stored, after.model_dump_json()]):
            return after
    return None


async def delete(arena: Arena, club_id: str) -> None:
    await arena.store.call("DEL", keys.webhook(club_id))
