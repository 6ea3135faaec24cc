"""When a result is held. Each is a setting, such as FREECELL_HOLD_PACE_MS."""

from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict


class Thresholds(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="FREECELL_HOLD_", env_ignore_empty=True)

    #: A mean time for each move below this is beyond a person.
    pace_ms: int = Field(default=200, ge=0)
    #: A line of at most this many times par is near par,
    near_par: float = Field(default=1.15, ge=0)
    #: and cannot have been planned in less than this for each move of par.
    planning_ms: int = Field(default=1000, ge=0)
    #: The share of another line that a result must repeat.
    likeness: float = Field(default=0.85, gt=0)
    #: Lines shorter than this are nearly forced: even the solver's may be repeated by chance.
    shortest_line: int = Field(default=20, ge=1)
    #: Building by suit or few cells leave few good lines: a shorter one must be repeated whole.
    shortest_line_by_suit: int = Field(default=50, ge=1)
    #: The share of an earlier finisher's longer line that nobody repeats by chance.
    beyond_chance: float = Field(default=1.0, gt=0)
    #: The time of a practised player's quickest wins.
    quickest_ms: int = Field(default=20_000, ge=0)
