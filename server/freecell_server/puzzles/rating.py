"""Puzzle ratings, by Glickman's Glicko: an attempt is a game between player and puzzle. No I/O."""

import math

from freecell_server.store.model import StoredModel

_Q = math.log(10) / 400
#: A floor under the deviation, so that a rating follows a player who gets better.
_LEAST_DEVIATION = 70
#: An attempt leaves at least this share of the deviation. Puzzles are chosen at the player's
#: rating, so Glicko alone would grow sure of a strong newcomer long before it had reached them.
_DEVIATION_KEPT = 0.93
#: How far a puzzle's rating is taken to be off.
_PUZZLE_DEVIATION = 90
_LEAST_RATING = 400
#: The most that one miss costs. A newcomer's first would otherwise halve their rating.
_GREATEST_FALL = 100


class Skill(StoredModel):
    rating: int = 800
    deviation: float = 450
    #: Of rated attempts.
    played: int = 0
    solved: int = 0


def after_attempt(skill: Skill, puzzle_rating: int, *, solved: bool) -> Skill:
    change, deviation = _glicko(
        skill.rating - puzzle_rating, skill.deviation, _PUZZLE_DEVIATION, won=solved
    )
    return skill.but(
        rating=max(skill.rating + max(change, -_GREATEST_FALL), _LEAST_RATING),
        deviation=round(max(deviation, _DEVIATION_KEPT * skill.deviation, _LEAST_DEVIATION), 1),
        played=skill.played + 1,
        solved=skill.solved + solved,
    )


def puzzle_change(skill: Skill, puzzle_rating: int, *, solved: bool) -> int:
    """A player whose own rating is unsure moves a puzzle's less."""
    lead = puzzle_rating - skill.rating
    return _glicko(lead, _PUZZLE_DEVIATION, skill.deviation, won=not solved)[0]


def _glicko(
    lead: int, deviation: float, others_deviation: float, *, won: bool
) -> tuple[int, float]:
    """The change of a rating that is `lead` above the other's, and its new deviation."""
    weight = 1 / math.sqrt(1 + 3 * (_Q * others_deviation / math.pi) ** 2)
    expected = 1 / (1 + 10 ** (-weight * lead / 400))
    precision = 1 / deviation**2 + (_Q * weight) ** 2 * expected * (1 - expected)
    return round(_Q / precision * weight * (won - expected)), precision**-0.5
