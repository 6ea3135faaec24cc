"""Is a move in a puzzle right?"""

import math
import sys
import threading

from freecell_engine import Board, IllegalMove, Step, apply_move
from freecell_engine.moves import pile_at
from freecell_engine.notation import CELL_INDEX, COLUMN_INDEX
from freecell_solver._core import Prover
from freecell_solver.results import MEBIBYTE
from freecell_words import Phrase

_IDLE = Phrase("puzzle.idle_move", "That move changes nothing, so it is not counted")


class _PerThread(threading.local):
    def __init__(self) -> None:
        self.prover = Prover(2 * MEBIBYTE)


_per_thread = _PerThread()


def winning_line(board: Board, moves: int) -> tuple[str, ...] | None:
    """A win within `moves`, if there is one.

    It has no budget, so that a verdict is never a guess. `appraise` passes only puzzles that are
    quick to judge.
    """
    _per_thread.prover.load(board)
    return (
        _per_thread.prover.line()
        if _per_thread.prover.wins_within(moves, sys.maxsize, math.inf)
        else None
    )


def puzzle_move(board: Board, move: str) -> str:
    """The move in our written form. Raises the engine's error for one that a puzzle refuses."""
    step = apply_move(board, move)
    if is_idle(board, step):
        raise IllegalMove(_IDLE())
    return step.move


def is_idle(board: Board, step: Step) -> bool:
    """Whether a move only takes a card from cell to cell, or a whole column to an empty one."""
    source, target = step.move[0], step.move[1]
    if source in CELL_INDEX:
        return target in CELL_INDEX
    return target in COLUMN_INDEX and not pile_at(board, target) and not pile_at(step.board, source)
