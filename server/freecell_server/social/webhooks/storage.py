"""Webhooks in Redis."""

from collections.abc import Callable

from pydantic import ConfigDict, Field

from freecell_server.arena import Arena
from freecell_server.social.outbox import outboxes
from freecell_server.store.keys import webhooks as keys
from freecell_server.store.model import StoredModel


class Verdict(StoredModel):
    """What a post said of a day, a week or a season."""

    winners: tuple[str, ...]
    held: bool
    corrections: int = 0


class Webhook(StoredModel):
    model_config = ConfigDict(hide_input_in_errors=True)

    url: str = Field(repr=False)
    site: str | None = None
    #: The first day whose result has not been put in the outbox.
    next_day: str
    #: By `KIND:DAY`, for the latest posts and for those that said that a result waits.
    told: dict[str, Verdict] = {}


async def find(arena: Arena, club_id: str) -> Webhook | None:
    return await arena.records.find(keys.webhook(club_id), Webhook)


async def create(arena: Arena, club_id: str, webhook: Webhook) -> None:
    """Does nothing if the club has one."""
    await arena.records.update(keys.webhook(club_id), Webhook, lambda one: one or webhook)


async def change(arena: Arena, club_id: str, rule: Callable[[Webhook], Webhook]) -> Webhook | None:
    """Returns the webhook as the rule left it, or None if the club has none."""
    return await arena.records.update(keys.webhook(club_id), Webhook, lambda one: one and rule(one))


async def delete(arena: Arena, club_id: str) -> None:
    await outboxes.delete(arena, club_id)
    await arena.store.call("DEL", keys.webhook(club_id))
