"""Runs: cards in building order at the end of a column, and how many may move at once."""

from freecell_engine.board import Board
from freecell_engine.cards import RANKS
from freecell_engine.wording import counted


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


def explain_run_limit(board: Board, *, into_empty_column: bool = False) -> str:
    limit = run_limit(board, into_empty_column=into_empty_column)
    room = _counted(board.cells.count(None), "free cell")
    if board.variant.run_limit == "doubling":
        noun = "other empty column" if into_empty_column else "empty column"
        room += f", {_counted(_spare_columns(board, into_empty_column), noun)}"
    return f"Only {_counted(limit, 'card')} can move: {room}"


def _spare_columns(board: Board, into_empty_column: bool) -> int:
    return max(board.columns.count(()) - into_empty_column, 0)


def _counted(count: int, noun: str) -> str:
    return counted(count, noun) if count else f"no {noun}"
