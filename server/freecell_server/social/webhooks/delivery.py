"""Putting a post in a club's outbox, and sending it to the club's chat."""

import json
from collections.abc import Awaitable, Callable
from functools import partial
from importlib.metadata import version
from typing import NamedTuple, TypeAlias

import httpx

from freecell_server.access.clubs import Club, find_club
from freecell_server.arena import Arena
from freecell_server.social.outbox import outboxes, sending
from freecell_server.social.outbox.rules import Outcome, Post
from freecell_server.social.webhooks import storage
from freecell_server.social.webhooks.services import body_for, is_allowed, service_of
from freecell_words import Phrase

SEND_JOB = "webhook-outbox"

FORUM = Phrase(
    "webhook.forum",
    "This webhook is a forum channel's, which takes posts only in a thread. Add ?thread_id= and "
    "the thread's id to the address, or use a text channel",
)
#: Discord's code for that.
_FORUM_CODE = b"220001"


class ChatMessage(NamedTuple):
    #: Plain text. The first is the heading.
    lines: list[str]
    #: The page that it links to.
    path: str


#: Takes a post's kind and subject. Returns None if there is nothing to tell.
Composer: TypeAlias = Callable[[Arena, Club, str, str], Awaitable[ChatMessage | None]]


async def post(
    arena: Arena,
    club_id: str,
    kind: str,
    subject: str,
    *,
    minor: bool = False,
    until_ms: int | None = None,
) -> None:
    """Once for each `kind` and `subject`, and only if the club has a webhook. See `Post`."""
    new = Post(kind=kind, subject=subject, minor=minor, until_ms=until_ms)
    await outboxes.add(arena, SEND_JOB, club_id, new)


async def prepare(
    arena: Arena, compose: Composer, club_id: str, post: Post
) -> outboxes.Sending | None:
    club, webhook = await find_club(arena, club_id), await storage.find(arena, club_id)
    message = await compose(arena, club, post.kind, post.subject) if club and webhook else None
    if webhook is None or message is None:
        return None
    site = arena.settings.public_url or webhook.site
    return partial(_send, arena, webhook.url, message.lines, site and site + message.path)


async def _send(arena: Arena, url: str, lines: list[str], link: str | None) -> Outcome:
    if not is_allowed(url, arena.settings.webhook_hosts):
        return Outcome("refused", sending.UNLISTED())
    service, headers = service_of(url), {"Content-Type": "application/json; charset=UTF-8"}
    body = json.dumps(body_for(service, lines, link), ensure_ascii=False).encode()
    if service != "discord":
        return await sending.send(url, body, headers)
    # Without `wait`, Discord answers before it knows whether the post was saved.
    url = str(httpx.URL(url).copy_set_param("wait", "true"))
    headers["User-Agent"] = f"DiscordBot (freecell-arena, {version('freecell-arena')})"
    return await sending.send(url, body, headers, _explain_discord)


def _explain_discord(status: int, answer: bytes) -> Outcome | None:
    is_forum = status == httpx.codes.BAD_REQUEST and _FORUM_CODE in answer
    return Outcome("failed", FORUM()) if is_forum else None
