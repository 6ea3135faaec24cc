"""Game review: where a game was lost, and where it took the long way."""

from freecell_solver.review.results import Assessment, Detour, LosingMove, Review, WastefulFinish
from freecell_solver.review.reviewing import review

__all__ = ["Assessment", "Detour", "LosingMove", "Review", "WastefulFinish", "review"]
