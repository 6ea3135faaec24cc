"""Fair play in Redis: the queue, reports, the log, the moderators and the index of lines."""

import asyncio
from collections.abc import Collection, Sequence
from typing import Literal, TypeAlias

from freecell_server.store import Store
from freecell_server.store.keys import fair_play as keys
from freecell_server.store.model import StoredModel
from freecell_server.store.replies import paired
from freecell_words import Text

#: Results wait by their game's id, and players by their own.
Kind: TypeAlias = Literal["results", "players"]

QUEUE_CHANNEL = keys.QUEUE_CHANGED
_QUEUES: dict[Kind, str] = {"results": keys.WAITING_RESULTS, "players": keys.WAITING_PLAYERS}
_RULINGS_A_READ = 500


class Ruling(StoredModel):
    at_ms: int
    action: str
    player: str | None = None
    game: str | None = None
    note: Text | None = None
    #: The moderator's id, or None for the operator.
    by: str | None = None

    @property
    def english_note(self) -> str:
        return str(self.note or "").strip()


async def enqueue(store: Store, kind: Kind, subject: str, at_ms: int) -> bool:
    """Returns whether it is new in the queue."""
    if is_new := await store.call("ZADD", _QUEUES[kind], "NX", at_ms, subject):
        await store.publish(QUEUE_CHANNEL, kind)
    return bool(is_new)


async def dequeue(store: Store, kind: Kind, *subjects: str) -> None:
    if await store.call("ZREM", _QUEUES[kind], *subjects):
        await store.publish(QUEUE_CHANNEL, kind)


async def is_queued(store: Store, kind: Kind, subject: str) -> bool:
    return await store.call("ZSCORE", _QUEUES[kind], subject) is not None


async def queued(store: Store, kind: Kind, limit: int, offset: int) -> list[str]:
    """Newest first."""
    return list(await store.call("ZRANGE", _QUEUES[kind], offset, offset + limit - 1, "REV"))


async def queue_length(store: Store, kind: Kind) -> int:
    return int(await store.call("ZCARD", _QUEUES[kind]))


async def reports_of(store: Store, subject: str) -> dict[str, str]:
    """Each reporter's reason."""
    return paired(await store.call("HGETALL", keys.reports(subject)))


async def has_reported(store: Store, subject: str, reporter_id: str) -> bool:
    return bool(await store.call("HEXISTS", keys.reports(subject), reporter_id))


async def add_report(store: Store, subject: str, reporter_id: str, reason: str) -> None:
    await asyncio.gather(
        store.call("HSET", keys.reports(subject), reporter_id, reason),
        store.call("PEXPIRE", keys.reports(subject), keys.REPORTS_LIFETIME_MS),
    )


async def own_reports(store: Store, player_id: str) -> dict[str, str]:
    return paired(await store.call("HGETALL", keys.own_reports(player_id)))


async def add_own_report(store: Store, player_id: str, subject: str, reason: str = "") -> None:
    await asyncio.gather(
        store.call("HSET", keys.own_reports(player_id), subject, reason),
        store.call("PEXPIRE", keys.own_reports(player_id), keys.REPORTS_LIFETIME_MS),
    )


async def remove_own_reports(store: Store, player_id: str) -> None:
    await store.call("DEL", keys.own_reports(player_id))


async def remove_reports(store: Store, *subjects: str) -> None:
    """The subjects are one player's, and so in one hash tag."""
    await store.call("DEL", *map(keys.reports, subjects))


async def add_ruling(store: Store, ruling: Ruling) -> None:
    await store.call("RPUSH", keys.RULINGS, ruling.model_dump_json(exclude_none=True))


async def latest_rulings(store: Store, limit: int, offset: int = 0) -> list[Ruling]:
    """Oldest first, leaving out the newest `offset`."""
    found = await store.call("LRANGE", keys.RULINGS, -offset - limit, -offset - 1)
    return [Ruling.model_validate_json(one) for one in found]


async def rulings_about(store: Store, player_ids: Collection[str]) -> list[Ruling]:
    """Oldest first."""
    found: list[Ruling] = []
    for start in range(0, await ruling_count(store), _RULINGS_A_READ):
        page = await store.call("LRANGE", keys.RULINGS, start, start + _RULINGS_A_READ - 1)
        naming = (one for one in page if any(id_ in one for id_ in player_ids))
        found += (
            one for one in map(Ruling.model_validate_json, naming) if one.player in player_ids
        )
    return found


async def ruling_count(store: Store) -> int:
    return int(await store.call("LLEN", keys.RULINGS))


async def list_moderator(store: Store, player_id: str) -> None:
    await store.call("SADD", keys.MODERATORS, player_id)


async def unlist_moderator(store: Store, player_id: str) -> None:
    await store.call("SREM", keys.MODERATORS, player_id)


async def listed_moderators(store: Store) -> list[str]:
    return list(await store.call("SMEMBERS", keys.MODERATORS))


async def file_passages(
    store: Store, secret_id: str, game_id: str, passages: Sequence[str], lifetime_ms: int
) -> None:
    name = keys.passages(secret_id)
    filing = [store.call("HSETNX", name, passage, game_id) for passage in passages]
    await asyncio.gather(*filing, store.call("PEXPIRE", name, lifetime_ms))


async def games_with_passages(store: Store, secret_id: str, passages: Sequence[str]) -> list[str]:
    """For each passage that is in the index, the id of the first win that had it."""
    found = await store.call("HMGET", keys.passages(secret_id), *passages) if passages else []
    return [game_id for game_id in found if game_id]
