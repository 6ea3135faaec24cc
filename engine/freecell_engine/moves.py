"""The one function that checks a move and makes it."""

from typing import NamedTuple

from freecell_engine.board import Board
from freecell_engine.cards import Card, card_label, is_red
from freecell_engine.errors import IllegalMove
from freecell_engine.notation import (
    CELL_INDEX,
    CELL_NAMES,
    COLUMN_INDEX,
    COLUMN_NAMES,
    HOME,
    Move,
    parse_move,
)
from freecell_engine.runs import explain_run_limit, run_length, run_limit
from freecell_words import Phrase, Text

_EMPTY_COLUMN = Phrase("move.empty_column", "Column {column} is empty")
_EMPTY_CELL = Phrase("move.empty_cell", "Cell {cell} is empty")
_NO_SUCH_COLUMN = Phrase("move.no_such_column", "{game} has no column {column}")
_NO_SUCH_CELL = Phrase("move.no_such_cell", "{game} has no cell {cell}")
_SAME_PLACE = Phrase("move.same_place", "A card must move to another place")
_CELL_FULL = Phrase("move.cell_full", "Cell {cell} already holds {card}")
_WRONG_COUNT = Phrase(
    "move.wrong_count",
    "That move carries {count} card, not {stated}",
    plural="That move carries {count} cards, not {stated}",
)
_NOT_NEXT = Phrase("move.not_next", "{card} cannot go home before {needed}")
_NO_RUN = Phrase("move.no_run", "Column {column} does not end in a run of {cards}")
_NO_RUN_IN_CELL = Phrase("move.no_run_in_cell", "Cell {cell} does not end in a run of {cards}")
_NOTHING_FITS = Phrase("move.nothing_fits", "Nothing goes on {below}")
_ONE_FITS = Phrase("move.one_fits", "Only {card} goes on {below}")
_TWO_FIT = Phrase("move.two_fit", "Only {first} or {second} goes on {below}")
_ONLY_NUMBER = Phrase("move.only_number", "An empty column takes only a {rank}")
_ONLY_RANK = {
    "A": Phrase("move.only_ace", "An empty column takes only an Ace"),
    "8": Phrase("move.only_eight", "An empty column takes only an 8"),
    "J": Phrase("move.only_jack", "An empty column takes only a Jack"),
    "Q": Phrase("move.only_queen", "An empty column takes only a Queen"),
    "K": Phrase("move.only_king", "An empty column takes only a King"),
}


class Step(NamedTuple):
    """A move that was made."""

    #: The position after it.
    board: Board
    #: The move in our written form.
    move: str
    #: The cards that it carried, the leading card first.
    cards: tuple[Card, ...]


def apply_move(board: Board, text: str) -> Step:
    """Make one move, without the automatic moves that follow it, or raise `IllegalMove`."""
    move = parse_move(text)
    source, target, stated = move
    pile = pile_at(board, source)
    if not pile:
        raise IllegalMove(_about(source, _EMPTY_COLUMN, _EMPTY_CELL))
    if source == target:
        raise IllegalMove(_SAME_PLACE())

    cards, written = pile[-1:], source + target
    columns, cells, heights = list(board.columns), list(board.cells), board.heights
    if target == HOME:
        heights = _put_home(board, pile[-1])
    elif target in CELL_INDEX:
        if held := pile_at(board, target):
            raise IllegalMove(_CELL_FULL(cell=target, card=card_label(held[0])))
        cells[CELL_INDEX[target]] = pile[-1]
    else:
        if column := pile_at(board, target):
            cards = _run_onto_card(board, source, pile, column[-1])
        else:
            cards = _run_into_empty_column(board, source, pile, stated or 1)
            if source in COLUMN_INDEX:
                written = str(Move(source, target, len(cards)))
        columns[COLUMN_INDEX[target]] = column + cards
    if stated and stated != len(cards):
        raise IllegalMove(_WRONG_COUNT(count=len(cards), stated=stated))

    if source in CELL_INDEX:
        cells[CELL_INDEX[source]] = None
    else:
        columns[COLUMN_INDEX[source]] = pile[: -len(cards)]
    return Step(Board(board.ranking, tuple(columns), tuple(cells), heights), written, cards)


