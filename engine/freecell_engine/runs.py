"""Runs: cards in building order at the end of a column, and how many may move at once."""

from freecell_engine.board import Board
from freecell_engine.cards import RANKS
from freecell_words import Phrase, Text

_LIMIT = Phrase(
    "run.limit",
    "Only {count} card can move: {cells}",
    plural="Only {count} cards can move: {cells}",
)
_DOUBLED_LIMIT = Phrase(
    "run.doubled_limit",
    "Only {count} card can move: {cells}, {columns}",
    plural="Only {count} cards can move: {cells}, {columns}",
)
#: For none, and for some.
_FREE_CELLS = (
    Phrase("run.no_free_cell", "no free cell"),
    Phrase("run.free_cells", "{count} free cell", plural="{count} free cells"),
)
_EMPTY_COLUMNS = (
    Phrase("run.no_empty_column", "no empty column"),
    Phrase("run.empty_columns", "{count} empty column", plural="{count} empty columns"),
)
_OTHER_COLUMNS = (
    Phrase("run.no_other_column", "no other empty column"),
    Phrase("run.other_columns", "{count} other empty column", plural="{count} other empty columns"),
)


def run_length(board: Board, column: int) -> int:
    """How many cards at the end of a column (counted from 0) are in building order."""
    cards, goes_on = board.columns[column], board.ranking.goes_on
    length = min(len(cards), 1)
    while length < len(cards) and cards[-length - 1] in goes_on[cards[-length]]:
        length += 1
    return length


def run_limit(board: Board, *, into_empty_column: bool = False) -> int:
    """The most cards that may move together."""
    rule = board.variant.run_limit
    if rule == "none":
        return len(RANKS)
    limit = board.cells.count(None) + 1
    if rule == "doubling":
        limit <<= _spare_columns(board, into_empty_column)
    return limit


def explain_run_limit(board: Board, *, into_empty_column: bool = False) -> Text:
    limit = run_limit(board, into_empty_column=into_empty_column)
    cells = _counted(_FREE_CELLS, board.cells.count(None))
    if board.variant.run_limit != "doubling":
        return _LIMIT(count=limit, cells=cells)
    columns = _OTHER_COLUMNS if into_empty_column else _EMPTY_COLUMNS
    spare = _spare_columns(board, into_empty_column)
    return _DOUBLED_LIMIT(count=limit, cells=cells, columns=_counted(columns, spare))


def _spare_columns(board: Board, into_empty_column: bool) -> int:
    return max(board.columns.count(()) - into_empty_column, 0)


def _counted(phrases: tuple[Phrase, Phrase], count: int) -> Text:
    none, some = phrases
    return some(count=count) if count else none()
