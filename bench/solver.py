"""The solver beside release 1.0's and fc-solve (Debian's freecell-solver-bin), as a table.

    python -m bench.solver [--two-cell-deals 32000]

Times are CPU times, hints apart. Every line is replayed by the engine, outside the timing, and a
wrong answer ends the run. It exits with 1 if a target is missed.
"""

import argparse
import json
import resource
import shutil
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

from bench.support.options import parse
from bench.support.released_solver import ROOT, build_released_solver
from freecell_engine import VARIANTS, Game, deal
from freecell_solver import hint

FREECELL = str(Path(sys.executable).with_name("freecell"))
PEER_RANGE = "freecell-solver-range-parallel-solve"
#: Without a limit, it spends minutes and gigabytes on single two-cell deals.
PEER_POSITIONS = 1_000_000
#: Room for the 20 million positions that a search may try, which a few two-cell deals need.
MEMORY_MIB = 4200
CLASSIC_DEALS = 32_000
#: How many of them fc-solve's author left undecided with two cells, in 2010.
UNDECIDED_IN_2010 = 33
#: Deals that players call hard, and a spread of ordinary ones.
HINTED_DEALS = (1941, 10692, 31465, 57148, 98714, 94717719, *range(1, 15))
MOST_HINTS = 200


class Row(NamedTuple):
    work: str
    baseline: str
    ours: str
    target: str = ""
    met: bool = True


class Answers(NamedTuple):
    """For the deals from 1 up."""

    seconds: float
    verdicts: list[str]
    mean_moves: float

    def __str__(self) -> str:
        count = Counter(self.verdicts)
        return (
            f"{self.seconds:.2f} s; {count['winnable']:,} won, {count['unwinnable']:,} lost,"
            f" {count['unknown']} undecided"
        )


def require(condition: object, fault: str) -> None:
    if not condition:
        sys.exit(fault)


def run(command: Sequence[str]) -> tuple[float, str]:
    """A whole process's CPU time and its output."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    require(done.returncode == 0, f"{command[0]} failed: {done.stderr}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, done.stdout


def replayed(seconds: float, found: list, variant: str, cells: int | None = None) -> Answers:
    lengths = []
    for number, (verdict, moves) in enumerate(found, 1):
        if verdict == "winnable":
            require(Game(deal(number, variant, cells), moves).won, f"Deal {number} was not won")
            lengths.append(len(moves))
    return Answers(seconds, [verdict for verdict, _ in found], fmean(lengths or [0]))


def then_and_now(
    earlier: Path, function: str, variant: str, last: int, rounds: int
) -> list[Answers]:
    """Release 1.0's solver and today's take turns, and each keeps its median time."""
    script = ROOT / "bench/support/solve_deals.py"
    folders = earlier, ROOT / "engine"
    commands = [
        [sys.executable, str(script), str(folder), function, variant, str(last)]
        for folder in folders
    ]
    turns = [[json.loads(run(command)[1]) for command in commands] for _ in range(rounds)]
    then, now = (
        replayed(median(seconds for seconds, _ in runs), runs[0][1], variant)
        for runs in zip(*turns, strict=True)
    )
    for number, verdicts in enumerate(zip(then.verdicts, now.verdicts, strict=True), 1):
        require(verdicts[0] in (verdicts[1], "unknown"), f"Deal {number}: {verdicts}")
    return [then, now]


def by_command(last: int, cells: int) -> Answers:
    options = "--cells", str(cells), "--memory", str(MEMORY_MIB), "--json"
    seconds, output = run([FREECELL, "solve", f"1-{last}", *options])
    found = [(each["verdict"], each["moves"]) for each in map(json.loads, output.splitlines())]
    require(len(found) == last, "Deals are missing")
    return replayed(seconds, found, "freecell", cells)


def by_peer(last: int, *options: str) -> tuple[float, int]:
    """fc-solve's time, and how many deals it gave up on."""
    seconds, output = run([PEER_RANGE, "1", str(last), str(last), *options])
    return seconds, output.count("Intractable")


def par_row(earlier: Path, last: int) -> Row:
    then, now = then_and_now(earlier, "solve_short", "freecell", last, rounds=1)
    before, after = (
        f"{each.mean_moves:.2f} moves at {1000 * each.seconds / last:.0f} ms"
        for each in (then, now)
    )
    return Row(
        f"par, deals 1-{last}",
        f"1.0: {before}",
        f"{after}: {then.seconds / now.seconds:.1f} times as fast",
        "no longer, 3 times as fast",
        now.mean_moves <= then.mean_moves and 3 * now.seconds <= then.seconds,
    )


