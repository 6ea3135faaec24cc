"""How players are written in link previews and shared lines."""

import re

#: What begins a mention, markup, an emoji's name or a link. The signs in "Room #4: a_b" do not.
_CHAT_SYNTAX = re.compile(
    r"[@*~`<>\[\]|\\]|^#(?=#* )|:(?=[\w+-]+:|//)|(?<![^\W_])_|_(?![^\W_])|(?<=\w)\.(?=[^\W\d]{2})"
)
_TO_FULL_WIDTH = 0xFEE0


def chat_safe(name: str) -> str:
    """A name that stays text in any chat, since the wide forms of those signs mean nothing."""
    return _CHAT_SYNTAX.sub(lambda sign: chr(ord(sign[0]) + _TO_FULL_WIDTH), name)


def marked_name(name: str, bot: bool) -> str:
    return f"{name} (bot)" if bot else name
