"""From pasted text or a file's bytes to numbered lines: size, encoding, look-alikes, comments."""

import re
from typing import NamedTuple

import chardet

from freecell_engine.errors import UnreadableText

#: The most characters, or bytes, that a reader takes.
MAX_TEXT = 1_000_000
MAX_LINES = 100_000

#: Cards and moves are the same in every legacy code page, so one stands for them all.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_PLAIN_FORMS: dict[int, int | None] = {
    **str.maketrans("♣♦♥♠♧♢♡♤", "CDHS" * 2),
    **str.maketrans("\x05\x04\x03\x06", "CDHS"),  # the suits of DOS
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
        unit = "bytes" if isinstance(text, bytes) else "characters"
        raise UnreadableText(f"The text is too long: the limit is {MAX_TEXT:,} {unit}")
    if isinstance(text, bytes):
        text = text.decode(_encoding_of(text), errors="replace")
    if "\0" in text:
        raise UnreadableText("This is not plain text")
    rows = re.split(r"\r?\r?\n|\r", _COLOUR.sub("", text).translate(_PLAIN_FORMS))
    if len(rows) > MAX_LINES:
        raise UnreadableText(f"The text is too long: the limit is {MAX_LINES:,} lines")
    if not rows[-1]:
        rows.pop()
    parts = (row.partition("#") for row in rows)
    return [Line(at, said, mark + rest) for at, (said, mark, rest) in enumerate(parts, 1)]


def _encoding_of(data: bytes) -> str:
    """chardet takes unmarked UTF-16 for binary if it is short or has suit symbols."""
    if found := chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MAX_TEXT)["encoding"]:
        return found
    if data.count(0) * 4 > len(data):
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    return "utf-8"


def quoted(word: str) -> str:
    """A word of the reader's text, short and safe to show."""
    return repr(word if len(word) <= 20 else word[:20] + "…")
