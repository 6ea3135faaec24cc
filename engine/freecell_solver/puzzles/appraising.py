"""How hard is a puzzle, and is there an idea in it?

A simulated player weighs each move by rules of thumb and mostly takes what looks best. The less
likely that player is to find the right moves, the harder the puzzle.
"""

import math
from dataclasses import dataclass

from freecell_engine import Board, Game
from freecell_solver._core import Prover
from freecell_solver.results import MEBIBYTE
from freecell_solver.weights import Weights

#: The most positions that settling all of one position's moves may take, so that judging is quick.
JUDGING_POSITIONS = 4000

#: The simulated player's rules of thumb: the default weights, and a cost for each stuck run.
_CASUAL_WEIGHTS = Weights(stuck=60).packed()
#: A move that looks worse by this much is taken 1/e times as often.
_TEMPERATURE = 70
#: A surprising move counts half with this many moves after it: near the end, people see it all.
_FORESIGHT = 2


@dataclass(frozen=True, slots=True)
class Puzzle:
    #: After automatic moves.
    board: Board
    #: A shortest win: at each turn, the right move that looks best.
    line: tuple[str, ...]
    #: An estimate, on the scale of players' puzzle ratings.
    rating: int
    #: How many first moves there are, and how many of them are right.
    first_moves: int
    right_first_moves: int
    #: The turns of the line, from 0, at which the move that looks best is wrong.
    traps: tuple[int, ...]


def appraise(board: Board, moves: int) -> Puzzle | None:
    """`moves` is the proved fewest. None if judging a move could take too long."""
    prover, game = Prover(MEBIBYTE), Game(board)
    start = game.board
    line: list[str] = []
    traps, right_counts, counts = [], [], []
    surprise = 0.0
    for turn in range(moves):
        left = moves - turn
        prover.load(game.board)
        choices = prover.choices(
            left, _CASUAL_WEIGHTS, prover.positions + JUDGING_POSITIONS, math.inf
        )
        if choices is None:
            return None
        choices.sort()
        right = [(cost, move) for cost, move, is_right in choices if is_right]
        counts.append(len(choices))
        right_counts.append(len(right))
        if right[0][0] > choices[0][0]:
            traps.append(turn)
        chance = _appeal([cost for cost, _ in right], choices[0][0]) / _appeal(
            [cost for cost, _, _ in choices], choices[0][0]
        )
        surprise -= math.log(chance) * (left - 1) / (left - 1 + _FORESIGHT)
        line.append(game.play(right[0][1]))
    rating = _rating(moves, surprise)
    return Puzzle(start, tuple(line), rating, counts[0], right_counts[0], tuple(traps))


def _appeal(costs: list[int], best: int) -> float:
    """The moves' softmax weights, summed. Each has a floor, since someone will try any move."""
    return sum(max(math.exp((best - cost) / _TEMPERATURE), 0.01) for cost in costs)


def _rating(moves: int, surprise: float) -> int:
    return round(330 + 65 * moves + 400 * math.sqrt(max(surprise, 0)))
