"""The words of a board: its foundations, its cells and its lines of cards, not yet checked."""

import re
from dataclasses import dataclass, field
from itertools import dropwhile
from typing import NamedTuple

from freecell_engine.cards import Card
from freecell_engine.errors import UnreadableText
from freecell_engine.text.fc_solve import FIELD_WIDTH
from freecell_engine.text.lines import WORD, Line, quoted
from freecell_words import Phrase

_SECOND_LABEL = {
    "foundations": Phrase(
        "board.foundations_twice", "The foundations are given a second time. Give one board"
    ),
    "cells": Phrase("board.cells_twice", "The cells are given a second time. Give one board"),
}
_NOT_A_CARD = Phrase(
    "board.unreadable_card", "{word} is not a card. Write the rank, then the suit, as in JD or 10S"
)
_NOT_A_FOUNDATION = Phrase(
    "board.unreadable_foundation",
    "{word} is not a foundation. Write its suit and top rank, as in H-5",
)
_SUIT_TWICE = Phrase("board.suit_twice", "The foundation of {suit} is given twice")

_CARD = re.compile(r"(10|[01A2-9TJQK])([CDHS])")
_RANK_SPELLINGS = {"10": "T", "0": "T", "1": "A"}
#: Stands where a card could lie and none does.
_NO_CARD = re.compile(r"[-_.·]+")
_FOUNDATION = re.compile(r"([CDHS])-(10|[0A2-9TJQK])")
_LABEL = re.compile(
    r"\s*(?:(?P<foundations>foundations?|founds?)|(?P<cells>(?:free ?)?cells?|fc)|\d{0,2})\s?:",
    re.IGNORECASE,
)


class CardLine(NamedTuple):
    number: int
    text: str
    #: One for each word; None for a dash.
    places: list[Card | None]
    #: A leading colon marks the line as a column.
    marked: bool

    @property
    def cards(self) -> list[Card]:
        return [card for card in self.places if card]


@dataclass
class Layout:
    foundations: dict[str, Card | None] = field(default_factory=dict)
    cells: list[Card | None] = field(default_factory=list)
    #: How many cells the game has, if their line ends in an empty one.
    drawn_cells: int | None = None
    card_lines: list[CardLine] = field(default_factory=list)
    #: The lines of "foundations" and "cells".
    labelled: dict[str, Line] = field(default_factory=dict)
    #: The numbers of the lines that are blank or hold one dash.
    blanks: set[int] = field(default_factory=set)


def read_layout(lines: list[Line]) -> Layout:
    """Lines without a card are passed over, and so is prose above and below the board."""
    layout = Layout()
    unlabelled = []
    for line in lines:
        label = _LABEL.match(line.text)
        if label and (kind := label.lastgroup):
            if layout.labelled.setdefault(kind, line) != line:
                raise UnreadableText(_SECOND_LABEL[kind](), line.number)
            rest = Line(line.number, line.text[label.end() :])
            if kind == "cells":
                layout.cells = _read_cells(rest)
                if layout.cells[-1:] == [None]:
                    layout.drawn_cells = len(layout.cells)
            else:
                layout.foundations = _read_foundations(rest)
        elif line.is_blank or _NO_CARD.fullmatch(line.text.strip()):
            layout.blanks.add(line.number)
        elif label or _card_count(line):
            unlabelled.append(line)
    from_the_end = dropwhile(_is_prose, reversed(list(dropwhile(_is_prose, unlabelled))))
    layout.card_lines = [_read_card_line(line) for line in reversed(list(from_the_end))]
    return layout


def is_card(word: str) -> bool:
    return bool(_CARD.fullmatch(word.upper()))


def _card_count(line: Line) -> int:
    return sum(map(is_card, line.words))


def _is_prose(line: Line) -> bool:
    words = [word for word in line.words if not _NO_CARD.fullmatch(word)]
    return not _LABEL.match(line.text) and _card_count(line) * 2 < len(words)


def _read_card_line(line: Line) -> CardLine:
    label = _LABEL.match(line.text)
    text = line.text[label.end() :] if label else line.text
    places = [_read_place(word, line) for word in WORD.findall(text)]
    return CardLine(line.number, text, places, marked=bool(label))


def _read_place(word: str, line: Line) -> Card | None:
    if _NO_CARD.fullmatch(word):
        return None
    if not (found := _CARD.fullmatch(word.upper())):
        raise UnreadableText(_NOT_A_CARD(word=quoted(word)), line.number)
    return _RANK_SPELLINGS.get(found[1], found[1]) + found[2]


def _read_cells(line: Line) -> list[Card | None]:
    words = list(WORD.finditer(line.text))
    cells = [_read_place(word[0], line) for word in words]
    if all(cells) and all(word.end() % FIELD_WIDTH == 0 for word in words):
        padded = {word.end() // FIELD_WIDTH: card for word, card in zip(words, cells, strict=True)}
        cells = [padded.get(place + 1) for place in range(len(line.text) // FIELD_WIDTH)]
    return cells


def _read_foundations(line: Line) -> dict[str, Card | None]:
    tops: dict[str, Card | None] = {}
    for word in line.words:
        if found := _FOUNDATION.fullmatch(word.upper()):
            suit, top = found[1], "-" if found[2] == "0" else found[2] + found[1]
        elif found := _CARD.fullmatch(word.upper()):
            suit, top = found[2], "-" if found[1] == "0" else word
        elif _NO_CARD.fullmatch(word):
            continue
        else:
            raise UnreadableText(_NOT_A_FOUNDATION(word=quoted(word)), line.number)
        if suit in tops:
            raise UnreadableText(_SUIT_TWICE(suit=suit), line.number)
        tops[suit] = _read_place(top, line)
    return tops
