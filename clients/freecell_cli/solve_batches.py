"""The deals of `freecell solve`, in batches, and the text that answers each."""

import json
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from functools import partial
from typing import NamedTuple, TypeAlias

from freecell_cli.jobs import AHEAD, answers_in_order
from freecell_cli.solve_tally import Outcome
from freecell_cli.steps import format_steps
from freecell_engine import Board, deal, format_solution
from freecell_engine.automatic import automatic_steps
from freecell_engine.wording import counted
from freecell_solver import Budget, Solution, solve, solve_short

#: Enough quick deals that handing them over costs little beside solving them.
_BATCH_SIZE = 200


class Task(NamedTuple):
    variant: str
    cells: int | None
    short: bool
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
            size = 1 if task.short else min(len(item) // (jobs * AHEAD) + 1, _BATCH_SIZE)
            yield from (item[at : at + size] for at in range(0, len(item), size))


def _solve_batch(task: Task, batch: Batch) -> Solved:
    whole = isinstance(batch, Single)
    singles = (
        [batch]
        if isinstance(batch, Single)
        else (Single(number, "", deal(number, task.variant, task.cells)) for number in batch)
    )
    texts: list[str] = []
    outcomes: list[Outcome] = []
    for number, name, board in singles:
        solution = (solve_short if task.short else solve)(board, budget=task.budget)
        label = name if number is None else str(number)
        outcomes.append((label, solution.verdict, len(solution.moves or ())))
        if task.as_json:
            texts.append(_as_json(number, solution))
        else:
            texts.append(_heading(number, name, board, solution))
            if solution.moves and (whole or task.steps):
                texts.append((format_steps if task.steps else _as_export)(board, solution.moves))
    return "".join(texts), outcomes


def _as_json(number: int | None, solution: Solution) -> str:
    fields = {
        "deal": number,
        "verdict": solution.verdict,
        "moves": solution.moves,
        "positions": solution.positions,
    }
    return json.dumps(fields) + "\n"


def _heading(number: int | None, name: str, board: Board, solution: Solution) -> str:
    positions = counted(solution.positions, "position")
    outcome = {
        "winnable": f"winnable in {counted(len(solution.moves or ()), 'move')}",
        "unwinnable": f"unwinnable, proved in {positions}",
        "unknown": f"unknown after {positions}",
    }[solution.verdict]
    return f"#{number or f' {name},'} {board.game_name}: {outcome}\n"


def _as_export(board: Board, moves: Sequence[str]) -> str:
    text = format_solution(board, moves)
    if opening := automatic_steps(board):
        return f"# The opening {opening[0].move} is automatic in FreeCell Arena.\n{text}"
    return text
