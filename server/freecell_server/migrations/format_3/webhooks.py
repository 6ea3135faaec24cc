"""A webhook was one string. It becomes a record and an outbox, whose problem is a `Text`."""

import json
import re
from typing import Any

from freecell_server.arena import Arena
from freecell_server.store.keys.webhooks import outbox

#: Words of each English problem, and its key.
_PROBLEMS = {
    "stopped while": "outbox.cut_off",
    "could not be reached": "outbox.unreachable",
    "did not answer": "outbox.unanswered",
    "asked for a pause": "outbox.paused",
    "has a fault": "outbox.fault",
    "would not take": "outbox.not_taken",
    "leads elsewhere": "outbox.redirected",
    "refuses the address": "outbox.refused",
    "no longer posts": "outbox.unlisted",
}


async def migrate(arena: Arena) -> None:
    store = arena.store
    for key in {key async for key in store.scan("fc:{?}:webhook:*")}:
        if await store.call("TYPE", key) == "string":
            # Set aside in a hash, since a key cannot change its type in one step.
            await store.call(
                "HSET", outbox(key.rpartition(":")[2]), "old", await store.call("GET", key)
            )
            await store.call("DEL", key)
    for key in {key async for key in store.scan("fc:{?}:outbox:*")}:
        if stored := await store.call("HGET", key, "old"):
            old = json.loads(stored)
            webhook = json.dumps({name: old.get(name) for name in ("url", "site", "next_day")})
            await store.call(
                "HSET", key.replace(":outbox:", ":webhook:"), "state", webhook, "version", 1
            )
            await store.call("HSET", key, "state", json.dumps(_outbox(old)), "version", 1)
            await arena.jobs.schedule("webhook-outbox", key.rpartition(":")[2])
            await store.call("HDEL", key, "old")


def _outbox(old: dict[str, Any]) -> dict[str, Any]:
    kept = ("turn", "free_ms", "retry_ms", "posted_ms", "stopped")
    return {name: old[name] for name in kept} | {
        "posts": [_post(post) for post in old["outbox"]],
        "sending": old["sending"] and _post(old["sending"]),
        "taken": [f"podium:{id_}" for id_ in old["podiums"]],
        "problem": old["problem"] and _problem(old["problem"]),
    }


def _post(old: dict[str, Any]) -> dict[str, Any]:
    return {name: old[name] for name in ("kind", "subject", "tries")}


def _problem(english: str) -> dict[str, Any]:
    key = next(key for words, key in _PROBLEMS.items() if words in english)
    status = re.search(r"HTTP (\d+)", english)
    return {"key": key, "args": {"status": status[1]} if status else {}}
