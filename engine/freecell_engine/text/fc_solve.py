"""fc-solve's printed output, cut down to the plain lines that the two readers take."""

import re
from itertools import takewhile

from freecell_engine.errors import UnreadableText
from freecell_engine.notation import CELL_NAMES, COLUMN_NAMES, HOME
from freecell_engine.text.lines import Line
from freecell_words import Phrase

_POSITION = Phrase(
    "solution.is_position", "This is a position, not a move. fc-solve lists its moves with -m -snx"
)

#: fc-solve gives each cell, and each card of a drawn column, this many characters.
FIELD_WIDTH = 4

_FRAME = re.compile(
    r"\s*(-=-=|={4}|This game is solve?able|I could not solve|Iterations count exceeded"
    r"|Total number of states|This scan generated|Reading the board from|Please refer to the"
    r"|http://fc-solve|To cancel this message)",
    re.IGNORECASE,
)
_SHORT_MOVE = re.compile(r"\s*Move:(.*)", re.IGNORECASE)
_WORDY_MOVE = re.compile(
    r"move (?:a|(\d\d?)) cards? from (stack (?:10|\d)|freecell [0-8])"
    r" to (stack (?:10|\d)|freecell [0-8]|the foundations)"
)
_FOUNDATIONS = re.compile(r"H-\w+ +C-\w+ +D-\w+ +S-\w+")


def move_lines(lines: list[Line], first_pile: int = 0) -> list[Line]:
    """Drop the banner, the closing lines and the positions between moves; shorten wordy moves.

    Those number the piles from `first_pile`: 0 in fc-solve's command, 1 on its web page.
    """
    body = [line for line in lines if line.words and not _FRAME.match(line.text)]
    if moves := [move for line in body if (move := _announced_move(line, first_pile))]:
        return moves
    if position := next((line for line in body if _FOUNDATIONS.search(line.text)), None):
        raise UnreadableText(_POSITION(), position.number)
    return body


def position_lines(lines: list[Line]) -> list[Line]:
    """The first position that fc-solve printed. Other text passes unchanged."""
    if start := next((at + 1 for at, line in enumerate(lines) if "-=-=" in line.text), 0):
        lines = list(takewhile(lambda line: not _FRAME.match(line.text), lines[start:]))
    said = [line for line in lines if line.words]
    found = _FOUNDATIONS.search(said[0].text) if said else None
    if found and ":" not in said[0].text:
        for at, line in enumerate(said):
            if set(line.words) == {"--"}:
                return _from_drawing(found, said[:at], line, said[at + 1 :])
    return lines


def _announced_move(line: Line, first_pile: int) -> Line | None:
    if short := _SHORT_MOVE.match(line.text):
        return Line(line.number, short[1])
    said = " ".join(line.words).lower()
    if wordy := _WORDY_MOVE.fullmatch(said):
        count, source, target = wordy[1], _pile(wordy[2], first_pile), _pile(wordy[3], first_pile)
        if source and target:
            return Line(line.number, source + target + (f"v{count}" if count else ""))
    # A damaged move is passed on, to be refused by its line rather than skipped.
    return line if re.match(r"move \w+ cards? ", said) else None


def _pile(words: str, first_pile: int) -> str | None:
    kind, number = words.split()
    if kind == "the":
        return HOME
    names = COLUMN_NAMES if kind == "stack" else CELL_NAMES
    return dict(enumerate(names, first_pile)).get(int(number))


def _from_drawing(
    foundations: re.Match[str], head: list[Line], rule: Line, rows: list[Line]
) -> list[Line]:
    """Without -p, fc-solve draws four cells a line, then a rule, then the columns downwards."""
    cells: list[str] = []
    for at, line in enumerate(head):
        if set(line.words) == {"---"}:
            above = head[at - 1].text if head[at - 1].number == line.number - 1 else ""
            cells += [_field(above, place) or "-" for place in range(len(line.words[:4]))]
    columns = [
        Line(rule.number, ": " + " ".join(_field(row.text, place) for row in rows))
        for place in range(len(rule.words[: len(COLUMN_NAMES)]))
    ]
    return [
        Line(head[0].number, f"Foundations: {foundations[0]}"),
        Line(head[0].number, f"Freecells: {' '.join(cells)}"),
        *columns,
    ]


def _field(text: str, place: int) -> str:
    return text[place * FIELD_WIDTH : (place + 1) * FIELD_WIDTH].strip()
