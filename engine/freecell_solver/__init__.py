"""A solver for the five games: wins and proofs, shortest lines, hints, grades and puzzles."""

from freecell_solver.hints import hint
from freecell_solver.rating import rate
from freecell_solver.results import Budget, Hint, HintReason, Rating, Solution, Verdict
from freecell_solver.shortening import solve_short, solve_shortest
from freecell_solver.solving import solve

__all__ = [
    "Budget",
    "Hint",
    "HintReason",
    "Rating",
    "Solution",
    "Verdict",
    "hint",
    "rate",
    "solve",
    "solve_short",
    "solve_shortest",
]
