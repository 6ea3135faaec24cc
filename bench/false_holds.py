"""How often fair play holds simulated honest wins, and how many disguised copies it catches.

Each simulated player finds a line with a search of their own, plays it at 400 ms a move with bursts
and a dropped link, and is compared with the solver and with every earlier finisher of the deal.
"""

import argparse
import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice, repeat

from freecell_engine import VARIANTS, deal
from freecell_server.fair_play import rules
from freecell_server.fair_play.lines import line_of
from freecell_server.fair_play.references import find_solver_lines
from freecell_server.fair_play.thresholds import Thresholds
from freecell_solver import solve
from tests.support.simulated import arrival_times, independent_line, padded_copy

FIRST_DEAL = 3_000_001


def crowd(start, players):
    """What is said of each win on one deal, and of a copy of each."""
    thresholds, solver = Thresholds(), find_solver_lines(start)
    said, earlier = Counter(), dict(solver.lines)
    for player in range(players):
        chance = random.Random(f"{start.columns} {player}")
        if not (moves := independent_line(start, chance)):
            continue
        elapsed_ms, line = arrival_times(len(moves), chance)[-1], line_of(start, moves)
        said["wins"] += 1
        said["pace"] += bool(rules.too_fast(thresholds, len(moves), elapsed_ms))
        said["par"] += bool(rules.too_good(thresholds, len(moves), elapsed_ms, solver.par))
        said["likeness"] += bool(rules.too_alike(thresholds, start.variant, line, earlier))
        earlier[str(player)] = line
        copy = line_of(start, padded_copy(start, moves, chance))
        said["caught"] += bool(rules.too_alike(thresholds, start.variant, copy, earlier))
    return said


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10)
    parser.add_argument("--players", type=int, default=20)
    asked = parser.parse_args()
    print(f"{'':10} {'wins':>5} {'pace':>5} {'par':>5} {'alike':>5}  copies caught")
    with ProcessPoolExecutor() as pool:
        for variant in VARIANTS:
            starts = (deal(number, variant) for number in count(FIRST_DEAL))
            winnable = islice((one for one in starts if solve(one).moves), asked.deals)
            said = sum(pool.map(crowd, winnable, repeat(asked.players)), Counter())
            figures = (f"{said[name]:5}" for name in ("wins", "pace", "par", "likeness", "caught"))
            print(f"{variant:10}", *figures, flush=True)


if __name__ == "__main__":
    main()
