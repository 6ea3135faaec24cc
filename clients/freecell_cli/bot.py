"""`freecell bot`"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import click

from freecell_cli.exits import refuse
from freecell_cli.links import read_link
from freecell_cli.online import choose_server, run, server_option
from freecell_sdk import Client, GameOver, LiveGame, LiveRace, LiveTournament, connect
from freecell_solver import solve_short
from freecell_terminal.characters import harmless
from freecell_terminal.words import ending

#: Enough for a line near par, without keeping the race waiting.
_EFFORT = 0.1
_SLOWEST_PACE = 3600


@click.command()
@click.argument("link", help="A race's or a tournament's link.")
@click.option("--pace", default=1.5, metavar="SECONDS", help="The time for each move.")
@click.option("--name", metavar="NAME", help="Its name.")
@click.option("--invite", metavar="LINK", help="An invite link, for a private server.")
@server_option
def bot(link: str, pace: float, name: str | None, invite: str | None, server: str | None) -> None:
    """Join a race or a tournament as a declared bot, and play the solver's line."""
    if not 0 <= pace <= _SLOWEST_PACE:
        refuse(f"--pace is from 0 to {_SLOWEST_PACE} seconds")
    found = read_link(link, "race", "tournament")
    address, subject = choose_server(server, found), found.subject if found else link
    enter = _enter_tournament if found and found.page == "tournament" else _enter_race

    async def take_part() -> None:
        async with connect(address, name=name, bot=True, invite=invite) as client:
            await enter(client, subject, pace)

    run(take_part())


async def _enter_race(client: Client, race_id: str, pace: float) -> None:
    race = await client.join_race(race_id)
    click.echo(f"Joined as {harmless(client.player.name)}. Waiting for the host to start")
    async with _leaving_if_stopped(client, race):
        await _play(await race.game(), pace)


async def _enter_tournament(client: Client, tournament_id: str, pace: float) -> None:
    tournament = await client.join_tournament(tournament_id)
    click.echo(f"Joined as {harmless(client.player.name)}. Waiting for the cards")
    async with _leaving_if_stopped(client, tournament):
        async for game in tournament.games():
            await _play(game, pace)


@asynccontextmanager
async def _leaving_if_stopped(
    client: Client, contest: LiveRace | LiveTournament
) -> AsyncIterator[None]:
    """Leave when interrupted, or the others would wait for the bot until the time limit."""
    try:
        yield
    except asyncio.CancelledError:
        if client.online:
            await contest.leave()
        raise


async def _play(game: LiveGame, pace: float) -> None:
    line = (await asyncio.to_thread(solve_short, game.board, _EFFORT)).moves
    for action in line or ["resign"]:
        await asyncio.sleep(pace)
        if game.status != "playing":
            break
        game.play(action)
    with suppress(GameOver):  # its round was ended meanwhile
        await game.stored()
    click.echo(ending(game.info))
