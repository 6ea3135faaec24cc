"""The words of a board: its foundations, its cells and its lines of cards, not yet checked."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from freecell_engine.cards import Card
from freecell_engine.errors import UnreadableText
from freecell_engine.text.fc_solve import FIELD_WIDTH
from freecell_engine.text.lines import WORD, Line, quoted

_CARD = re.compile(r"(10|[A2-9TJQK])([CDHS])")
_FOUNDATION = re.compile(r"([CDHS])-(10|[0A2-9TJQK])")
_LABEL = re.compile(
    r"\s*(?:(?P<foundations>foundations?|founds?)|(?P<cells>(?:free ?)?cells?|fc)|\d{0,2})\s?:",
    re.IGNORECASE,
)


class CardLine(NamedTuple):
    number: int
    cards: list[Card]
    #: A leading colon marks the line as a column.
    marked: bool


@dataclass
class Layout:
    foundations: dict[str, Card | None] = field(default_factory=dict)
    cells: list[Card | None] = field(default_factory=list)
    card_lines: list[CardLine] = field(default_factory=list)
    #: The line numbers of "foundations" and "cells".
    labelled: dict[str, int] = field(default_factory=dict)


def read_layout(lines: list[Line]) -> Layout:
    layout = Layout()
    for line in lines:
        label = _LABEL.match(line.text)
        rest = Line(line.number, line.text[label.end() :]) if label else line
        if label and (kind := label.lastgroup):
            if layout.labelled.setdefault(kind, line.number) != line.number:
                cause = f"The {kind} are given a second time. Give one board"
                raise UnreadableText(cause, line.number)
            if kind == "cells":
                layout.cells = _read_cells(rest)
            else:
                layout.foundations = _read_foundations(rest)
        elif label or layout.card_lines or not _is_title(line):
            cards = [_read_card(word, line) for word in rest.words]
            layout.card_lines.append(CardLine(line.number, cards, marked=bool(label)))
    return layout


def _is_title(line: Line) -> bool:
    words = line.words
    return sum(bool(_CARD.fullmatch(word.upper())) for word in words) * 2 < len(words)


def _read_card(word: str, line: Line) -> Card:
    if not _CARD.fullmatch(word.upper()):
        cause = f"{quoted(word)} is not a card. Write the rank, then the suit, as in JD or 10S"
        raise UnreadableText(cause, line.number)
    return word.upper().replace("10", "T")


def _read_cells(line: Line) -> list[Card | None]:
    words = list(WORD.finditer(line.text))
    cells = [_read_card(word[0], line) if word[0].strip("-") else None for word in words]
    if all(cells) and all(word.end() % FIELD_WIDTH == 0 for word in words):
        padded = {word.end() // FIELD_WIDTH: card for word, card in zip(words, cells, strict=True)}
        cells = [padded.get(place + 1) for place in range(max(padded, default=0))]
    while cells and cells[-1] is None:
        cells.pop()
    return cells


def _read_foundations(line: Line) -> dict[str, Card | None]:
    tops: dict[str, Card | None] = {}
    for word in line.words:
        if found := _FOUNDATION.fullmatch(word.upper()):
            suit, rank = found.groups()
        elif found := _CARD.fullmatch(word.upper()):
            rank, suit = found.groups()
        elif not word.strip("-"):
            continue
        else:
            cause = f"{quoted(word)} is not a foundation. Write its suit and top rank, as in H-5"
            raise UnreadableText(cause, line.number)
        if suit in tops:
            raise UnreadableText(f"The foundation of {suit} is given twice", line.number)
        tops[suit] = None if rank == "0" else _read_card(rank + suit, line)
    return tops
