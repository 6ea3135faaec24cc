"""`freecell verify`"""

from typing import Annotated

import typer

from freecell_cli.inputs import CellsOption, DealArgument, MovesArgument, VariantOption, game_from
from freecell_cli.steps import format_steps
from freecell_engine import VARIANTS, Game
from freecell_engine.wording import counted


def verify(
    deal: DealArgument,
    moves: MovesArgument,
    variant: VariantOption = "freecell",
    steps: Annotated[bool, typer.Option("--steps", help="Tell each move in words.")] = False,
    cells: CellsOption = None,
) -> None:
    """Check that a solution wins.

    Exits with 0 if it wins, 1 if it does not, and 2 if the input cannot be read.
    """
    board, reading = game_from(deal, moves, variant, cells)
    if steps:
        typer.echo(format_steps(board, reading.moves))
    typer.echo(f"{reading.summary}\nRead with {reading.dialect}.")
    if board.game_name != VARIANTS[variant].name_with(cells):
        typer.echo(f"Played as {board.game_name}, as the text says.")
    if not reading.wins:
        raise typer.Exit(1)
    if len(reading.moves) != reading.written:
        score = counted(Game(board, reading.moves).moves, "move")
        typer.echo(f"In FreeCell Arena, where automatic moves are free, it counts {score}.")
