"""Comparing winning lines by the cards that they move. No I/O."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from hashlib import blake2b
from typing import TypeAlias

from freecell_engine import Board, Game, apply_move
from freecell_engine.game import standing_line
from freecell_engine.moves import pile_at
from freecell_engine.notation import CELL_INDEX, HOME

#: For each move, its leading card and what kind of place it went to.
Line: TypeAlias = tuple[str, ...]

_PASSAGE_MOVES = 4


def line_of(start: Board, actions: Iterable[str]) -> Line:
    """The line that stands, without any stretch that comes back to an earlier position.

    That drops undos, restarts, shuffling between cells and other padding.
    """
    game = Game(start)
    positions = {_shape(game.board): None}
    line: list[str] = []
    for action in standing_line(actions):
        before = game.board
        game.play(action)
        shape = _shape(game.board)
        if shape in positions:
            while next(reversed(positions)) != shape:
                positions.popitem()
                line.pop()
        else:
            positions[shape] = None
            line.append(_cards_moved(before, action))
    return tuple(line)


def likeness(line: Line, other: Line) -> float:
    """The share of `other` that `line` repeats in the same order, whatever it adds in between.

    This is the longest common subsequence, by the bit-vector method: one integer stands for a row
    of the usual table, with a 0 at each place where the row's figure rises. The table itself would
    take a second for two of the longest lines.
    """
    places: defaultdict[str, int] = defaultdict(int)
    for place, move in enumerate(other):
        places[move] |= 1 << place
    row = ones = (1 << len(other)) - 1
    for move in line:
        matched = row & places[move]
        row = ((row + matched) | (row - matched)) & ones
    return (len(other) - row.bit_count()) / len(other) if other else 0


def passages(line: Line) -> list[str]:
    """A short name for each few consecutive moves, in an order that all lines agree on."""
    stretches = (line[at : at + _PASSAGE_MOVES] for at in range(len(line) - _PASSAGE_MOVES + 1))
    return sorted({blake2b(" ".join(one).encode(), digest_size=5).hexdigest() for one in stretches})


def _shape(board: Board) -> Hashable:
    return frozenset(board.columns), board.heights


def _cards_moved(before: Board, move: str) -> str:
    card, target = apply_move(before, move).cards[0], move[1]
    if target == HOME:
        return card + ">home"
    if target in CELL_INDEX:
        return card + ">cell"
    return f"{card}>{''.join(pile_at(before, target)[-1:]) or 'column'}"
