"""Putting a push in the outbox of each of a player's devices, and sending it."""

import json
import re
from functools import partial
from typing import NamedTuple

import httpx

from freecell_server.arena import Arena
from freecell_server.inbox.reading import find_item
from freecell_server.players.player import Player
from freecell_server.push import encryption, rules, storage
from freecell_server.push.rules import Subscription
from freecell_server.social.outbox import outboxes, sending
from freecell_server.social.outbox.addresses import is_listed, read_address
from freecell_server.social.outbox.rules import Outcome, Post
from freecell_server.social.presence.storage import whereabouts_of
from freecell_server.store.keys.tags import DAY_MS
from freecell_words import ENGLISH, Phrase, Text

SEND_JOB = "push-outbox"
#: Presence takes a moment to learn that a page has closed.
DELAY_MS = 1500

NOT_PLAYED = Phrase("push.reminder", "You have not played today. There is still time for a game")

_EMAIL = re.compile(r"[^\s@:]+@[^\s@]+")
_GONE = (httpx.codes.NOT_FOUND, httpx.codes.GONE)


class _Push(NamedTuple):
    text: Text
    link: str
    #: A later notification with the same tag replaces this one.
    tag: str
    until_ms: int
    is_counted: bool


async def push(arena: Arena, player_id: str, post: Post) -> None:
    for one in (await storage.find(arena, player_id)).subscriptions:
        await outboxes.add(arena, SEND_JOB, one.id, post, delay_ms=DELAY_MS)


async def push_item(arena: Arena, player: Player, item_id: str) -> None:
    kind, now_ms = item_id.partition(":")[0], arena.clock.now()
    if kind in rules.KINDS:
        post = Post(kind=kind, subject=f"{now_ms} {item_id}", until_ms=now_ms + DAY_MS)
        await push(arena, player.id, post)


async def prepare(arena: Arena, subscription_id: str, post: Post) -> outboxes.Sending | None:
    player_id = subscription_id.partition(":")[0]
    recipient = await storage.end_signed_out(arena, player_id)
    to = next((one for one in recipient.subscriptions if one.id == subscription_id), None)
    player = await arena.players.get(player_id)
    if to is None or player is None or rules.KINDS.get(post.kind) in recipient.muted:
        return None
    news = await _news(arena, player, post)
    if news is None or await whereabouts_of(arena.store, [player.id]):
        return None
    if news.is_counted:
        count = partial(rules.counting, post_id=post.id, now_ms=arena.clock.now())
        if post.id not in (await storage.change(arena, player_id, count)).counted_ms:
            return None
    return partial(_send, arena, player, to, news)


async def _news(arena: Arena, player: Player, post: Post) -> _Push | None:
    """None if the item has been read or has gone meanwhile."""
    until_ms = post.until_ms or 0
    if post.kind == "reminder":
        return _Push(NOT_PLAYED(), "/daily", "reminder", until_ms, is_counted=True)
    item = await find_item(arena, player, post.subject.partition(" ")[2])
    if item is None or item.read:
        return None
    until_ms = min(until_ms, item.until_ms or until_ms)
    is_counted = rules.KINDS[item.kind] not in rules.UNCOUNTED
    return _Push(item.message_text, item.link, item.id, until_ms, is_counted)


async def _send(arena: Arena, player: Player, to: Subscription, news: _Push) -> Outcome:
    address = read_address(to.endpoint)
    if address is None or not is_listed(address, arena.settings.push_hosts):
        return Outcome("failed", sending.UNLISTED())
    language = to.language or player.language or ENGLISH
    payload = {
        "title": arena.settings.site_name,
        "body": news.text.render(language),
        "link": news.link,
        "tag": news.tag,
        "lang": language,
    }
    body = encryption.encrypted(
        json.dumps(payload, ensure_ascii=False).encode(), to.p256dh, to.auth
    )
    headers = (await encryption.signer(arena.store)).headers(
        address.origin, _contact(arena, to)
    ) | {
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(max(news.until_ms - arena.clock.now(), 0) // 1000),
    }
    outcome = await sending.send(to.endpoint, body, headers, ending=_GONE)
    if outcome.kind == "refused":
        await storage.change(arena, player.id, partial(rules.without, ids=[to.id]))
    return outcome


def _contact(arena: Arena, to: Subscription) -> str:
    """Whom a push service can turn to."""
    if _EMAIL.fullmatch(arena.settings.contact or ""):
        return f"mailto:{arena.settings.contact}"
    sites = filter(None, (arena.settings.public_url, to.site))
    return next((site for site in sites if site.startswith("https:")), "https://localhost")
