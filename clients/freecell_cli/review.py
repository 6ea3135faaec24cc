"""`freecell review`"""

import json
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import asdict

import click

from freecell_cli.exits import fail
from freecell_cli.inputs import (
    cells_option,
    deal_argument,
    game_from,
    moves_argument,
    variant_option,
)
from freecell_cli.progress import progress_bar
from freecell_cli.steps import describe_move
from freecell_engine import Board, Game
from freecell_engine.wording import counted
from freecell_solver.review import Review
from freecell_solver.review import review as review_game

_BAR_WIDTH = 50


@click.command()
@deal_argument
@moves_argument
@variant_option
@cells_option
@click.option("--json", "as_json", is_flag=True, help="Print the review as JSON.")
def review(deal: str, moves: str, variant: str, cells: int | None, as_json: bool) -> None:
    """Show where a game was lost, and where it took the long way.

    The moves may include undo and restart. Exits with 1 if one of them is not legal, after
    reviewing those before it, and with 2 if the input cannot be read.
    """
    board, reading = game_from(deal, moves, variant, cells)
    with progress_bar("Reviewing") as show:
        result = review_game(board, reading.moves, show)
    if as_json:
        click.echo(json.dumps(asdict(result)))
    else:
        click.echo("\n".join(_plot(result)))
        click.echo(f"\nRead with {reading.dialect}.")
        click.echo("\n".join(_findings(result, board, reading.moves)))
    if reading.failure:
        fail(f"{reading.summary} The review ends there.")


def _plot(result: Review) -> Iterator[str]:
    most = max(_BAR_WIDTH, *(entry.needed or 0 for entry in result.assessments))
    yield "step  action   moves still needed"
    for entry in result.assessments:
        state: str = entry.verdict
        if entry.needed is not None:
            state = f"{entry.needed:>3} {'#' * round(entry.needed * _BAR_WIDTH / most)}"
        yield f"{entry.seq:>4}  {entry.action or '':<8} {state}".rstrip()


def _findings(result: Review, board: Board, actions: Sequence[str]) -> Iterator[str]:
    score = f"{'Won in' if result.won else 'Not won after'} {counted(result.moves, 'move')}."
    proved = ", the shortest possible" if result.shortest else ""
    par = "" if result.par is None else f" Par is {result.par}{proved}."
    efficiency = "" if result.efficiency is None else f" Efficiency: {result.efficiency:.0%}."
    yield score + par + efficiency
    if losing := result.losing_move:
        before = Game(board, actions[: losing.seq - 1]).board
        yield f"\nLost at step {losing.seq}, {losing.move}: {describe_move(before, losing.move)}."
        yield f"{losing.instead} keeps it alive: {describe_move(before, losing.instead)}."
        yield _line(losing.line)
    elif not result.won:
        yield _no_blame(result)
    for detour in result.detours:
        first, last = detour.first_seq, detour.last_seq
        steps = f"step {first}" if first == last else f"steps {first} to {last}"
        yield f"\nA detour at {steps} cost {counted(detour.cost, 'move')}. A shorter way:"
        yield _line(detour.line)
    if finish := result.finish:
        yield f"\nAfter step {finish.seq} you took {finish.taken} moves. Win in {finish.moves}."


def _no_blame(result: Review) -> str:
    if result.assessments[0].verdict == "unwinnable":
        return "No move is to blame: the game could not be won from the start."
    return {
        "winnable": "The last position can still be won.",
        "unwinnable": "The last position is lost, but which move lost it is unknown.",
        "unknown": "Whether the last position can be won is unknown.",
    }[result.assessments[-1].verdict]


def _line(moves: Sequence[str]) -> str:
    return textwrap.indent(textwrap.fill(" ".join(moves), 76), "    ")
