"""`freecell verify`"""

import click

from freecell_cli.inputs import (
    cells_option,
    deal_argument,
    game_from,
    moves_argument,
    variant_option,
)
from freecell_cli.steps import format_steps
from freecell_engine import VARIANTS, Game
from freecell_engine.wording import counted


@click.command()
@deal_argument
@moves_argument
@variant_option
@click.option("--steps", is_flag=True, help="Tell each move in words.")
@cells_option
def verify(deal: str, moves: str, variant: str, steps: bool, cells: int | None) -> None:
    """Check that a solution wins.

    Exits with 0 if it wins, 1 if it does not, and 2 if the input cannot be read.
    """
    board, reading = game_from(deal, moves, variant, cells)
    if steps:
        click.echo(format_steps(board, reading.moves))
    click.echo(f"{reading.summary}\nRead with {reading.dialect}.")
    if board.game_name != VARIANTS[variant].name_with(cells):
        click.echo(f"Played as {board.game_name}, as the text says.")
    if not reading.wins:
        raise click.exceptions.Exit(1)
    if len(reading.moves) != reading.written:
        score = counted(Game(board, reading.moves).moves, "move")
        click.echo(f"In FreeCell Arena, where automatic moves are free, it counts {score}.")
