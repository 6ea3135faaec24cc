"""Names that would pass for the people who run the site. No I/O."""

import re
import unicodedata
from functools import cache

from anyascii import anyascii

#: Reserved wherever one stands as a word in a name.
_TITLES = ("admin", "administrator", "moderator", "sysadmin", "sysop", "webmaster")
#: Reserved alone, or with only each other and `_FILLERS` around them.
_ROLES = (*_TITLES, "mod", "operator", "staff", "support", "system", "official", "helpdesk")
_FILLERS = ("the", "site", "server", "team", "head", "real", "freecell", "arena")

#: Cyrillic, Greek, Armenian and Cherokee letters that look like one Latin letter, and
#: transliterate as another.
_LOOK_ALIKES = str.maketrans(
    "\u0440\u0420\u0441\u0421\u0443\u0423\u0445\u0425\u043d\u041d\u0432\u0412\u043f\u0433\u04cf"
    "\u03c1\u03a1\u03b7\u0397\u03bd\u03c5\u03b3\u03f2\u0578\u057d\u13aa\u13a0\u13b7\u13a5",
    "pPcCyYxXhHbBnrl" + "pPnHvuycnuADMi",
)
_STAND_INS = str.maketrans("013457l|!@$", "oieastiiias")
_FEWEST_LETTERS = 3
_WORD = re.compile("[A-Z]+(?![a-z])|[A-Z]?[a-z]+")


def is_reserved(name: str, site_name: str) -> bool:
    """By how it sounds or how it looks, whatever its case, accents, spacing and number."""
    plain = unicodedata.normalize("NFKD", name)
    titles, whole = _patterns(site_name)
    for reading in {anyascii(plain), anyascii(plain.translate(_LOOK_ALIKES))}:
        parts = [reading, *re.split(r"[^A-Za-z0-9|!@$]+", reading), *_WORD.findall(reading)]
        if any(titles.fullmatch(outline) for part in parts for outline in _outlines(part)):
            return True
        if any(map(whole.fullmatch, _outlines(reading))):
            return True
    return False


@cache
def _patterns(site_name: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    def any_of(*words: str) -> str:
        outlines = (one for one in map(_outline, words) if len(one) >= _FEWEST_LETTERS)
        return f"(?:{'|'.join(outlines)})s?"

    role = any_of(*_ROLES, anyascii(site_name), "FreeCell Arena")
    filler = any_of(*_FILLERS)
    return re.compile(any_of(*_TITLES)), re.compile(f"(?:{filler})*{role}(?:{filler}|{role})*")


def _outlines(text: str) -> set[str]:
    """Digits and signs at either end may stand for letters, or be mere decoration."""
    return {_outline(text), _outline(re.sub("^[^A-Za-z]+|[^A-Za-z]+$", "", text))}


def _outline(text: str) -> str:
    """Letters alone, with those that are easily mistaken for each other made the same."""
    letters = re.sub("[^a-z]", "", text.lower().translate(_STAND_INS))
    return letters.replace("rn", "m").replace("vv", "w")
