"""What a player can do next: every legal move, and the best place for one card."""

from collections.abc import Iterator
from contextlib import suppress

from freecell_engine.board import Board
from freecell_engine.cards import Card
from freecell_engine.errors import IllegalMove
from freecell_engine.moves import Step, apply_move, pile_at, pile_of
from freecell_engine.notation import CELL_INDEX, CELL_NAMES, COLUMN_INDEX, COLUMN_NAMES, HOME, Move
from freecell_engine.runs import run_length


def legal_moves(board: Board) -> list[str]:
    """Every move that the rules allow, in our written form."""
    return [step.move for source in _piles(board) for step in _steps_from(board, source)]


def best_move(board: Board, card: Card) -> str | None:
    """Where a double click sends a card, with the cards on it.

    Home comes first, then onto a card (the longest run first), an empty column and a cell.
    A move that only swaps one empty place for another of its kind is never chosen.
    """
    source = pile_of(board, card)
    if source is None:
        return None
    options = [
        (preference, step.move)
        for step in _steps_from(board, source)
        if step.cards[0] == card and (preference := _preference(board, step)) is not None
    ]
    return min(options, key=lambda option: option[0])[1] if options else None


def _preference(board: Board, step: Step) -> tuple[int, int] | None:
    source, target = step.move[0], step.move[1]
    if target == HOME:
        return 0, 0
    if target in CELL_INDEX:
        return None if source in CELL_INDEX else (3, 0)
    if pile_at(board, target):
        return 1, -run_length(board, COLUMN_INDEX[target])
    return None if source in COLUMN_INDEX and not pile_at(step.board, source) else (2, 0)


def _piles(board: Board) -> str:
    return COLUMN_NAMES[: len(board.columns)] + CELL_NAMES[: len(board.cells)]


def _steps_from(board: Board, source: str) -> Iterator[Step]:
    for move in _candidates(board, source):
        with suppress(IllegalMove):
            yield apply_move(board, move)


def _candidates(board: Board, source: str) -> Iterator[str]:
    """Moves to a place that has room or that fits, since refusing all the rest would be slow."""
    if not (pile := pile_at(board, source)):
        return
    ranking, is_column = board.ranking, source in COLUMN_INDEX
    run = pile[-run_length(board, COLUMN_INDEX[source]) :] if is_column else pile
    if ranking.height[pile[-1]] in board.heights:
        yield source + HOME
    fitting = {below for card in run for below in ranking.goes_on[card]}
    for target, column in zip(COLUMN_NAMES, board.columns, strict=False):
        if not column and is_column:
            yield from (str(Move(source, target, count)) for count in range(1, len(run) + 1))
        elif not column or column[-1] in fitting:
            yield source + target
    for target, card in zip(CELL_NAMES, board.cells, strict=False):
        if card is None:
            yield source + target
