"""The figures that `bench/solver_tuning.py` found for each game, kept in `tuning.json`."""

import json
import sys
from pathlib import Path
from typing import Any, NamedTuple

from freecell_engine import Board
from freecell_solver.weights import Weights


class Turn(NamedTuple):
    """One try at finding any win."""

    weights: bytes
    positions: int
    #: Whether it has every move, those that split a run too, and so can prove a loss.
    complete: bool


class Tuning(NamedTuple):
    #: In the order in which they are tried. The last is complete and has no limit of its own.
    turns: list[Turn]
    #: Weights for the searches for a short line, from narrow beams to wide ones.
    beams: list[bytes]
    #: The least trial and error that earns each of the grades from 2 to 5.
    grades: list[float]


#: What the tuned turns leave is lost, or is won by an unlikely line: variety matters most.
_LAST_RESORT = Turn(Weights(move=5, crowd=200).packed(), sys.maxsize, complete=True)


def _tuning(stored: dict[str, Any]) -> Tuning:
    turns = [
        Turn(Weights(**turn["weights"]).packed(), turn["positions"], turn["complete"])
        for turn in stored["turns"]
    ]
    turns.append(_LAST_RESORT)
    return Tuning(turns, [Weights(**beam).packed() for beam in stored["beams"]], stored["grades"])


TUNING_FILE = Path(__file__).with_name("tuning.json")
_STORED = json.loads(TUNING_FILE.read_text())
#: With fewer cells, as in "freecell/2", what is not stated is as in the usual game.
_TUNING = {key: _tuning(_STORED[key.split("/")[0]] | stored) for key, stored in _STORED.items()}


def tuning_key(board: Board) -> str:
    game, cells = board.ranking.variant, len(board.cells)
    return game.key if cells == game.cells else f"{game.key}/{cells}"


def tuning_for(board: Board) -> Tuning:
    return _TUNING[tuning_key(board)]
