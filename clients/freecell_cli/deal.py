"""`freecell deal`"""

import click

from freecell_cli.exits import refuse
from freecell_cli.inputs import board_from, deal_number, variant_option
from freecell_engine import MAX_DEAL, format_board


@click.command()
@click.argument("number", metavar="N", help=f"From 1 to {MAX_DEAL:,}.")
@variant_option
def deal(number: str, variant: str) -> None:
    """Print a deal as dealt, in fc-solve's board format."""
    if deal_number(number, variant) is None:
        refuse(f"{number!r} is not a deal number. Deals are numbered from 1 to {MAX_DEAL:,}")
    click.echo(format_board(board_from(number, variant)), nl=False)
