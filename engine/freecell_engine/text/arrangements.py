"""The positions that a board's lines can mean, and the choice among them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from freecell_engine.board import Board, make_board
from freecell_engine.cards import Card
from freecell_engine.deals import deal
from freecell_engine.errors import InvalidBoard, UnreadableText
from freecell_engine.text.drawing import drawings, has_gaps, rows_of, tapers
from freecell_engine.text.layout import CardLine, Layout
from freecell_engine.variants import Variant
from freecell_words import Phrase, Text

_BY_COLUMNS = Phrase("board.by_columns", "one column a line (column {column} is {cards})")
_BY_ROWS = Phrase("board.by_rows", "row by row (column {column} is {cards})")
_UNDER_CELLS = Phrase(
    "board.under_cells", "row by row under a row of cells (column {column} is {cards})"
)
_EMPTY = Phrase("board.empty", "empty")
_AMBIGUOUS = Phrase(
    "board.ambiguous",
    "This can be read {first} or {second}. Begin each line with : if it is a column, "
    "or write -- for every gap in a row",
)


class Arrangement(NamedTuple):
    way: Phrase
    board: Board

    def shown_by(self, column: int) -> Text:
        cards = self.board.columns[column]
        shown = " ".join([*cards[:3], "…"] if cards[3:] else cards)
        return self.way(column=column + 1, cards=shown or _EMPTY())


def arrange(layout: Layout, game: Variant) -> Board | None:
    """The one position that the lines mean, or None. Two that fit are `UnreadableText`."""
    lines = layout.card_lines
    by_columns = list(_by_columns(layout, lines, layout.cells, game))
    if any(line.marked for line in lines):
        return _only(by_columns)
    rows = rows_of(lines)
    by_rows = list(_by_rows(layout, lines, layout.cells, game))
    is_drawn = has_gaps(rows) and tapers(rows if layout.labelled else rows[1:])
    if is_drawn and by_rows:
        return _only([found for found in by_rows if _is_opening(found.board)] or by_rows)
    fitting = by_columns + by_rows
    for _, board in (*fitting, *_with_dealt_cells(layout, game)):
        if _is_opening(board):
            return board
    if is_drawn:
        return None
    # Without gaps, rows look like columns, and like rows whose gaps were lost in pasting.
    playable = {board for _, board in fitting if _could_arise(board)}
    if by_columns and playable == {by_columns[0].board}:
        return by_columns[0].board
    return _only(fitting) if by_columns or playable else None


def _only(fitting: list[Arrangement]) -> Board | None:
    if not fitting:
        return None
    first = fitting[0]
    if other := next((other for other in fitting if other.board != first.board), None):
        pairs = zip(first.board.columns, other.board.columns, strict=True)
        at = next((at for at, (one, two) in enumerate(pairs) if one != two), 0)
        raise UnreadableText(_AMBIGUOUS(first=first.shown_by(at), second=other.shown_by(at)))
    return first.board


def _by_columns(
    layout: Layout, lines: list[CardLine], cells: Sequence[Card | None], game: Variant
) -> Iterator[Arrangement]:
    """Where columns are lacking, blank lines stand for them: those between, then those around."""
    columns = [line.cards for line in lines]
    if len(columns) < game.columns:
        columns = columns[:1]
        for above, line in pairwise(lines):
            columns += [[] for at in range(above.number, line.number) if at in layout.blanks]
            columns.append(line.cards)
    lacking = game.columns - len(columns)
    first, last = lines[0].number, lines[-1].number
    for before in range(lacking + 1):
        after = lacking - before
        if layout.blanks >= {*range(first - before, first), *range(last + 1, last + 1 + after)}:
            padded: list[Sequence[Card]] = [*[()] * before, *columns, *[()] * after]
            for found in _checked(_BY_COLUMNS, game, padded, cells, layout.foundations):
                if not lacking or layout.labelled or _could_arise(found.board):
                    yield found


def _by_rows(
    layout: Layout, lines: list[CardLine], cells: Sequence[Card | None], game: Variant
) -> Iterator[Arrangement]:
    rows = rows_of(lines)
    labels = [line.text.expandtabs() for line in layout.labelled.values()]
    margin = min((len(label) - len(label.lstrip()) for label in labels), default=0)
    for drawn in drawings(rows, game.columns, margin):
        yield from _checked(_BY_ROWS, game, drawn.columns, cells, layout.foundations)
    if not (layout.labelled or cells):
        for drawn in drawings(rows, game.columns, margin, game.cells):
            tops = {card[1]: card for card in drawn.foundations}
            if len(tops) == len(drawn.foundations):
                yield from _checked(_UNDER_CELLS, game, drawn.columns, drawn.cells, tops)


def _with_dealt_cells(layout: Layout, game: Variant) -> Iterator[Arrangement]:
    """The cards that the deal puts into cells may have the first or the last line to themselves."""
    lines = layout.card_lines
    for own, rest in ((lines[0], lines[1:]), (lines[-1], lines[:-1])):
        if rest and not layout.cells and len(own.cards) == game.dealt_to_cells:
            yield from _by_columns(layout, rest, own.cards, game)
            yield from _by_rows(layout, rest, own.cards, game)


def _checked(
    way: Phrase,
    game: Variant,
    columns: Sequence[Sequence[Card]],
    cells: Sequence[Card | None],
    foundations: Mapping[str, Card | None],
) -> list[Arrangement]:
    with suppress(InvalidBoard):
        return [Arrangement(way, make_board(game.key, columns, cells, foundations))]
    return []


def _is_opening(board: Board) -> bool:
    dealt = deal(1, board.variant.key)
    heights = [list(map(len, position.columns)) for position in (board, dealt)]
    return heights[0] == heights[1] and board.home == dealt.home


def _could_arise(board: Board) -> bool:
    """In play, a card lies deeper than the deal's last row only by building on the one above."""
    depth = len(deal(1, board.variant.key).columns[0])
    return all(
        below in board.ranking.goes_on[card]
        for column in board.columns
        for below, card in pairwise(column[depth - 1 :])
    )