def range_row(earlier: Path, variant: str, last: int, rounds: int, target: int) -> Row:
    then, now = then_and_now(earlier, "solve", variant, last, rounds)
    return Row(
        f"{VARIANTS[variant].name}, deals 1-{last:,}",
        f"1.0: {then}",
        f"{now}: {then.seconds / now.seconds:.2f} times as fast as 1.0",
        "no slower" if target == 1 else f"{target} times as fast",
        target * now.seconds <= then.seconds,
    )


def command_row(last: int, rounds: int) -> Row:
    """Whole processes take turns: starting, dealing, replaying and printing are all counted."""
    command = [FREECELL, "solve", f"1-{last}"]
    turns = [(run(command)[0], by_peer(last, "-l", "lg")[0]) for _ in range(rounds)]
    ours, theirs = map(median, zip(*turns, strict=True))
    ratios = [peer / own for own, peer in turns]
    return Row(
        f"`freecell solve 1-{last}`",
        f"fc-solve `-l lg`: {theirs:.2f} s",
        f"{ours:.2f} s: {', '.join(f'{ratio:.2f}' for ratio in ratios)} times as fast",
        "3.5 times as fast",
        median(ratios) >= 3.5,
    )


def two_cell_rows(sample: int, last: int) -> Iterator[Row]:
    options = "--freecells-num", "2", "-l", "tea-for-two", "-mi", str(PEER_POSITIONS)
    theirs, left = by_peer(sample, *options)
    # The command's start is no part of the search, and would be a third of so short a run.
    start, ours = run([FREECELL, "solve", "2", "--json"])[0], by_command(sample, 2)
    ours = ours._replace(seconds=max(ours.seconds - start, 0.01))
    yield Row(
        f"two cells, deals 1-{sample:,}",
        f"fc-solve `-l tea-for-two -mi {PEER_POSITIONS}`: {theirs:.2f} s; {left} undecided",
        f"{ours}: {theirs / ours.seconds:.1f} times as fast",
        "10 times as fast",
        10 * ours.seconds <= theirs,
    )
    if last:
        ours = by_command(last, 2)
        yield Row(
            f"two cells, deals 1-{last:,}, in {MEMORY_MIB:,} MiB",
            f"fc-solve in 2010: {UNDECIDED_IN_2010} of {CLASSIC_DEALS:,} undecided",
            str(ours),
            "a smaller share undecided",
            ours.verdicts.count("unknown") * CLASSIC_DEALS < UNDECIDED_IN_2010 * last,
        )


def hint_row() -> Row:
    """By the clock on the wall, as a hint's own time limit is."""
    times, guesses, won = [], 0, 0
    for number in HINTED_DEALS:
        game = Game(deal(number))
        while not game.won and game.moves < MOST_HINTS:
            started = time.perf_counter()
            advice = hint((*game.history, game.board))
            times.append(1000 * (time.perf_counter() - started))
            guesses += advice.verdict == "unknown"
            if advice.move is None:
                break
            game.play(advice.move)
        won += game.won
    ours = (
        f"{won} won; {len(times)} hints, {guesses} of them guesses;"
        f" median {median(times):.0f} ms, slowest {max(times):.0f} ms"
    )
    return Row(f"playing {len(HINTED_DEALS)} deals by hints alone", "", ours)


def rows(arguments: argparse.Namespace) -> Iterator[Row]:
    # Building the earlier release takes a minute, so a tiny run compares today's with itself.
    earlier = ROOT / "engine" if arguments.tiny else build_released_solver()
    yield par_row(earlier, arguments.short_deals)
    yield from two_cell_rows(arguments.two_cell_sample, arguments.two_cell_deals)
    for variant in ("seahaven", "bakers"):
        yield range_row(earlier, variant, arguments.sister_deals, arguments.rounds, target=2)
    yield range_row(earlier, "freecell", arguments.deals, arguments.rounds, target=1)
    yield command_row(min(arguments.deals, 30_000), arguments.rounds)
    if arguments.hints:
        yield hint_row()


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the solver beside its baselines.")
    parser.add_argument("--deals", type=int, default=CLASSIC_DEALS, help="the last with four cells")
    parser.add_argument("--short-deals", type=int, default=100, help="the last deal for par")
    parser.add_argument("--sister-deals", type=int, default=2000)
    parser.add_argument("--two-cell-sample", type=int, default=300, help="to time with fc-solve")
    parser.add_argument("--two-cell-deals", type=int, default=0, help="to count the undecided")
    parser.add_argument("--hints", action="store_true", help="also play deals by hints alone")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parse(parser, deals=20, short_deals=1, sister_deals=5, two_cell_sample=2, rounds=1)
    require(shutil.which(PEER_RANGE), "fc-solve is missing: run scripts/ensure-tools fc-solve")

    print("| work | baseline | today | target |\n|---|---|---|---|")
    missed = []
    for row in rows(arguments):
        print("|", " | ".join(row[:4]), "|", flush=True)
        if not row.met:
            missed.append(row.work)
    require(arguments.tiny or not missed, f"Missed: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
