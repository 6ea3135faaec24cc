"""The server's phrases in one language, with which the browser puts a `Text` into words."""

import json
import re
from functools import cache
from typing import cast

from babel import Locale

from freecell_web.replies import Content
from freecell_words import ENGLISH, LANGUAGES, PHRASES, Language, Phrase
from freecell_words.translating import translated

#: English with every letter marked, in which tests look for words that are in no catalogue.
MADE_UP = "en-XA"
#: Among these are counts of every plural category of every language.
_COUNTS = (1_000_000, *range(102, -1, -1))


def phrase_catalogue(tag: str) -> Content | None:
    return _catalogue(tag) if tag in LANGUAGES or tag == MADE_UP else None


@cache
def _catalogue(tag: str) -> Content:
    language = ENGLISH if tag == MADE_UP else cast(Language, tag)
    category = Locale.parse(language, sep="-").plural_form
    counts = {category(count): count for count in _COUNTS}

    def pattern(phrase: Phrase, count: int = 1) -> str:
        words = translated(language, phrase.key, phrase.english, phrase.plural, count)
        return _marked(words) if tag == MADE_UP else words

    patterns = {
        key: {name: pattern(phrase, count) for name, count in counts.items()}
        if phrase.plural
        else pattern(phrase)
        for key, phrase in sorted(PHRASES.items())
    }
    body = json.dumps(patterns, ensure_ascii=False, separators=(",", ":"))
    return Content("application/json", body.encode())


def _marked(pattern: str) -> str:
    def mark(found: re.Match[str]) -> str:
        return found[1] or ("éé" if found[0] in "aeiou" else "ñ")

    return re.sub(r"(\{[\w:]+\})|[A-Za-z]", mark, pattern)
