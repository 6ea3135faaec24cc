"""`freecell deal`"""

from typing import Annotated

import typer

from freecell_cli.exits import refuse
from freecell_cli.inputs import VariantOption, board_from, deal_number
from freecell_engine import MAX_DEAL, format_board


def deal(
    number: Annotated[str, typer.Argument(metavar="N", help=f"From 1 to {MAX_DEAL:,}.")],
    variant: VariantOption = "freecell",
) -> None:
    """Print a deal as dealt, in fc-solve's board format."""
    if deal_number(number, variant) is None:
        refuse(f"{number!r} is not a deal number. Deals are numbered from 1 to {MAX_DEAL:,}")
    typer.echo(format_board(board_from(number, variant)), nl=False)
