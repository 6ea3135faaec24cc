"""Sentences that each reader gets in their own language.

    FULL = Phrase("race.full", "This race already has {limit} racers")
    raise Conflict(FULL(limit=8))

Code passes and stores a `Text`, which is a key and values. Only whoever shows it makes a sentence.
"""

from freecell_words.languages import ENGLISH, LANGUAGES, Language, closest_language
from freecell_words.phrases import PHRASES, Phrase, Text, Value

__all__ = [
    "ENGLISH",
    "LANGUAGES",
    "PHRASES",
    "Language",
    "Phrase",
    "Text",
    "Value",
    "closest_language",
]
