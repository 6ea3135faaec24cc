"""The deals of `freecell solve`, in batches, and the text that answers each."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from functools import partial
from typing import Literal, NamedTuple, TypeAlias

from freecell_cli.jobs import AHEAD, answers_in_order
from freecell_cli.solve_tally import Outcome
from freecell_cli.steps import format_steps
from freecell_engine import Board, deal, format_solution
from freecell_engine.automatic import automatic_steps
from freecell_engine.wording import counted
from freecell_solver import Budget, Solution, solve, solve_short, solve_shortest

#: Enough quick deals that handing them over costs little beside solving them.
_BATCH_SIZE = 200

Search: TypeAlias = Literal["any", "short", "shortest"]
_SEARCHES: dict[Search, Callable[..., Solution]] = {
    "any": solve,
    "short": solve_short,
    "shortest": solve_shortest,
}


class Task(NamedTuple):
    variant: str
    cells: int | None
    search: Search
    budget: Budget
    as_json: bool
    steps: bool


class Single(NamedTuple):
    """A deal or board that was asked for by itself, and so gets its whole solution."""

    number: int | None
    name: str
    board: Board


Batch: TypeAlias = range | Single
#: The text to print, and what to count.
Solved: TypeAlias = tuple[str, list[Outcome]]


def solved_batches(
    task: Task, wanted: Sequence[Batch], jobs: int
) -> AbstractContextManager[Iterator[Solved]]:
    return answers_in_order(partial(_solve_batch, task), _batches(wanted, task, jobs), jobs)


def _batches(wanted: Sequence[Batch], task: Task, jobs: int) -> Iterator[Batch]:
    for item in wanted:
        if isinstance(item, Single):
            yield item
        else:
            size = min(len(item) // (jobs * AHEAD) + 1, _BATCH_SIZE if task.search == "any" else 1)
            yield from (item[at : at + size] for at in range(0, len(item), size))


def _solve_batch(task: Task, batch: Batch) -> Solved:
    whole = isinstance(batch, Single)
    singles: list[tuple[int | None, str, Board]] = (
        [batch]
        if isinstance(batch, Single)
        else [(number, "", deal(number, task.variant, task.cells)) for number in batch]
    )
    # Each step in a loop of its own is quicker than all three for each deal in turn.
    search, budget = _SEARCHES[task.search], task.budget
    solutions = [search(board, budget=budget) for _, _, board in singles]
    game = singles[0][2].game_name
    texts: list[str] = []
    outcomes: list[Outcome] = []
    for (number, name, board), solution in zip(singles, solutions, strict=True):
        outcomes.append((number or name, solution.verdict, len(solution.moves or ())))
        if task.as_json:
            texts.append(_as_json(number, solution, task.search))
        else:
            texts.append(f"#{number or f' {name},'} {game}: {_verdict(solution, task.search)}\n")
            if solution.moves and (whole or task.steps):
                texts.append((format_steps if task.steps else _as_export)(board, solution.moves))
    return "".join(texts), outcomes


def _as_json(number: int | None, solution: Solution, search: Search) -> str:
    fields: dict[str, object] = {
        "deal": number,
        "verdict": solution.verdict,
        "moves": solution.moves,
        "positions": solution.positions,
    }
    if search != "any":
        fields["shortest"] = solution.shortest
    return json.dumps(fields) + "\n"


def _verdict(solution: Solution, search: Search) -> str:
    if solution.moves is None:
        outcome = "unwinnable, proved in" if solution.verdict == "unwinnable" else "unknown after"
        return f"{outcome} {counted(solution.positions, 'position')}"
    unproved = ", not proved the shortest" if search == "shortest" else ""
    proof = ", the shortest possible" if solution.shortest else unproved
    return f"winnable in {counted(len(solution.moves), 'move')}{proof}"


def _as_export(board: Board, moves: Sequence[str]) -> str:
    text = format_solution(board, moves)
    if opening := automatic_steps(board):
        return f"# The opening {opening[0].move} is automatic in FreeCell Arena.\n{text}"
    return text
