"""A `Phrase` is a sentence with named gaps, and a `Text` is one with its gaps filled."""

from dataclasses import dataclass
from string import Formatter
from typing import TypeAlias

from freecell_words.languages import ENGLISH, Language
from freecell_words.translating import translated, written

Value: TypeAlias = "str | int | Text | list[str] | list[Text]"

#: Every phrase of the modules imported so far, by key.
PHRASES: dict[str, "Phrase"] = {}


@dataclass(frozen=True, slots=True)
class Text:
    """A sentence as a key and its values, for the reader's client to put into words."""

    key: str
    args: "dict[str, Value]"

    def __hash__(self) -> int:
        return hash(self.key)

    def __str__(self) -> str:
        return self.render(ENGLISH)

    def render(self, language: Language) -> str:
        """A program that lacks the phrase, as a client lacks the server's, gets the key."""
        if (phrase := PHRASES.get(self.key)) is None:
            return self.key
        count = self.args.get("count")
        pattern = translated(
            language, self.key, phrase.english, phrase.plural, count if type(count) is int else 1
        )
        return "".join(
            words + (_in_words(self.args[name], style or "", language) if name else "")
            for words, name, style, _ in Formatter().parse(pattern)
        )


class Phrase:
    """Defined at a module's top, under a key that names it alone and that stored texts rely on.

    A gap is `{name}`. A string fills it as it is, a number gets the reader's separators (so pass
    a deal's number as a string), a list is joined with "and", and a `Text` is rendered. Besides,
    `{name:time}` shows milliseconds as 3:07, and `{name:day}` shows YYYY-MM-DD as 14 March 2027.
    With `plural`, the value `count` chooses the form.
    """

    def __init__(self, key: str, english: str, *, plural: str | None = None) -> None:
        if key in PHRASES:
            raise ValueError(f"Two phrases have the key {key}")
        self.key, self.english, self.plural = key, english, plural
        gaps = {name for _, name, _, _ in Formatter().parse(english + (plural or "")) if name}
        self.names = frozenset(gaps | {"count"} if plural else gaps)
        PHRASES[key] = self

    def __call__(self, /, **args: Value) -> Text:
        if not self.names <= args.keys():
            raise TypeError(f"The phrase {self.key} takes {sorted(self.names)}")
        return Text(self.key, args)


def _in_words(value: Value, style: str, language: Language) -> str:
    if isinstance(value, Text):
        return value.render(language)
    if isinstance(value, list):
        return written([_in_words(item, style, language) for item in value], style, language)
    return written(value, style, language)
