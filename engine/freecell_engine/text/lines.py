"""From pasted text or a file's bytes to numbered lines: size, encoding, look-alikes, comments."""

import re
from typing import NamedTuple

from freecell_engine.errors import UnreadableText
from freecell_words import Phrase

_TOO_MANY_BYTES = Phrase("text.too_many_bytes", "The text is too long: the limit is {limit} bytes")
_TOO_MANY_CHARACTERS = Phrase(
    "text.too_many_characters", "The text is too long: the limit is {limit} characters"
)
_TOO_MANY_LINES = Phrase("text.too_many_lines", "The text is too long: the limit is {limit} lines")
_NOT_TEXT = Phrase("text.not_plain", "This is not plain text. Save it as UTF-8")

#: The most characters, or bytes, that a reader takes.
MAX_TEXT = 1_000_000
MAX_LINES = 100_000

#: Cards and moves are the same in every legacy code page, so one stands for them all.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_PLAIN_FORMS: dict[int, int | None] = {
    **str.maketrans("♣♦♥♠♧♢♡♤", "CDHS" * 2),
    **dict.fromkeys(map(ord, "‐‑‒–—−"), ord("-")),
    **dict.fromkeys(map(ord, "\xa0\u2007\u202f\u3000\"'“”‘’"), ord(" ")),
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f\xad\x1a")),  # invisible
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},  # full-width ASCII
}
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,40}m")  # copied from a terminal
WORD = re.compile(r"[^\s,;|\[\]`]+")


class Line(NamedTuple):
    number: int
    text: str
    #: The rest of the line, from its `#` on.
    comment: str = ""

    @property
    def words(self) -> list[str]:
        return WORD.findall(self.text)

    @property
    def is_blank(self) -> bool:
        return not (self.comment or WORD.search(self.text))


def read_lines(text: str | bytes) -> list[Line]:
    """Every line, blank ones too."""
    if len(text) > MAX_TEXT:
        too_long = _TOO_MANY_BYTES if isinstance(text, bytes) else _TOO_MANY_CHARACTERS
        raise UnreadableText(too_long(limit=MAX_TEXT))
    if isinstance(text, bytes):
        text = _decoded(re.sub(_COLOUR.pattern.encode(), b"", text))
    if "\0" in text:
        raise UnreadableText(_NOT_TEXT())
    rows = re.split(r"\r?\r?\n|\r", _COLOUR.sub("", text).translate(_PLAIN_FORMS))
    if len(rows) > MAX_LINES:
        raise UnreadableText(_TOO_MANY_LINES(limit=MAX_LINES))
    if not rows[-1]:
        rows.pop()
    parts = (row.partition("#") for row in rows)
    return [Line(at, said, mark + rest) for at, (said, mark, rest) in enumerate(parts, 1)]


def quoted(word: str) -> str:
    """A word of the reader's text, short and safe to show."""
    return repr(word if len(word) <= 20 else word[:20] + "…")


def _decoded(data: bytes) -> str:
    if re.fullmatch(rb"[\t\n\r -~]+", data):
        return data.decode("ascii")
    import chardet  # only here: loading it would double the time of a short command

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MAX_TEXT)
    if not found["encoding"]:
        raise UnreadableText(_NOT_TEXT())
    return data.decode(found["encoding"], errors="replace")
