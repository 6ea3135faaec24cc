"""The figures that `bench/solver_tuning` found for each game, kept in `tuning.json`."""

import json
from importlib.resources import files
from typing import NamedTuple

from freecell_solver.weights import Weights


class Tuning(NamedTuple):
    #: Searches for any win, in the order in which they are tried: weights and positions.
    turns: list[tuple[bytes, int]]
    #: Weights for the searches for a short line.
    beams: list[bytes]
    #: The least trial and error that earns each of the grades from 2 to 5.
    grades: list[float]


TUNING = {
    variant: Tuning(
        [(Weights(**turn["weights"]).packed(), turn["positions"]) for turn in tuned["turns"]],
        [Weights(**weights).packed() for weights in tuned["beams"]],
        tuned["grades"],
    )
    for variant, tuned in json.loads(files(__package__).joinpath("tuning.json").read_text()).items()
}
