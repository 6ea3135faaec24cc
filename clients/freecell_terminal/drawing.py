"""A laid-out position as lines of styled text."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from rich.text import Text

from freecell_engine import Card
from freecell_engine.cards import SUIT_SYMBOLS, card_label, is_red
from freecell_terminal.layout import Layout, Place

# The table paints its own ground, so that it looks the same on light and dark terminals.
# With only 256 colours, these two greens become green and black.
FELT = "#14532d"
FELT_DEEP = "#0b2e1b"
IVORY = "#f4f1e6"
GOLD = "#ffd75f"
MUTED = "#a5cdb8"
_HINTED = "#87d7ff"
_RED, _BLACK = "#c00000", "#101010"
#: Neighbours in a column differ slightly, which shows their edges.
_FACES = ("#ffffff", "#e4e4e4")

#: A column or a row, with text and its style.
_Piece: TypeAlias = tuple[int, str, str]


@dataclass(frozen=True, slots=True)
class Marks:
    held: frozenset[Card] = frozenset()
    hinted: frozenset[Card] = frozenset()
    #: The piles whose labels stand out.
    cursor: str | None = None
    target: str | None = None


def draw(layout: Layout, marks: Marks, *, colour: bool) -> Text:
    rows: defaultdict[int, list[_Piece]] = defaultdict(list)
    for place in layout.places:
        pieces = _cards if place.cards else _empty
        rows[place.y - 1].append((place.x, *_label(place, layout.card_width, marks)))
        for y, text, style in pieces(place, layout.card_width, marks, colour):
            rows[y].append((place.x, text, style))
    lines = [Text() for _ in range(max(rows) + 1)]
    for y, row in rows.items():
        for x, text, style in sorted(row):
            lines[y].append(" " * (x - len(lines[y]))).append(text, style)
    return Text("\n", no_wrap=True, overflow="crop").join(lines)


def _label(place: Place, width: int, marks: Marks) -> tuple[str, str]:
    if place.pile == marks.cursor:
        return f">{place.pile}<".center(width), f"bold reverse {GOLD}"
    if place.pile == marks.target:
        return place.pile.center(width), f"bold reverse {_HINTED}"
    return place.pile.center(width), MUTED


def _empty(place: Place, width: int, marks: Marks, colour: bool) -> Iterator[_Piece]:
    sign = SUIT_SYMBOLS.get(place.suit, "" if colour else "·")
    for row in range(place.last_height):
        text = sign if row == (place.last_height // 2 if colour else 0) else ""
        yield place.y + row, text.center(width), f"{MUTED} on {FELT_DEEP}"


def _cards(place: Place, width: int, marks: Marks, colour: bool) -> Iterator[_Piece]:
    if place.folded:
        yield place.y, f"+{place.folded}".center(width), f"{IVORY} on {FELT_DEEP}"
    for index, card in list(enumerate(place.cards))[place.folded :]:
        y, below = place.row_of(index), len(place.cards) - 1 - index
        if colour:
            face = GOLD if card in marks.held else _HINTED if card in marks.hinted else None
            style = f"bold {_RED if is_red(card) else _BLACK} on {face or _FACES[below % 2]}"
            for row, text in enumerate(_face(card, width, 1 if below else place.last_height)):
                yield y + row, text, style
        else:
            style = "reverse" if card in marks.held else "underline" if card in marks.hinted else ""
            yield y, _bracketed(card, width), style


def _face(card: Card, width: int, height: int) -> list[str]:
    label, margin = card_label(card), " " * (width > 4)
    return [(margin + label).ljust(width), " " * width, (label[-1] + margin).rjust(width)][:height]


def _bracketed(card: Card, width: int) -> str:
    """Without colour, red cards have round brackets and black ones square."""
    opening, closing = "()" if is_red(card) else "[]"
    return f"{opening}{card_label(card):>3}{closing}".center(width) if width > 3 else card
