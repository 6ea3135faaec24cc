"""A position drawn row by row, as on screen: which column each card stands in."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from freecell_engine.cards import Card
from freecell_engine.text.layout import CardLine
from freecell_engine.text.lines import WORD

#: The characters from one column to the next: at least a card and a space.
_PITCHES = range(3, 13)
_DELIMITER = re.compile(r"[\t,;|]")
_EMPTY_FIELD = re.compile(r"\t|^ *[,;]|[,;|] *[,;|]")


class Row(NamedTuple):
    places: list[Card | None]
    #: Where each word starts and ends in its line.
    spans: list[tuple[int, int]]


class Drawing(NamedTuple):
    columns: list[list[Card]]
    #: What lies above them, if the first row was read as the cells and the foundations.
    cells: list[Card | None]
    foundations: list[Card]


def rows_of(lines: list[CardLine]) -> list[Row]:
    """Measure the lines. A spreadsheet's fields are first set out at even distances."""
    texts = [line.text for line in lines]
    fields = [_DELIMITER.split(text.removeprefix("|")) for text in texts]
    is_table = all(len(WORD.findall(field)) <= 1 for row in fields for field in row)
    if is_table and any(map(_EMPTY_FIELD.search, texts)):
        texts = ["".join("xx " if WORD.search(field) else "   " for field in row) for row in fields]
    return [
        Row(line.places, [word.span() for word in WORD.finditer(text.expandtabs())])
        for line, text in zip(lines, texts, strict=True)
    ]


def tapers(rows: list[Row]) -> bool:
    """No row of a drawing has more cards than the one above it."""
    counts = [sum(map(bool, row.places)) for row in rows]
    return counts == sorted(counts, reverse=True)


def has_gaps(rows: list[Row]) -> bool:
    """Whether a dash, or room for a card, stands before or between the cards of some row."""
    indents = [row.spans[0][0] for row in rows]
    spaces = [start - end for row in rows for (_, end), (start, _) in pairwise(row.spans)]
    return any(None in row.places for row in rows) or any(
        max(widths) - min(widths) >= _PITCHES[0] for widths in (indents, spaces) if widths
    )


def drawings(rows: list[Row], width: int, margin: int, top_cells: int = 0) -> Iterator[Drawing]:
    """Each way in which the rows line up in `width` columns, right of `margin`.

    With `top_cells`, the first row holds that many cells and then the foundations.
    """
    body = rows[1:] if top_cells else rows
    if not body or len(body[0].places) > width:
        return
    found = False
    for offsets in _alignments(rows):
        under = offsets[1:] if top_cells else offsets
        for first in _first_columns(under[0], body[0].spans[0][0] - margin, width):
            columns = _stack(body, under, first, width)
            top = _top_row(rows[0], offsets[0], under[0], first, top_cells)
            if columns and top:
                found = True
                yield Drawing(columns, *top)
    if not (found or top_cells or has_gaps(rows)):
        in_order = [list(range(len(row.places))) for row in rows]
        if columns := _stack(rows, in_order, in_order[0], width):
            yield Drawing(columns, [], [])


def _alignments(rows: list[Row]) -> Iterator[list[list[int]]]:
    """A 10 is wider than other ranks. It sticks out right, or left, or pushes its row along."""
    yield [[start for start, _ in row.spans] for row in rows]
    yield [[end for _, end in row.spans] for row in rows]
    yield [
        [
            start - sum(right - left - 2 for left, right in row.spans[:at])
            for at, (start, _) in enumerate(row.spans)
        ]
        for row in rows
    ]


def _first_columns(offsets: list[int], indent: int, width: int) -> Iterator[list[int]]:
    """The columns of the first row's words. Only the distances tell which columns are empty."""
    if len(offsets) == width:
        yield list(range(width))
        return
    distances = [offset - offsets[0] for offset in offsets]
    for pitch in _PITCHES:
        if not any(distance % pitch for distance in distances):
            columns = [max(indent, 0) // pitch + distance // pitch for distance in distances]
            if columns[-1] < width:
                yield columns
            elif distances[-1] // pitch == width - 1:  # the indent is only a margin
                yield [distance // pitch for distance in distances]


def _stack(
    rows: list[Row], offsets: list[list[int]], first: list[int], width: int
) -> list[list[Card]] | None:
    """Put each card under the one above it. None if some card has none above it."""
    columns: list[list[Card]] = [[] for _ in range(width)]
    above = dict(zip(offsets[0], first, strict=True))
    for depth, (row, across) in enumerate(zip(rows, offsets, strict=True)):
        if len(across) == len(above):
            above = dict(zip(across, above.values(), strict=True))
        elif all(offset in above for offset in across):
            above = {offset: above[offset] for offset in across}
        else:
            return None
        for card, column in zip(row.places, above.values(), strict=True):
            if card and len(columns[column]) != depth:
                return None
            columns[column] += [card] if card else []
    return columns


def _top_row(
    row: Row, offsets: list[int], under: list[int], columns: list[int], cell_count: int
) -> tuple[list[Card | None], list[Card]] | None:
    """The cells, each above its column, and the foundations to their right."""
    if not cell_count:
        return [], []
    if len(columns) < 2:
        return None
    pitch = (under[-1] - under[0]) / (columns[-1] - columns[0])
    cells: list[Card | None] = [None] * cell_count
    foundations = []
    for card, offset in zip(row.places, offsets, strict=True):
        place = columns[0] + (offset - under[0]) / pitch
        if place > cell_count - 1:
            foundations += [card] if card else []
        elif place >= 0 and place.is_integer():
            cells[int(place)] = card
        else:
            return None
    return cells, foundations
