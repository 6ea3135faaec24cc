"""Adapting a position's win to the position one move later, without a search."""

from collections.abc import Iterator
from contextlib import suppress

from freecell_engine import Board, Game, IllegalMove, Step, after_automatic, apply_move
from freecell_engine.moves import pile_at, pile_of
from freecell_engine.notation import CELL_INDEX, CELL_NAMES, COLUMN_NAMES, HOME, Move, parse_move


def borrowed_lines(
    earlier: Board, line: tuple[str, ...], move: str, later: Board
) -> Iterator[tuple[str, ...]]:
    """Wins from `later`, which `move` made out of `earlier`, given the win `line` from there."""
    source, target, _ = parse_move(move)
    if target != HOME:
        back = Move(target, source, len(apply_move(earlier, move).cards))
        with suppress(IllegalMove):
            game = Game(later)
            written = game.play(str(back))
            if game.board == earlier:
                yield (written, *line)
    if (same_plan := _follow_plan(earlier, line, later)) is not None:
        yield same_plan


def _follow_plan(planned: Board, line: tuple[str, ...], board: Board) -> tuple[str, ...] | None:
    """Send the same cards to the same kinds of place, leaving out what is done or cannot be."""
    game, moves = Game(board), []
    for move in line:
        step = apply_move(planned, move)
        if same := _same_move(planned, step, game.board):
            with suppress(IllegalMove):
                moves.append(game.play(same))
        planned = after_automatic(step.board)
    return tuple(moves) if game.won else None


def _same_move(planned: Board, step: Step, board: Board) -> str | None:
    card, planned_target = step.cards[0], step.move[1]
    if (source := pile_of(board, card)) is None:
        return None
    pile = pile_at(board, source)
    target: str | None
    if planned_target == HOME:
        target = HOME
    elif planned_target in CELL_INDEX:
        if source in CELL_INDEX or None not in board.cells:
            return None
        target = CELL_NAMES[board.cells.index(None)]
    elif column := pile_at(planned, planned_target):
        target = pile_of(board, column[-1])
    elif () in board.columns and (source in CELL_INDEX or pile[0] != card):
        target = COLUMN_NAMES[board.columns.index(())]
    else:
        return None
    count = len(pile) - pile.index(card)
    return (
        str(Move(source, target, count)) if target and count <= len(board.ranking.ranks) else None
    )
