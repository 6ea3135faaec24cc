"""What a rating is, and how a race changes it. No I/O."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from freecell_server.store.model import StoredModel

_MODEL = PlackettLuce()
_FIRST_RATING = 1500
_POINTS_PER_MU = 40


class Skill(StoredModel):
    """The model's belief about a player: its mean, and how unsure it is."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    races: int = 0

    @property
    def rating(self) -> int:
        """The number that people see."""
        return round(_FIRST_RATING + (self.mu - _MODEL.mu) * _POINTS_PER_MU)


class SkillChange(StoredModel):
    before: Skill
    after: Skill


def rate(skills: Sequence[Skill], places: Sequence[int]) -> list[SkillChange]:
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills]
    rated = _MODEL.rate(teams, ranks=list(places))
    return [
        SkillChange(before=skill, after=Skill(mu=new.mu, sigma=new.sigma, races=skill.races + 1))
        for skill, (new,) in zip(skills, rated, strict=True)
    ]


def rate_fairly(
    skills: Sequence[Skill], places: Sequence[int], in_doubt: Sequence[bool]
) -> list[SkillChange | None]:
    """A result that is in doubt can lose rating, but gains none and takes none from another."""
    changes = rate(skills, places)

    def stands(index: int) -> bool:
        if changes[index].after.mu > changes[index].before.mu:
            return not in_doubt[index]
        others = (other for other in range(len(places)) if other != index)
        return not any(in_doubt[other] and places[other] <= places[index] for other in others)

    return [change if stands(index) else None for index, change in enumerate(changes)]
