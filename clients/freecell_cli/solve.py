"""`freecell solve`"""

import re
import sys

import click

from freecell_cli.exits import INTERRUPTED, at_most_one, fail, refuse
from freecell_cli.inputs import (
    board_from,
    cells_option,
    check_one_standard_input,
    deal_number,
    deal_range,
    source_name,
    variant_option,
)
from freecell_cli.jobs import JobDied
from freecell_cli.progress import progress_bar
from freecell_cli.solve_batches import Search, Single, Task, solved_batches
from freecell_cli.solve_tally import Tally
from freecell_engine.variants import find_variant
from freecell_solver import Budget
from freecell_solver.results import MEBIBYTE

#: As many whole lines as a pipe takes in one write, or else one long line.
_PIECE = re.compile(r".{1,4000}\n|[^\n]*\n", re.DOTALL)


@click.command()
@click.argument(
    "deals",
    nargs=-1,
    required=True,
    metavar="DEAL...",
    help="A deal number, a range such as 1-32000, a board file, or - for standard input.",
)
@variant_option
@cells_option
@click.option("--short", is_flag=True, help="Look for a short win: par.")
@click.option("--shortest", is_flag=True, help="Look for the fewest moves, and prove it.")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON a deal.")
@click.option("--steps", is_flag=True, help="Tell each move in words.")
@click.option(
    "--jobs", type=click.IntRange(1, 256), default=1, metavar="N", help="Deals to solve at once."
)
@click.option("--seconds", type=float, metavar="N", help="Give up on a deal after this long.")
@click.option(
    "--memory",
    type=click.IntRange(1, 16_384),
    default=1024,
    metavar="MIB",
    help="The most memory for each job.",
)
def solve(
    deals: tuple[str, ...],
    variant: str,
    cells: int | None,
    short: bool,
    shortest: bool,
    as_json: bool,
    steps: bool,
    jobs: int,
    seconds: float | None,
    memory: int,
) -> None:
    """Find a win, or prove that there is none.

    Exits with 0 whatever the verdicts, 1 if it cannot finish, and 2 if the input cannot be read.
    """
    at_most_one({"--json": as_json, "--steps": steps})
    at_most_one({"--short": short, "--shortest": shortest})
    search: Search = "shortest" if shortest else "short" if short else "any"
    try:
        find_variant(variant).cell_count(cells)
        task = Task(
            variant,
            cells,
            search,
            Budget(seconds=seconds, memory=memory * MEBIBYTE),
            as_json,
            steps,
        )
    except ValueError as error:
        refuse(str(error))
    check_one_standard_input(deals)
    wanted = [
        deal_range(argument, variant)
        or Single(
            deal_number(argument, variant),
            source_name(argument),
            board_from(argument, variant, cells),
        )
        for argument in deals
    ]
    total = sum(len(item) if isinstance(item, range) else 1 for item in wanted)
    jobs, tally = min(jobs, total), Tally()
    try:
        with progress_bar("Solving") as show, solved_batches(task, wanted, jobs) as batches:
            for text, outcomes in batches:
                _write_whole_lines(text)
                tally.add(outcomes)
                show(tally.deals, total)
    except KeyboardInterrupt:
        fail(f"Interrupted. {tally.summary()}", INTERRUPTED)
    except JobDied:
        fail(f"A job died, perhaps for want of memory: try fewer --jobs. {tally.summary()}")
    if total > 1:
        click.echo(tally.summary(), err=as_json)


def _write_whole_lines(text: str) -> None:
    """Ctrl-C can cut a large write short, in the middle of a line."""
    for piece in _PIECE.findall(text):
        sys.stdout.write(piece)
        sys.stdout.flush()
