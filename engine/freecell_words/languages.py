"""The languages that the product speaks, by their BCP 47 tags."""

from collections.abc import Iterable
from typing import Literal, TypeAlias, get_args

Language: TypeAlias = Literal["en", "de", "es", "fr", "pt-BR", "ru", "ja", "zh-Hans", "ar"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
ENGLISH: Language = "en"

_BY_BASE = {language.partition("-")[0]: language for language in LANGUAGES}


def closest_language(wanted: Iterable[str]) -> Language:
    """The first of a reader's languages that we speak, whatever its region, or else English."""
    bases = (tag.strip().lower().partition("-")[0] for tag in wanted)
    return next((_BY_BASE[base] for base in bases if base in _BY_BASE), ENGLISH)