def pile_at(board: Board, name: str) -> tuple[Card, ...]:
    """The cards of a column or cell, by its name in move notation."""
    try:
        if name in COLUMN_INDEX:
            return board.columns[COLUMN_INDEX[name]]
        card = board.cells[CELL_INDEX[name]]
    except LookupError:
        game = board.variant.title_with(len(board.cells))
        raise IllegalMove(_about(name, _NO_SUCH_COLUMN, _NO_SUCH_CELL, game=game)) from None
    return () if card is None else (card,)


def pile_of(board: Board, card: Card) -> str | None:
    """The name of the column or cell that holds a card, unless it is home."""
    for name, column in zip(COLUMN_NAMES, board.columns, strict=False):
        if card in column:
            return name
    return CELL_NAMES[board.cells.index(card)] if card in board.cells else None


def pile_name(name: str) -> str:
    return f"column {COLUMN_INDEX[name] + 1}" if name in COLUMN_INDEX else f"cell {name}"


def _about(name: str, column: Phrase, cell: Phrase, **values: Text | int) -> Text:
    if name in COLUMN_INDEX:
        return column(column=COLUMN_INDEX[name] + 1, **values)
    return cell(cell=name, **values)


def _put_home(board: Board, card: Card) -> tuple[int, ...]:
    ranking, heights = board.ranking, list(board.heights)
    foundation = ranking.foundation[card]
    if ranking.height[card] != heights[foundation]:
        needed = ranking.ranks[heights[foundation]] + card[1]
        raise IllegalMove(_NOT_NEXT(card=card_label(card), needed=card_label(needed)))
    heights[foundation] += 1
    return tuple(heights)


def _run_onto_card(
    board: Board, source: str, pile: tuple[Card, ...], below: Card
) -> tuple[Card, ...]:
    ranking = board.ranking
    count = ranking.height[below] - ranking.height[pile[-1]]
    in_run = count == 1 or 1 < count <= _movable(board, source)
    if not in_run or below not in ranking.goes_on[pile[-count]]:
        raise IllegalMove(_what_goes_on(board, below))
    if count > 1 and count > run_limit(board):
        raise IllegalMove(explain_run_limit(board))
    return pile[-count:]


def _run_into_empty_column(
    board: Board, source: str, pile: tuple[Card, ...], count: int
) -> tuple[Card, ...]:
    if count > _movable(board, source):
        raise IllegalMove(_about(source, _NO_RUN, _NO_RUN_IN_CELL, cards=count))
    highest = board.ranking.ranks[-1]
    if board.variant.empty_column_takes == "highest" and pile[-count][0] != highest:
        raise IllegalMove(_ONLY_RANK.get(highest, _ONLY_NUMBER)(rank=highest.replace("T", "10")))
    if count > run_limit(board, into_empty_column=True):
        raise IllegalMove(explain_run_limit(board, into_empty_column=True))
    return pile[-count:]


def _movable(board: Board, source: str) -> int:
    return run_length(board, COLUMN_INDEX[source]) if source in COLUMN_INDEX else 1


def _what_goes_on(board: Board, below: Card) -> Text:
    height = board.ranking.height[below]
    if height == 0:
        return _NOTHING_FITS(below=card_label(below))
    rank = board.ranking.ranks[height - 1]
    if board.variant.builds == "suit":
        return _ONE_FITS(card=card_label(rank + below[1]), below=card_label(below))
    first, second = (card_label(rank + suit) for suit in ("CS" if is_red(below) else "DH"))
    return _TWO_FIT(first=first, second=second, below=card_label(below))
