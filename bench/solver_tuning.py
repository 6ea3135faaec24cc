"""Tune the solver for one game, and write the result to freecell_solver/tuning.json.

    pip install cma
    python bench/solver_tuning.py freecell turns beams grades
    python bench/solver_tuning.py freecell grades --cells 2

Each step takes up to a few minutes. All use deals from 100,001 up, which no benchmark uses.
"""

import argparse
import itertools
import json
import math
import random
from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean, quantiles
from typing import Any, TypeVar

from freecell_engine import VARIANTS, Board, deal
from freecell_solver import Budget, solve, solve_short
from freecell_solver._core import Searcher
from freecell_solver.rating import trial_and_error
from freecell_solver.tuning import TUNING_FILE, tuning_key
from freecell_solver.weights import Weights

Case = TypeVar("Case")

FIRST_DEAL = 100_001
#: Each turn's positions and whether it is complete. Where many deals are lost, more turns would
#: mostly delay the proofs.
QUICK_TURNS = [(positions, False) for positions in (150, 200, 300, 500, 1000, 2000)]
LONG_TURN = [(200, False), (15_000, True)]
TURNS = {"freecell": [*QUICK_TURNS, (2000, True)], "bakers": LONG_TURN, "seahaven": LONG_TURN}
FEWER_TURNS = [(200, False), (600, False), (2000, True)]
#: Enough to leave a good sample of deals for the last turn to be tuned on.
DEALS = {"freecell": 150_000}
FEWER_DEALS = 10_000
BEAM_WIDTHS = (30, 100)
#: These weights are multiplied by ranks or counts, so they are searched in finer steps.
FINE = {"move", "blocker_rank", "buried_low", "buried_lower", "follower_low", "floor_rank"}
FINE |= {"cover", "spread", "stuck_fits", "cell_wait"}

searcher = Searcher(Budget().memory)


def optimise(
    cost: Callable[[bytes, Case], float],
    cases: Sequence[Case],
    start: Weights,
    sample: int,
    generations: int,
) -> Weights:
    """CMA-ES, with a fresh sample of the cases for each generation."""
    import cma  # only tuning needs it

    steps = [4 if name in FINE else 20 for name in Weights._fields]
    options = {"CMA_stds": steps, "popsize": 20, "seed": 1, "verbose": -9}
    strategy = cma.CMAEvolutionStrategy(list(start), 1, options)
    chance = random.Random(1)
    for _ in range(generations):
        chosen = chance.sample(cases, min(sample, len(cases)))
        points = strategy.ask()
        packed = [Weights(*map(round, point)).packed() for point in points]
        strategy.tell(points, [fmean(cost(each, case) for case in chosen) for each in packed])
    return Weights(*map(round, strategy.result.xfavorite))


def winnable_deals(variant: str, cells: int | None, count: int) -> list[Board]:
    boards = (deal(number, variant, cells) for number in itertools.count(FIRST_DEAL))
    winnable = (board for board in boards if solve(board, Budget(positions=200_000)).moves)
    return list(itertools.islice(winnable, count))


def turn_cost(positions: int, complete: bool, weights: bytes, board: Board) -> float:
    """The positions used, and for a failure a guess at what the later turns will use."""
    searcher.load(board)
    won = searcher.best_first(
        weights, positions, math.inf, complete, board.variant.builds == "suit"
    )
    return searcher.positions if won else 3 * positions


def tune_turns(variant: str, cells: int | None) -> list[dict[str, Any]]:
    """Tune each turn on the deals that the turns before it leave unsolved."""
    boards = winnable_deals(variant, cells, DEALS.get(variant, FEWER_DEALS))
    turns = []
    for positions, complete in TURNS.get(variant, FEWER_TURNS):
        cost = partial(turn_cost, positions, complete)
        weights = optimise(
            cost, boards, Weights(move=20, crowd=40), max(12, 25_000 // positions), 70
        )
        turns.append({"positions": positions, "complete": complete, "weights": weights._asdict()})
        boards = [board for board in boards if cost(weights.packed(), board) > positions]
        print(f"{positions} positions leave {len(boards)} deals", flush=True)
    return turns


def beam_cost(width: int, weights: bytes, case: tuple[Board, int]) -> float:
    """Moves beyond a known short line. A failure counts as a poor line."""
    board, known = case
    searcher.load(board)
    won = searcher.beam(weights, width, known + 3, searcher.capacity, math.inf, splits=False)
    return len(searcher.line()) - known if won else 4.5


def tune_beams(variant: str, cells: int | None) -> list[dict[str, int]]:
    """A narrow beam needs careful weights, and a wide one can afford bolder ones."""
    boards = winnable_deals(variant, cells, 1000)
    cases = [(board, len(solve_short(board, 0.01).moves or ())) for board in boards]
    beams = []
    weights = Weights()
    for width in BEAM_WIDTHS:
        cost = partial(beam_cost, width)
        weights = optimise(cost, cases, weights, max(25, 800 // width), 50)._replace(move=0)
        beams.append(weights._asdict())
        excess = fmean(cost(weights.packed(), case) for case in cases)
        print(f"width {width}: {excess:+.2f} moves", flush=True)
    return beams


def tune_grades(variant: str, cells: int | None) -> list[float]:
    """Put a fifth of the winnable deals in each grade."""
    measures = [trial_and_error(board) for board in winnable_deals(variant, cells, 1500)]
    return [round(bound, 1) for bound in quantiles(measures, n=5)]


STEPS = {"turns": tune_turns, "beams": tune_beams, "grades": tune_grades}


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune the solver for one game.")
    parser.add_argument("variant", choices=VARIANTS)
    parser.add_argument("steps", choices=STEPS, nargs="+")
    parser.add_argument("--cells", type=int, help="for FreeCell with fewer")
    arguments = parser.parse_args()
    for step in arguments.steps:
        result = STEPS[step](arguments.variant, arguments.cells)
        tuning = json.loads(TUNING_FILE.read_text())
        tuning[tuning_key(deal(1, arguments.variant, arguments.cells))][step] = result
        TUNING_FILE.write_text(json.dumps(tuning, indent=1) + "\n")


if __name__ == "__main__":
    main()
