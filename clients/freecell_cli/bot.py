"""`freecell bot`"""

import asyncio
from typing import Annotated

import typer

from freecell_cli.exits import refuse
from freecell_cli.links import read_link
from freecell_cli.online import ServerOption, choose_server, run
from freecell_sdk import LiveGame, connect
from freecell_solver import solve_short
from freecell_terminal.characters import harmless
from freecell_terminal.words import ending

#: Enough for a line near par, without keeping the race waiting.
_EFFORT = 0.1
_SLOWEST_PACE = 3600


def bot(
    link: Annotated[str, typer.Argument(metavar="LINK", help="The race's link.")],
    pace: Annotated[float, typer.Option(metavar="SECONDS", help="The time for each move.")] = 1.5,
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="Its name.")] = None,
    invite: Annotated[
        str | None, typer.Option(metavar="LINK", help="An invite link, for a private server.")
    ] = None,
    server: ServerOption = None,
) -> None:
    """Join a race as a declared bot, and play the solver's line."""
    if not 0 <= pace <= _SLOWEST_PACE:
        refuse(f"--pace is from 0 to {_SLOWEST_PACE} seconds")
    found = read_link(link, "race")
    address, race_id = choose_server(server, found), found.subject if found else link

    async def take_part() -> None:
        async with connect(address, name=name, bot=True, invite=invite) as client:
            race = await client.join_race(race_id)
            typer.echo(f"Joined as {harmless(client.player.name)}. Waiting for the host to start")
            try:
                game = await race.game()
                await _play(game, pace)
            except asyncio.CancelledError:
                # Otherwise the others would wait for it until the time limit.
                if client.online:
                    await race.leave()
                raise
            typer.echo(ending(game.info))

    run(take_part())


async def _play(game: LiveGame, pace: float) -> None:
    line = (await asyncio.to_thread(solve_short, game.board, _EFFORT)).moves
    for action in line or ["resign"]:
        await asyncio.sleep(pace)
        if game.status != "playing":
            return
        game.play(action)
    await game.stored()
