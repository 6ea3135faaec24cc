"""What each chat service takes: its addresses, and bodies in which text stays text. No I/O."""

import re
from collections.abc import Collection, Sequence
from typing import Literal, TypeAlias

from freecell_protocol.errors import BadRequest
from freecell_server.social.outbox.addresses import Address, is_listed, read_address
from freecell_words import Phrase

Service: TypeAlias = Literal["slack", "discord", "teams", "plain"]

NOT_ALLOWED = Phrase(
    "webhook.not_allowed", "Paste a whole webhook address. This server posts only to {hosts}"
)
SWITCHED_OFF = Phrase("webhook.switched_off", "This server posts to no webhooks")

#: The path and query name the service, so a compatible one on another host gets the same body.
_PATHS: dict[Service, re.Pattern[str]] = {
    "slack": re.compile(r"/services(/[\w-]+){1,4}\?"),
    "discord": re.compile(r"/api(/v\d+)?/webhooks/\d+/[\w-]+\?(thread_id=\d+)?"),
    "teams": re.compile(r"(/[\w-]+)*/workflows/[\w-]+/triggers/[\w-]+/paths/invoke/?\?.+"),
}
#: These hosts serve much besides webhooks, so no plain post goes to them.
_KNOWN_HOSTS = re.compile(r"(.+\.)?(slack|discord|discordapp|logic\.azure|powerplatform)\.com")

#: Begins a mention or a bare link, in any service.
_MENTION_OR_LINK = re.compile(r"@|:(?=//)|(?<=\w)\.(?=[^\W\d]{2})|(?<=www)\.", re.IGNORECASE)
#: Markup, where nothing can be escaped: Mattermost's, Google Chat's, and a card's functions.
_MARKUP = re.compile(r"[*~`<>\[\]{}|\\]|#(?=\S)|&(?=\S+;)|(?<![^\W_])_|_(?![^\W_])")
_LIST_NUMBER = re.compile(r"^(\d+[.)]) ")
_TO_FULL_WIDTH = 0xFEE0
_SLACK_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
_SUPPRESS_EMBEDS = 1 << 2


def check_address(url: str, origins: Collection[str]) -> None:
    """The refusal never repeats the address, which is a secret."""
    if not is_allowed(url, origins):
        hosts = [origin.removeprefix("https://") for origin in origins]
        raise BadRequest(NOT_ALLOWED(hosts=hosts) if origins else SWITCHED_OFF())


def is_allowed(url: str, origins: Collection[str]) -> bool:
    address = read_address(url)
    if address is None or not is_listed(address, origins):
        return False
    return _service_at(address) != "plain" or not _KNOWN_HOSTS.fullmatch(address.host)


def service_of(url: str) -> Service:
    address = read_address(url)
    return _service_at(address) if address else "plain"


def body_for(service: Service, lines: Sequence[str], link: str | None) -> dict[str, object]:
    """The first line is the heading. Only `link` can become a link."""
    write = {"slack": _slack, "discord": _discord, "teams": _teams, "plain": _plain}[service]
    return write([_widened(_MENTION_OR_LINK, line) for line in lines], link)


def _service_at(address: Address) -> Service:
    target = f"{address.path}?{address.query}"
    return next((name for name, path in _PATHS.items() if path.fullmatch(target)), "plain")


def _widened(signs: re.Pattern[str], line: str) -> str:
    """A sign's full-width form reads the same, and means nothing to a chat."""
    return signs.sub(lambda sign: chr(ord(sign[0]) + _TO_FULL_WIDTH), line)


def _slack(lines: Sequence[str], link: str | None) -> dict[str, object]:
    text = "\n".join(lines).translate(_SLACK_ESCAPES)
    blocks: list[dict[str, object]] = [
        {"type": "section", "text": {"type": "plain_text", "text": text, "emoji": False}}
    ]
    if link:
        blocks.append({"type": "section", "text": {"type": "mrkdwn", "text": f"<{link}>"}})
    return {
        "text": text.partition("\n")[0],  # for notifications
        "blocks": blocks,
        "mrkdwn": False,
        "unfurl_links": False,
        "unfurl_media": False,
    }


def _discord(lines: Sequence[str], link: str | None) -> dict[str, object]:
    heading, *rest = (_PUNCTUATION.sub(r"\\\g<0>", line) for line in lines)
    return {
        "content": "\n".join([f"**{heading}**", *rest, *([link] if link else [])]),
        "allowed_mentions": {"parse": []},
        "flags": _SUPPRESS_EMBEDS,
    }


def _teams(lines: Sequence[str], link: str | None) -> dict[str, object]:
    """A workflow takes an Adaptive Card. A `TextRun`, unlike a `TextBlock`, reads no Markdown."""
    runs = [{"type": "TextRun", "text": _widened(_MARKUP, line)} for line in lines]
    runs[0]["weight"] = "Bolder"
    card = {
        "$schema": "http://adaptivecards.io/schemas/adaptive-card.json",
        "type": "AdaptiveCard",
        "version": "1.2",
        "body": [{"type": "RichTextBlock", "spacing": "Small", "inlines": [run]} for run in runs],
        "actions": [{"type": "Action.OpenUrl", "title": link, "url": link}] if link else [],
    }
    kind = "application/vnd.microsoft.card.adaptive"
    attachment = {"contentType": kind, "contentUrl": None, "content": card}
    return {"type": "message", "attachments": [attachment]}


def _plain(lines: Sequence[str], link: str | None) -> dict[str, object]:
    # Markdown would number the rows of a list afresh, and so hide a tie.
    lines = [_LIST_NUMBER.sub("\\1\u00a0", _widened(_MARKUP, line)) for line in lines]
    return {"text": "\n".join([*lines, *([link] if link else [])])}
