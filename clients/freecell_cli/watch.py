"""`freecell watch`"""

import click

from freecell_cli.full_screen import ascii_option, require_terminal, show
from freecell_cli.links import Link, read_link
from freecell_cli.online import choose_server, logged_in, run, server_option
from freecell_sdk import Client
from freecell_terminal.arena_screen import ArenaScreen
from freecell_terminal.follow_screen import FollowScreen
from freecell_terminal.race_screen import RaceScreen
from freecell_terminal.tournament_screen import TournamentScreen
from freecell_terminal.watch_screen import WatchScreen


@click.command()
@click.argument(
    "whom",
    metavar="NAME|LINK",
    help="A player's name, or a link to a player, a game, a race or a tournament.",
)
@server_option
@ascii_option
def watch(whom: str, server: str | None, only_ascii: bool) -> None:
    """Follow a player from game to game, or one game, a race or a tournament."""
    link = read_link(whom, "game", "race", "tournament", "player", "watch") or Link(
        None, "player", whom, None
    )
    address = choose_server(server, link)

    async def open_table() -> None:
        async with logged_in(address) as client:
            screen = await _screen_for(client, link)
            require_terminal()
            await show(screen, only_ascii)

    run(open_table())


async def _screen_for(client: Client, link: Link) -> ArenaScreen:
    if link.page == "race":
        return RaceScreen(client, await client.watch_race(link.subject))
    if link.page == "tournament":
        return TournamentScreen(client, await client.watch_tournament(link.subject))
    if link.page in ("player", "watch"):
        return FollowScreen(client, await client.follow(link.subject))
    return WatchScreen(client, await client.watch(link.subject))
