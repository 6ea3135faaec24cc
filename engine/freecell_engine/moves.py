"""The one function that checks a move and makes it."""

from typing import NamedTuple

from freecell_engine.board import Board
from freecell_engine.cards import Card, card_label, is_red, rank_with_article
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
        raise IllegalMove(f"{pile_name(source).capitalize()} is empty")
    if source == target:
        raise IllegalMove("A card must move to another place")

    cards, written = pile[-1:], source + target
    columns, cells, heights = list(board.columns), list(board.cells), board.heights
    if target == HOME:
        heights = _put_home(board, pile[-1])
    elif target in CELL_INDEX:
        if held := pile_at(board, target):
            raise IllegalMove(f"Cell {target} already holds {card_label(held[0])}")
        cells[CELL_INDEX[target]] = pile[-1]
    else:
        if column := pile_at(board, target):
            cards = _run_onto_card(board, source, pile, column[-1])
        else:
            cards = _run_into_empty_column(board, source, pile, stated or 1)
            if source in COLUMN_INDEX:
                written = str(Move(source, target, len(cards)))
        columns[COLUMN_INDEX[target]] = column + cards
    if stated not in (None, len(cards)):
        carried = "1 card" if len(cards) == 1 else f"{len(cards)} cards"
        raise IllegalMove(f"That move carries {carried}, not {stated}")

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
        raise IllegalMove(f"{board.game_name} has no {pile_name(name)}") from None
    return () if card is None else (card,)


def pile_of(board: Board, card: Card) -> str | None:
    """The name of the column or cell that holds a card, unless it is home."""
    for name, column in zip(COLUMN_NAMES, board.columns, strict=False):
        if card in column:
            return name
    return CELL_NAMES[board.cells.index(card)] if card in board.cells else None


def pile_name(name: str) -> str:
    return f"column {COLUMN_INDEX[name] + 1}" if name in COLUMN_INDEX else f"cell {name}"


def _put_home(board: Board, card: Card) -> tuple[int, ...]:
    ranking, heights = board.ranking, list(board.heights)
    foundation = ranking.foundation[card]
    if ranking.height[card] != heights[foundation]:
        needed = ranking.ranks[heights[foundation]] + card[1]
        raise IllegalMove(f"{card_label(card)} cannot go home before {card_label(needed)}")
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
        raise IllegalMove(f"{pile_name(source).capitalize()} does not end in a run of {count}")
    highest = board.ranking.ranks[-1]
    if board.variant.empty_column_takes == "highest" and pile[-count][0] != highest:
        raise IllegalMove(f"An empty column takes only {rank_with_article(highest)}")
    if count > run_limit(board, into_empty_column=True):
        raise IllegalMove(explain_run_limit(board, into_empty_column=True))
    return pile[-count:]


def _movable(board: Board, source: str) -> int:
    return run_length(board, COLUMN_INDEX[source]) if source in COLUMN_INDEX else 1


def _what_goes_on(board: Board, below: Card) -> str:
    height = board.ranking.height[below]
    if height == 0:
        return f"Nothing goes on {card_label(below)}"
    rank = board.ranking.ranks[height - 1]
    if board.variant.builds == "suit":
        return f"Only {card_label(rank + below[1])} goes on {card_label(below)}"
    first, second = (card_label(rank + suit) for suit in ("CS" if is_red(below) else "DH"))
    return f"Only {first} or {second} goes on {card_label(below)}"
