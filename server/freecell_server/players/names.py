"""What a name may be, and when two are the same. No I/O."""

import re
import unicodedata

import regex

from freecell_protocol.errors import BadRequest
from freecell_words import Phrase

_INVISIBLE = Phrase("name.invisible", "A name cannot hold control or invisible characters")
_ACCENTS = Phrase("name.accents", "A name cannot begin with an accent, or pile them up")
_ONLY_DOTS = Phrase("name.only_dots", "A name needs more than that")

_LENGTH = Phrase("name.length", "A name has from 1 to {limit} characters")

LONGEST_NAME = 40
_MOST_STACKED_MARKS = 6

_NON_JOINER, _JOINER = "\u200c", "\u200d"
#: Invisible, but they choose the shape of their neighbours: joiners and variation selectors.
_SHAPER = re.compile("[\u200c\u200d\ufe0e\ufe0f\u180b-\u180d\u180f\U000e0100-\U000e01ef]")
#: Letters, marks and symbols by their category, but blank on the page.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\ufe00-\ufe0d\uffa0\ufffc"
    "\U00016fe4\U0001d159\U00013441\U00013442]"
)
_VIRAMA_CLASS = 9
#: Python's own tables are years old. Unicode has also set this range aside for emoji to come.
_PICTURE = regex.compile(r"[[\p{Extended_Pictographic}\p{S}\ufe0f]--\p{ASCII}]", regex.V1)
_UNSEEN = regex.compile(r"[[\p{C}\p{Zl}\p{Zp}]--\p{Extended_Pictographic}]", regex.V1)
_SPACES = regex.compile(r"\p{Zs}+")
#: The flags of England, Scotland and Wales are a black flag with invisible letters after it.
_FLAG_LETTERS = re.compile(
    "(?<=\U0001f3f4)\U000e0067\U000e0062"
    "(\U000e0065\U000e006e\U000e0067|\U000e0073\U000e0063\U000e0074|\U000e0077\U000e006c\U000e0073)"
    "\U000e007f"
)


def clean_name(text: str) -> str:
    """The name as it is stored and shown, or `BadRequest`."""
    name = _tidy_spaces(unicodedata.normalize("NFC", text))
    if not 1 <= len(name) <= LONGEST_NAME:
        raise BadRequest(_LENGTH(limit=LONGEST_NAME))
    visible = _SHAPER.sub("", _FLAG_LETTERS.sub("", name))
    shapers = (match.start() for match in _SHAPER.finditer(name))
    are_needed = all(_shapes(name[index - 1 : index], name[index:]) for index in shapers)
    if not are_needed or _UNSEEN.search(visible) or _BLANK.search(visible):
        raise BadRequest(_INVISIBLE())
    kinds = "".join(unicodedata.category(character)[0] for character in visible)
    if kinds.startswith("M") or "M" * (_MOST_STACKED_MARKS + 1) in kinds:
        raise BadRequest(_ACCENTS())
    if name in (".", ".."):  # a browser would read /player/.. as a step up
        raise BadRequest(_ONLY_DOTS())
    return name


def fold(name: str) -> str:
    """The form in which two names count as the same."""
    plain = unicodedata.normalize("NFKD", _SHAPER.sub("", name))
    return _tidy_spaces(unicodedata.normalize("NFKC", plain.casefold()))


def _tidy_spaces(text: str) -> str:
    return _SPACES.sub(" ", text).strip(" ")


def _shapes(before: str, rest: str) -> bool:
    """Whether the shaper that begins `rest` has work to do where it stands."""
    shaper, after = rest[0], rest[1:2]
    if not before or before == shaper:
        return False
    if shaper in (_NON_JOINER, _JOINER):
        if _VIRAMA_CLASS in map(unicodedata.combining, before + after):
            return True  # Indic half forms and conjuncts
        if after and all(map(_is_cursive, (before, after))):
            return True  # Persian and its neighbours
        return shaper == _JOINER and _is_picture(after) and _is_picture(before)
    if shaper in "\ufe0e\ufe0f":
        return after == "\u20e3" or (_is_picture(before) and not _SHAPER.match(before))
    script = "MONGOLIAN" if shaper < "\u2000" else "CJK"
    return unicodedata.category(before)[0] == "L" and script in unicodedata.name(before, "")


def _is_cursive(character: str) -> bool:
    return unicodedata.bidirectional(character) == "AL"


def _is_picture(character: str) -> bool:
    """Whether it can be part of an emoji."""
    return bool(_PICTURE.match(character))
