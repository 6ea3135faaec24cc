"""What may reach the terminal: no control characters, and only ASCII if it knows no more."""

import locale
import sys
import unicodedata

from rich.cells import cell_len

from freecell_engine.cards import SUIT_SYMBOLS

_STAND_INS = {
    **{symbol: suit for suit, symbol in SUIT_SYMBOLS.items()},
    **dict.fromkeys("╭╮╰╯", "+"),
    **dict(zip("─│·█░…’–", "-|-#..'-", strict=True)),
}
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def has_unicode() -> bool:
    encodings = [sys.stdout.encoding or ""]
    if sys.platform != "win32":
        encodings.append(locale.getencoding())
    return all(encoding.lower().startswith("utf") for encoding in encodings)


def harmless(text: str, *, unicode: bool = True) -> str:
    """The text as it may be shown, in as many cells as before."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(_shown(mark, unicode) for mark in text)


def _shown(mark: str, unicode: bool) -> str:
    is_control = (
        unicodedata.category(mark) in ("Cc", "Cs", "Zl", "Zp")
        or unicodedata.bidirectional(mark) in _DIRECTION_CONTROLS
    )
    if not is_control and (unicode or mark.isascii()):
        return mark
    unaccented = unicodedata.normalize("NFD", mark)[0]
    if unaccented.isascii() and unaccented.isalpha():
        return unaccented
    return _STAND_INS.get(mark) or "?" * cell_len(mark)
