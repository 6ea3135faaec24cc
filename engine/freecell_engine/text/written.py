"""The words of a solution: each move as its author wrote it, with its place in the text."""

import re
from itertools import dropwhile
from typing import NamedTuple

from freecell_engine.errors import UnreadableText
from freecell_engine.game import RESTART, UNDO
from freecell_engine.notation import Move
from freecell_engine.text.lines import Line, quoted
from freecell_words import Phrase

_TOO_MANY = Phrase("solution.too_many_moves", "A solution has at most {limit} moves")
_NOT_A_MOVE = Phrase(
    "solution.not_a_move",
    "{word} is not a move. Write the source, then the destination, as in 3a, 27 or 26v3",
)

#: The most moves that a solution may have.
MAX_MOVES = 5000

_MOVE = re.compile(r"(10|[0-9a-gik])(10|[0-9a-ik])(?:v(1[0-3]|[1-9a-d]))?")
_FC_SOLVE_PILES = {"10": "0", "k": "i"}
_PROSE = re.compile(r"[^\W\d]{3}|[^\x00-\x7f]|[-=*_]{3}")
#: A deal's number, a count of cells, or the F of FreeCell Pro's "F#617".
_TAG = re.compile(r".|\d+")


class Written(NamedTuple):
    #: A move in our notation, perhaps without its count, or "undo" or "restart".
    action: str
    word: str
    line: int


def read_written(lines: list[Line]) -> tuple[list[Written], list[Line]]:
    """The moves below any title, and the lines of prose that follow them."""
    body = list(dropwhile(_is_prose, lines))
    end = len(list(dropwhile(_is_prose, reversed(body))))
    written: list[Written] = []
    for line in body[:end]:
        for word in line.words:
            if len(written) == MAX_MOVES:
                raise UnreadableText(_TOO_MANY(limit=MAX_MOVES), line.number)
            written.append(_written(word, line))
    return written, body[end:]


def check_footer(footer: list[Line]) -> None:
    """Refuse the lines that follow a solution which stops short: they may be meant as moves."""
    for line in footer:
        for word in line.words:
            _written(word, line)


def _written(word: str, line: Line) -> Written:
    if not (action := read_action(word)):
        raise UnreadableText(_NOT_A_MOVE(word=quoted(word)), line.number)
    return Written(action, word, line.number)


def _is_prose(line: Line) -> bool:
    """Mostly words, or one mark or number. "Game 12" is prose; moves with a slip are not."""
    words = line.words
    others = [word for word in words if not read_action(word)]
    if len(words) == 1 and others and _TAG.fullmatch(words[0]):
        return True
    is_damaged_move = bool(re.match(r"\s*move \w+ cards? ", line.text, re.IGNORECASE))
    return not is_damaged_move and len(others) * 2 >= len(words) and any(map(_PROSE.search, others))


def read_action(word: str) -> str | None:
    word = word.lower()
    if word in (UNDO, RESTART):
        return word
    if not (found := _MOVE.fullmatch(word)):
        return None
    source, target = (_FC_SOLVE_PILES.get(pile, pile) for pile in found.group(1, 2))
    count = int(found[3], 10 if found[3].isdigit() else 16) if found[3] else None
    return str(Move(source, target, count))
