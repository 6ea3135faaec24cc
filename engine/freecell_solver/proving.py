"""Proving that no win is shorter than the best one found, or finding one that is."""

from freecell_solver._core import Prover
from freecell_solver.results import Solution


def deepen(
    prover: Prover, best: Solution, least: int, positions: int, deadline: float, growth: int = 1
) -> tuple[Solution, int]:
    """Allow one more move at a time, from the `least` that a win from the prover's position needs.

    Taking each round to cost `growth` times the last, it stops once `positions` cannot suffice.
    Returns the best win, and how many moves are by then known to be needed.
    """
    assert best.moves is not None
    before, moves = prover.positions, best.moves
    while least < len(moves):
        later_rounds = len(moves) - 1 - least
        allowed = max(positions, 0) // growth**later_rounds
        wins = prover.wins_within(least, before + allowed, deadline)
        if wins is None:
            break
        if wins:
            moves = prover.line()
        else:
            least += 1
    spent = best.positions + prover.positions - before
    return Solution("winnable", moves, spent, shortest=least == len(moves)), least
