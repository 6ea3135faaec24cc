"""What Slack and Discord take: their addresses, and bodies in which text stays text. No I/O."""

import re
from collections.abc import Collection, Sequence
from typing import Literal, TypeAlias

from freecell_protocol.errors import BadRequest

Service: TypeAlias = Literal["slack", "discord"]

#: Matched whole, so that no two readers of an address can disagree about its host.
_ADDRESS = re.compile(
    r"(?P<origin>https?://[a-z0-9.-]+(:\d{1,5})?)"
    r"(?:(?P<slack>/services(/[\w-]+){1,4})|/api(/v\d+)?/webhooks/\d+/[\w-]+(\?thread_id=\d+)?)",
    re.ASCII,
)
_SLACK_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
_SUPPRESS_EMBEDS = 1 << 2


def check_address(url: str, origins: Collection[str]) -> None:
    """The refusal never repeats the address, which is a secret."""
    if not is_allowed(url, origins):
        listed = " or ".join(origins)
        raise BadRequest(
            f"Paste a whole Slack or Discord webhook address. This server posts only to {listed}"
            if origins
            else "This server posts to no webhooks"
        )


def is_allowed(url: str, origins: Collection[str]) -> bool:
    found = _ADDRESS.fullmatch(url)
    return found is not None and found["origin"] in origins


def service_of(url: str) -> Service:
    found = _ADDRESS.fullmatch(url)
    return "slack" if found and found["slack"] else "discord"


def body_for(service: Service, lines: Sequence[str], link: str | None) -> dict[str, object]:
    """The first line is the heading. Only `link` can become a link."""
    # With a zero-width space, no "@here" is left for a service that only imitates these two.
    lines = [line.replace("@", "@\u200b") for line in lines]
    return _slack_body(lines, link) if service == "slack" else _discord_body(lines, link)


def _slack_body(lines: Sequence[str], link: str | None) -> dict[str, object]:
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


def _discord_body(lines: Sequence[str], link: str | None) -> dict[str, object]:
    heading, *rest = (_PUNCTUATION.sub(r"\\\g<0>", line) for line in lines)
    return {
        "content": "\n".join([f"**{heading}**", *rest, *([link] if link else [])]),
        "allowed_mentions": {"parse": []},
        "flags": _SUPPRESS_EMBEDS,
    }
