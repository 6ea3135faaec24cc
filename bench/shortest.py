"""Proving the shortest win, beside a plain compiled search, and how far from the end it reaches.

Times are CPU times. The two must agree on every length. It exits with 1 if a target is missed.
"""

import argparse
import importlib
import sys
import time
from functools import cache
from statistics import median

from Cython.Build import cythonize
from setuptools import Extension, setup

from bench.support.options import parse
from bench.support.released_solver import ROOT
from freecell_engine import VARIANTS, Game, deal
from freecell_solver import Budget, solve_short, solve_shortest

#: Nothing was tuned on deals this high.
FIRST_DEAL = 2_000_001
DISTANCE = 16
#: The baseline gives up after this long, which only flatters it.
BASELINE_SECONDS = 10
REACH_SECONDS = 10
#: Somewhat more than a proof tries in that time.
REACH_BUDGET = Budget(positions=30_000_000)


def build_baseline(optimisation):
    folder = ROOT / "build" / f"plain-search{optimisation}"
    source = Extension(
        "plain_search",
        [str(ROOT / "bench/support/plain_search.pyx")],
        extra_compile_args=[optimisation, "-fno-wrapv", "-w"],
    )
    setup(
        name="plain-search",
        packages=[],
        script_args=["-q", "build_ext", "--build-lib", str(folder), "--build-temp", str(folder)],
        ext_modules=cythonize(
            [source], include_path=[str(ROOT / "engine")], build_dir=str(folder), quiet=True
        ),
    )
    sys.path.insert(0, str(folder))
    return importlib.import_module("plain_search")


def timed(work, *arguments):
    began = time.process_time()
    return work(*arguments), time.process_time() - began


@cache
def par_line(number, variant):
    return solve_short(deal(number, variant)).moves or ()


def before_end(number, distance, variant="freecell"):
    return Game(deal(number, variant), par_line(number, variant)[:-distance]).board


def beside_baseline(baseline, variant, deals, distance):
    """Returns the share proved within a second, and how many times as fast."""
    numbers = [n for n in range(FIRST_DEAL, FIRST_DEAL + deals) if par_line(n, variant)]
    ours, theirs, quick, given_up = [], [], 0, 0
    for number in numbers:
        board = before_end(number, distance, variant)
        solution, seconds = timed(solve_shortest, board)
        (fewest, _), baseline_seconds = timed(baseline.shortest, board, BASELINE_SECONDS)
        if not Game(board, solution.moves).won or fewest not in (None, len(solution.moves)):
            sys.exit(f"{variant} {number}: {len(solution.moves)} moves, and the baseline {fewest}")
        quick += solution.shortest and seconds < 1
        given_up += fewest is None
        ours.append(seconds)
        theirs.append(baseline_seconds)
    ratio = sum(theirs) / sum(ours)
    print(
        f"{VARIANTS[variant].name}, {len(numbers)} deals, {distance} moves before the end of par:"
        f" {quick} proved within a second; median {1000 * median(ours):.1f} ms, slowest"
        f" {1000 * max(ours):.0f} ms, {sum(ours):.2f} s in all. The baseline: {sum(theirs):.1f} s,"
        f" {given_up} given up. {ratio:.0f} times as fast",
        flush=True,
    )
    return quick / len(numbers), ratio


def reach(deals):
    """From whole deals towards their ends, until half are proved in time."""
    numbers = range(FIRST_DEAL, FIRST_DEAL + deals)
    pars = [len(par_line(number, "freecell")) for number in numbers]
    for distance in range(max(pars), 0, -2):
        answers = [timed(solve_shortest, before_end(n, distance), REACH_BUDGET) for n in numbers]
        proved = [
            (len(solution.moves), min(par, distance), seconds)
            for (solution, seconds), par in zip(answers, pars, strict=True)
            if solution.shortest and seconds < REACH_SECONDS
        ]
        where = (
            f"whole deals, par {min(pars)} to {max(pars)}" if distance == max(pars) else distance
        )
        print(
            f"From {where}: {len(proved)} of {deals} proved in {REACH_SECONDS} s,"
            f" {sum(fewest < par for fewest, par, _ in proved)} of them shorter than par;"
            f" median {median(seconds for _, seconds in answers):.1f} s",
            flush=True,
        )
        if 2 * len(proved) >= deals:
            return


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--sister-deals", type=int, default=20, help="of each other game")
    parser.add_argument("--whole-deals", type=int, default=30)
    options = parse(parser)
    baseline = build_baseline("-O0" if options.tiny else "-O3")
    if options.tiny:
        beside_baseline(baseline, "freecell", 3, 8)
        return
    share, ratio = beside_baseline(baseline, "freecell", options.deals, DISTANCE)
    for variant in list(VARIANTS)[1:] if options.sister_deals else ():
        beside_baseline(baseline, variant, options.sister_deals, DISTANCE - 4)
    if options.whole_deals:
        reach(options.whole_deals)
    if share < 0.98 or ratio < 5:
        sys.exit("Missed: 98% within a second, five times as fast as the baseline")


if __name__ == "__main__":
    main()
