"""Moves as text: "3a", "27", "8h", and "26v3" for three cards into an empty column."""

import re
from functools import cache
from typing import NamedTuple

from freecell_engine.errors import MalformedMove
from freecell_words import Phrase

_MALFORMED = Phrase(
    "move.malformed", "{word} is not a move. Write the source, then the destination, as in 3a or 27"
)

COLUMN_NAMES = "1234567890"
CELL_NAMES = "abcdefgi"
HOME = "h"
MOVE_PATTERN = r"[0-9a-gi][0-9a-i](v[1-9a-d])?"

COLUMN_INDEX = {name: index for index, name in enumerate(COLUMN_NAMES)}
CELL_INDEX = {name: index for index, name in enumerate(CELL_NAMES)}


class Move(NamedTuple):
    source: str
    target: str
    #: How many cards move, where the text says so.
    cards: int | None = None

    def __str__(self) -> str:
        suffix = "" if self.cards is None else f"v{self.cards:x}"
        return self.source + self.target + suffix


@cache  # bounded: only the few thousand well-formed moves return
def parse_move(text: str) -> Move:
    if not re.fullmatch(MOVE_PATTERN, text):
        raise MalformedMove(_MALFORMED(word=repr(text[:20])))
    return Move(text[0], text[1], int(text[3], 16) if text[2:] else None)
