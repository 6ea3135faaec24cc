"""`freecell puzzle`"""

import click

from freecell_cli.exits import at_most_one, refuse
from freecell_cli.full_screen import ascii_option, require_terminal, show
from freecell_cli.inputs import variant_option
from freecell_cli.links import read_link
from freecell_cli.online import choose_server, logged_in, run, server_option
from freecell_engine import InvalidBoard
from freecell_engine.variants import find_variant
from freecell_terminal.puzzle_screen import PuzzleScreen, RushScreen


@click.command()
@click.argument(
    "which", required=False, metavar="[ID|LINK]", help="A puzzle. [default: one near your rating]"
)
@variant_option
@click.option("--daily", is_flag=True, help="Today's puzzle.")
@click.option("--rush", is_flag=True, help="Solve as many as you can in three minutes.")
@server_option
@ascii_option
def puzzle(
    which: str | None, variant: str, daily: bool, rush: bool, server: str | None, only_ascii: bool
) -> None:
    """Win positions in the fewest moves. The first wrong move ends an attempt."""
    at_most_one({"ID": which, "--daily": daily, "--rush": rush})
    link = read_link(which, "puzzle") if which else None
    if link:
        variant, which = link.variant or variant, link.subject
    if which == "daily":
        daily, which = True, None
    try:
        find_variant(variant)
    except InvalidBoard as error:
        refuse(str(error))
    address = choose_server(server, link)

    async def open_table() -> None:
        async with logged_in(address) as client:
            require_terminal()
            if rush:
                await show(RushScreen(client, await client.rush(variant)), only_ascii)
            else:
                chosen = await client.puzzle(which, variant=variant, daily=daily)
                await show(PuzzleScreen(client, chosen), only_ascii)

    run(open_table())
