"""`freecell duel`"""

import click

from freecell_cli.columns import print_columns
from freecell_cli.exits import refuse
from freecell_cli.full_screen import ascii_option, require_terminal, show
from freecell_cli.inputs import variant_option
from freecell_cli.online import choose_server, logged_in, run, server_option
from freecell_protocol.tournaments import DUEL_DEALS
from freecell_sdk import Client
from freecell_terminal.duel_screen import DuelScreen

_STATES = {"yours": "your turn", "theirs": "their turn", "held": "waits for a moderator"}


@click.command()
@click.argument("name", required=False, help="A friend or a clubmate.")
@click.option("--deals", default=1, metavar="N", help="1, 3 or 5, for a new duel.")
@variant_option
@server_option
@ascii_option
def duel(name: str | None, deals: int, variant: str, server: str | None, only_ascii: bool) -> None:
    """Take your turn in a duel with NAME, or else challenge them. With no name, list your duels."""
    if deals not in DUEL_DEALS:
        refuse("A duel has 1, 3 or 5 deals")
    address = choose_server(server)

    async def open_duel() -> None:
        async with logged_in(address) as client:
            if name is None:
                return await _print_duels(client)
            require_terminal()
            other = (await client.relation(name)).player.id
            waiting = [
                one.id
                for one in await client.duels()
                if one.opponent.id == other and one.state == "yours"
            ]
            if waiting:
                followed = await client.watch_tournament(waiting[0])
            else:
                followed = await client.duel(name, deals, variant=variant)
            return await show(DuelScreen(client, followed), only_ascii)

    run(open_duel())


async def _print_duels(client: Client) -> None:
    rows = [
        [
            _STATES.get(one.state, one.state),
            one.opponent.name,
            f"{one.points}:{one.opponent_points}",
            client.link_to(f"/tournament/{one.id}"),
        ]
        for one in await client.duels()
    ]
    print_columns("Your duels" if rows else "You have no duel. Begin one: freecell duel NAME", rows)
