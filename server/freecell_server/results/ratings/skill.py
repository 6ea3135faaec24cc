"""What a rating is, and how a race changes it. No I/O."""

from collections.abc import Sequence

from openskill.models import PlackettLuce
from pydantic import BaseModel, ConfigDict

_MODEL = PlackettLuce()
_FIRST_RATING = 1500
_POINTS_PER_MU = 40


class Skill(BaseModel):
    """The model's belief about a player: its mean, and how unsure it is."""

    model_config = ConfigDict(frozen=True, extra="allow")

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    races: int = 0

    @property
    def rating(self) -> int:
        """The number that people see."""
        return round(_FIRST_RATING + (self.mu - _MODEL.mu) * _POINTS_PER_MU)


class SkillChange(BaseModel):
    model_config = ConfigDict(frozen=True, extra="allow")

    before: Skill
    after: Skill


def rate(skills: Sequence[Skill], places: Sequence[int]) -> list[SkillChange]:
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills]
    rated = _MODEL.rate(teams, ranks=list(places))
    return [
        SkillChange(before=skill, after=Skill(mu=new.mu, sigma=new.sigma, races=skill.races + 1))
        for skill, (new,) in zip(skills, rated, strict=True)
    ]
