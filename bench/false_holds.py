"""How often fair play holds simulated honest wins, and how many disguised copies it catches.

The same simulated players play each deal in turn. Each finds a line with a search of their own,
and wins in 20 to 40 seconds, as practised players do, but in no less than 400 ms a move. The win
is judged against the solver and every earlier finisher. So is a disguised copy of it: in a hurry,
at 400 ms a move of the line, and patiently, in the time of the original, both as a player's first
copy and as one that follows two others. The rules were tuned on the deals from 3,000,001 and from
5,000,001. A run takes some minutes, nearly all of them in the players' searches.
"""

import argparse
import random
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice, repeat

from bench.support.options import parse
from freecell_engine import VARIANTS, Game, deal
from freecell_server.fair_play import rules
from freecell_server.fair_play.lines import line_of
from freecell_server.fair_play.references import find_solver_lines
from freecell_server.fair_play.thresholds import Thresholds
from freecell_solver import solve
from tests.support.simulated import independent_line, padded_copy

MOST_HELD, FEWEST_CAUGHT = 0.01, 0.9
MOVE_MS = 400


def judge(win, par, others):
    thresholds = Thresholds()
    return (
        rules.too_fast(thresholds, win.moves, win.elapsed_ms)
        or rules.too_good(thresholds, win, par)
        or rules.too_alike(thresholds, win, others)
    )


def is_held(standing, previous=()):
    if standing and standing.state == "counted":
        standing = rules.alike_again(standing, previous)
    return standing is not None and standing.state == "held"


def crowd(start, players):
    """For each who wins: whether another had the very same line, and the three standings."""
    solver, judged = find_solver_lines(start), {}
    earlier = dict(solver.lines)
    for player in range(players):
        chance = random.Random(f"{start.columns} {player}")
        if not (moves := independent_line(start, chance)):
            continue
        hurried_ms = MOVE_MS * len(moves)
        elapsed_ms = max(chance.randint(20_000, 40_000), hurried_ms)
        win = rules.Win(start, len(moves), elapsed_ms, line_of(start, moves))
        is_same, honest = win.line in earlier.values(), judge(win, solver.par, earlier)
        earlier[str(player)] = win.line
        actions = padded_copy(start, moves, chance)
        copy = rules.Win(start, Game(start, actions).moves, elapsed_ms, line_of(start, actions))
        hurried = judge(copy._replace(elapsed_ms=hurried_ms), solver.par, earlier)
        judged[player] = is_same, honest, hurried, judge(copy, solver.par, earlier)
    return judged


def tally(crowds):
    said, wins, copies = Counter(), defaultdict(list), defaultdict(list)
    remembered = rules.ALIKE_IN_A_ROW - 1
    for judged in crowds:
        for player, (is_same, honest, hurried, patient) in judged.items():
            said.update(wins=1, same=is_same, held=is_held(honest, wins[player][-remembered:]))
            said.update(hurried=is_held(hurried), first=is_held(patient))
            if len(copies[player]) >= remembered:
                said.update(later=1, again=is_held(patient, copies[player][-remembered:]))
            wins[player].append(honest)
            copies[player].append(patient)
    return said


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10)
    parser.add_argument("--players", type=int, default=20)
    parser.add_argument("--first-deal", type=int, default=4_000_001)
    parser.add_argument("--cells", type=int, help="only FreeCell, with so many")
    asked, missed = parse(parser, deals=1, players=2, cells=4), []
    print(f"{'':10} wins  same line    held  copies caught: hurried  patient, first  again")
    with ProcessPoolExecutor() as pool:
        for variant in VARIANTS if asked.cells is None else ["freecell"]:
            starts = (deal(number, variant, asked.cells) for number in count(asked.first_deal))
            winnable = islice((one for one in starts if solve(one).moves), asked.deals)
            said = tally(pool.map(crowd, winnable, repeat(asked.players)))
            same, held, hurried, first = (
                said[name] / said["wins"] for name in ("same", "held", "hurried", "first")
            )
            again = said["again"] / max(said["later"], 1)
            shares = f"{same:10.1%} {held:7.1%} {hurried:23.1%} {first:15.1%} {again:6.1%}"
            print(f"{variant:10} {said['wins']:4} {shares}", flush=True)
            if held >= MOST_HELD or min(hurried, again) < FEWEST_CAUGHT:
                missed.append(variant)
    if missed and not asked.tiny:
        targets = f"under {MOST_HELD:.0%} held and {FEWEST_CAUGHT:.0%} caught"
        raise SystemExit(f"Missed {targets}: {', '.join(missed)}")


if __name__ == "__main__":
    main()
