"""Each player's subscriptions and choices in Redis."""

from collections.abc import Callable
from functools import partial

from freecell_server.arena import Arena
from freecell_server.push import rules
from freecell_server.push.rules import Recipient
from freecell_server.social.outbox import outboxes
from freecell_server.store.keys import push as keys
from freecell_server.store.keys.players import tokens

_NOBODY = Recipient()


async def find(arena: Arena, player_id: str) -> Recipient:
    return await arena.records.find(keys.recipient(player_id), Recipient) or _NOBODY


async def change(arena: Arena, player_id: str, rule: Callable[[Recipient], Recipient]) -> Recipient:
    """A subscription that the rule drops loses its outbox too."""
    dropped: set[str] = set()

    def changed(before: Recipient | None) -> Recipient | None:
        nonlocal dropped
        after = rule(before or _NOBODY)
        dropped = _ids(before or _NOBODY) - _ids(after)
        return None if after == _NOBODY else after

    after = await arena.records.update(keys.recipient(player_id), Recipient, changed)
    for id_ in dropped:
        await outboxes.delete(arena, id_)
    return after or _NOBODY


async def end_signed_out(arena: Arena, player_id: str) -> Recipient:
    """End the subscriptions of devices that are no longer signed in."""
    recipient = await find(arena, player_id)
    ended = [
        one.id
        for one in recipient.subscriptions
        if await arena.store.call("ZSCORE", tokens(player_id), one.token_digest) is None
    ]
    return await change(arena, player_id, partial(rules.without, ids=ended)) if ended else recipient


async def erase(arena: Arena, player_id: str) -> None:
    for one in (await find(arena, player_id)).subscriptions:
        await outboxes.delete(arena, one.id)
    await arena.store.call("DEL", keys.recipient(player_id))


def _ids(recipient: Recipient) -> set[str]:
    return {one.id for one in recipient.subscriptions}
