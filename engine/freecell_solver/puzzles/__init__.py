"""Puzzles: a position, and the proved fewest moves that win it."""

from freecell_solver.puzzles.appraising import Puzzle, appraise
from freecell_solver.puzzles.composing import compose, compose_near, compose_with_moves
from freecell_solver.puzzles.judging import is_idle, puzzle_move, winning_line

__all__ = [
    "Puzzle",
    "appraise",
    "compose",
    "compose_near",
    "compose_with_moves",
    "is_idle",
    "puzzle_move",
    "winning_line",
]
