"""The words of a solution: each move as its author wrote it, with its place in the text."""

import re
from typing import NamedTuple

from freecell_engine.errors import UnreadableText
from freecell_engine.game import RESTART, UNDO
from freecell_engine.notation import Move
from freecell_engine.text.fc_solve import move_lines
from freecell_engine.text.lines import Line, quoted, read_lines

#: The most moves that a solution may have. Each may be played once in every dialect.
MAX_MOVES = 5000

_MOVE = re.compile(r"(10|[0-9a-gik])(10|[0-9a-ik])(?:v(1[0-3]|[1-9a-d]))?")
_FC_SOLVE_PILES = {"10": "0", "k": "i"}
_PROSE = re.compile(r"[^\W\d]{3}|[^\x00-\x7f]|[-=*_]{3}")


class Written(NamedTuple):
    #: A move in our notation, perhaps without its count, or "undo" or "restart".
    action: str
    word: str
    line: int


def read_written(text: str | bytes) -> list[Written]:
    written: list[Written] = []
    for line in move_lines(read_lines(text)):
        if not written and _is_title(line):
            continue
        for word in line.words:
            if len(written) == MAX_MOVES:
                raise UnreadableText(f"A solution has at most {MAX_MOVES:,} moves", line.number)
            if not (action := _action(word)):
                advice = "Write the source, then the destination, as in 3a, 27 or 26v3"
                raise UnreadableText(f"{quoted(word)} is not a move. {advice}", line.number)
            written.append(Written(action, word, line.number))
    return written


def _is_title(line: Line) -> bool:
    """Mostly words. "Game 12" is a title; a first line of moves with a slip in it is not."""
    words = line.words
    others = [word for word in words if not _action(word)]
    return len(others) * 2 >= len(words) and any(map(_PROSE.search, others))


def _action(word: str) -> str | None:
    word = word.lower()
    if word in (UNDO, RESTART):
        return word
    if not (found := _MOVE.fullmatch(word)):
        return None
    source, target = (_FC_SOLVE_PILES.get(pile, pile) for pile in found.group(1, 2))
    count = int(found[3], 10 if found[3].isdigit() else 16) if found[3] else None
    return str(Move(source, target, count))
