"""A language's catalogue, and its way of writing numbers, days and lists.

Babel is imported only where it is needed, so that commands, which speak English, start quickly.
"""

import io
from datetime import date
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from freecell_words.languages import ENGLISH, Language

#: A PO file for each language. A message's context is its phrase's key.
CATALOGUES = Path(__file__).with_name("locales")


def translated(language: Language, key: str, english: str, plural: str | None, count: int) -> str:
    catalogue = _catalogue(language)
    if plural is None:
        return catalogue.pgettext(key, english)
    return catalogue.npgettext(key, english, plural, count)


def written(value: str | int | list[str], style: str, language: Language) -> str:
    locale = "en_GB" if language == ENGLISH else language.replace("-", "_")
    if isinstance(value, list):
        from babel.lists import format_list

        return format_list(value, locale=locale)
    if isinstance(value, str):
        if style != "day":
            return value
        from babel.dates import format_date

        return format_date(date.fromisoformat(value), "long", locale)
    if style == "time":
        return duration(value)
    if language == ENGLISH:
        return f"{value:,}"
    from babel.numbers import format_decimal

    return format_decimal(value, locale=locale)


def duration(ms: int, *, tenths: bool = False) -> str:
    minutes, seconds = divmod(max(ms, 0) // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    text = f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
    return f"{text}.{ms % 1000 // 100}" if tenths else text


@cache
def _catalogue(language: Language) -> NullTranslations:
    path = CATALOGUES / f"{language}.po"
    if not path.exists():
        return NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    write_mo(compiled, read_po(io.BytesIO(path.read_bytes())))
    return GNUTranslations(io.BytesIO(compiled.getvalue()))
