"""The solver beside fc-solve (Debian's freecell-solver-bin), as a Markdown table.

    python -m bench.solver

Times are CPU times, hints apart: the median of rounds in which the two programs take turns.
Every line is replayed by the engine, outside the timing, and a wrong answer ends the run.
"""

import argparse
import json
import resource
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean, median
from typing import Any

from freecell_engine import Game, deal, format_board
from freecell_solver import hint, solve, solve_short

FREECELL = str(Path(sys.executable).with_name("freecell"))
PEER, PEER_RANGE = "fc-solve", "freecell-solver-range-parallel-solve"
LOST_DEAL = 11982
#: Deals that players call hard, and a spread of ordinary ones.
HINTED_DEALS = (1941, 10692, 31465, 57148, 98714, 94717719, *range(1, 15))
MOST_HINTS = 200

Row = tuple[str, str, str, str]


def require(condition: object, fault: str) -> None:
    if not condition:
        sys.exit(fault)


def run(command: Sequence[str], given: str = "") -> tuple[float, str]:
    """A whole process's CPU time and its output."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, input=given, capture_output=True, text=True, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    require(done.returncode == 0, f"{command[0]} failed: {done.stderr}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, done.stdout


def timed(call: Callable[..., Any], *arguments: object) -> tuple[float, Any]:
    started = time.process_time()
    result = call(*arguments)
    return time.process_time() - started, result


def replayed_length(number: int, moves: Sequence[str] | None) -> int:
    game = Game(deal(number), moves or ())
    require(game.won, f"Deal {number} was not won")
    return game.moves


def range_row(last: int, rounds: int) -> Row:
    theirs, ours = [], []
    for _ in range(rounds):
        theirs.append(run([PEER_RANGE, "1", str(last), str(last), "-l", "lg"])[0])
        seconds, output = run([FREECELL, "solve", f"1-{last}", "--json"])
        ours.append(seconds)
    answers = [json.loads(line) for line in output.splitlines()]
    require([each["deal"] for each in answers] == [*range(1, last + 1)], "Deals are missing")
    lost = [each["deal"] for each in answers if each["verdict"] == "unwinnable"]
    require(lost == [LOST_DEAL] * (last >= LOST_DEAL), f"Called lost: {lost}")
    lengths = [
        replayed_length(each["deal"], each["moves"]) for each in answers if each["deal"] not in lost
    ]
    positions = fmean(each["positions"] for each in answers)
    return (
        f"deals 1-{last:,}, whole process",
        f"{last / median(theirs):,.0f} deals/s",
        f"{last / median(ours):,.0f} deals/s; {len(lengths):,} won and replayed, {len(lost)} lost;"
        f" {fmean(lengths):.1f} moves, {positions:.0f} positions",
        f"{median(theirs) / median(ours):.2f}",
    )


def proof_row(rounds: int) -> Row:
    board = deal(LOST_DEAL)
    theirs, ours = [], []
    for _ in range(rounds):
        seconds, output = run([PEER, "-to", "01ABCDE", "-sp", "r:tf"], format_board(board))
        require("could not solve" in output, f"{PEER} said: {output}")
        theirs.append(seconds)
        seconds, solution = timed(solve, board)
        require(solution.verdict == "unwinnable", f"Deal {LOST_DEAL} was {solution.verdict}")
        ours.append(seconds)
    return (
        f"proving {LOST_DEAL} lost (ours in process)",
        f"{1000 * median(theirs):.0f} ms",
        f"{1000 * median(ours):.0f} ms, {solution.positions:,} positions",
        f"{median(theirs) / median(ours):.2f}",
    )


def par_row(last: int, effort: float) -> Row:
    numbers = range(1, last + 1)
    seconds, lines = timed(lambda: [solve_short(deal(number), effort).moves for number in numbers])
    mean = fmean(map(replayed_length, numbers, lines))
    ours = f"mean {mean:.2f} at {1000 * seconds / last:.0f} ms a deal, none missed"
    return f"short lines, deals 1-{last}, effort {effort:g}", "", ours, ""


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
    return f"playing {len(HINTED_DEALS)} deals by hints alone", "", ours, ""


def show(row: Row) -> None:
    print("|", " | ".join(row), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the solver beside fc-solve.")
    parser.add_argument("--deals", type=int, default=32_000, help="the last deal of the range")
    parser.add_argument("--short-deals", type=int, default=100, help="the last deal for par")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    require(min(vars(arguments).values()) >= 1, "Counts must be 1 or more")
    for program in (PEER, PEER_RANGE):
        require(shutil.which(program), f"{program} is missing: install freecell-solver-bin")

    show(("work", "fc-solve", "freecell_solver", "times as fast"))
    show(("---", "---", "---", "---"))
    show(range_row(arguments.deals, arguments.rounds))
    show(proof_row(3 * arguments.rounds))
    for effort in (1, 0.02):
        show(par_row(arguments.short_deals, effort))
    show(hint_row())


if __name__ == "__main__":
    main()
