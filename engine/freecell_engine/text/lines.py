"""From pasted text or a file's bytes to numbered lines: size, encoding, look-alikes, comments."""

import codecs
import re
from typing import NamedTuple

from freecell_engine.errors import UnreadableText

#: The most characters, or bytes, that a reader takes.
MAX_TEXT = 1_000_000
MAX_LINES = 100_000

_BYTE_ORDER_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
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

    @property
    def words(self) -> list[str]:
        return WORD.findall(self.text)


def read_lines(text: str | bytes) -> list[Line]:
    """The lines that say something. A `#` starts a comment."""
    if len(text) > MAX_TEXT:
        unit = "bytes" if isinstance(text, bytes) else "characters"
        raise UnreadableText(f"The text is too long: the limit is {MAX_TEXT:,} {unit}")
    if isinstance(text, bytes):
        text = _decode(text)
    if "\0" in text:
        raise UnreadableText("This is not plain text")
    rows = re.split(r"\r?\r?\n|\r", _COLOUR.sub("", text).translate(_PLAIN_FORMS))
    if len(rows) > MAX_LINES:
        raise UnreadableText(f"The text is too long: the limit is {MAX_LINES:,} lines")
    return [
        Line(number, said)
        for number, row in enumerate(rows, 1)
        if row and WORD.search(said := row.partition("#")[0])
    ]


def quoted(word: str) -> str:
    """A word of the reader's text, short and safe to show."""
    return repr(word if len(word) <= 20 else word[:20] + "…")


def _decode(data: bytes) -> str:
    for marks, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(marks):
            return data.decode(encoding, errors="replace")
    if data.count(0) * 4 > len(data):
        little_endian = data[1::2].count(0) > data[::2].count(0)
        return data.decode("utf-16-le" if little_endian else "utf-16-be", errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Cards and moves are the same in every legacy code page; only a title can come out wrong.
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
