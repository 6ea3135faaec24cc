"""`freecell play`"""

from dataclasses import replace
from datetime import date
from functools import partial

import click

from freecell_cli.exits import at_most_one, refuse
from freecell_cli.full_screen import ascii_option, require_terminal, show
from freecell_cli.inputs import cells_option, deal_number, variant_option
from freecell_cli.links import Link, read_link
from freecell_cli.online import choose_server, logged_in, run, server_option
from freecell_engine import InvalidBoard
from freecell_engine.variants import find_variant
from freecell_sdk import Client, NotFound
from freecell_solver.rating import GRADES
from freecell_terminal.app import screen_for
from freecell_terminal.arena_screen import ArenaScreen
from freecell_terminal.dealing import Choice
from freecell_terminal.duel_screen import screen_of
from freecell_terminal.play_screen import PlayScreen
from freecell_terminal.race_screen import RaceScreen


@click.command()
@click.argument(
    "what",
    required=False,
    metavar="[N|LINK]",
    help="A deal number, or a link to a race, a tournament, a deal or your game. [default: random]",
)
@variant_option
@cells_option
@click.option("--grade", type=int, metavar="N", help="A random deal of grade 1 (easy) to 5.")
@click.option("--daily", is_flag=True, help="Play today's deal.")
@click.option("--day", metavar="YYYY-MM-DD", help="Play an earlier daily, unranked.")
@click.option("--gauntlet", is_flag=True, help="Win as many in a row as you can, with no undo.")
@click.option("--race", is_flag=True, help="Host a race, and get its link.")
@click.option("--match", is_flag=True, help="Find a rated race.")
@click.option("--now", is_flag=True, help="Race at once, against recordings and rivals.")
@click.option("--rival", type=int, metavar="N", help="Race the rival of strength 1 to 8 at once.")
@click.option("--resume", is_flag=True, help="Go on with your latest game.")
@click.option("--offline", is_flag=True, help="Play unranked, alone.")
@server_option
@ascii_option
def play(
    what: str | None,
    variant: str,
    cells: int | None,
    grade: int | None,
    daily: bool,
    day: str | None,
    gauntlet: bool,
    race: bool,
    match: bool,
    now: bool,
    rival: int | None,
    resume: bool,
    offline: bool,
    server: str | None,
    only_ascii: bool,
) -> None:
    """Play in the terminal. Type moves such as 3a, or use the arrow keys or the mouse."""
    link = read_link(what, "race", "tournament", "game", "deal", "daily") if what else None
    if link:
        variant, daily = link.variant or variant, daily or link.page == "daily"
        what = link.subject if link.page == "deal" else None
        cells, grade = cells if link.cells is None else link.cells, link.grade or grade
        day = link.day or day
    daily = daily or day is not None
    choice = replace(
        _choice(what, variant, daily, race, cells, grade), day=_day(day), gauntlet=gauntlet
    )
    at_most_one({"--day": day, "--race": race})
    joining = link if link and link.page in ("race", "tournament", "game") else None
    never_raced = {"LINK": joining, "--gauntlet": gauntlet, "--match": match, "--resume": resume}
    never_raced["--now" if rival is None else "--rival"] = now or rival is not None
    if rival is not None and not 1 <= rival <= 8:
        refuse("A rival's strength is from 1 to 8")
    ready_made = {**never_raced, "--daily": daily}
    at_most_one({"N": choice.deal, "--grade": grade, **ready_made})
    at_most_one({"--cells": cells is not None, **ready_made})
    at_most_one({"--race": race, **never_raced})
    if offline and (race or server or any(ready_made.values())):
        refuse("--offline plays a numbered or a random deal. All else needs a server")
    address = None if offline else choose_server(server, link)

    async def open_table() -> None:
        if address is None:
            require_terminal()
            return await show(await screen_for(None, choice), only_ascii)
        async with logged_in(address) as client:
            require_terminal()
            if joining:
                screen = await _join(client, joining)
            elif resume:
                screen = await _resume_latest(client)
            elif match or (now and not rival and await _prefers_match(client, variant)):
                click.echo("Looking for an opponent. Ctrl+C stops", err=True)
                screen = RaceScreen(client, await client.quick_match(variant))
            elif now or rival:
                screen = RaceScreen(client, await client.race_now(variant, strength=rival), rival)
            else:
                screen = await screen_for(client, choice)
            return await show(screen, only_ascii)

    run(open_table())


def _choice(
    number: str | None, variant: str, daily: bool, race: bool, cells: int | None, grade: int | None
) -> Choice:
    try:
        game = find_variant(variant)
        cells = None if game.cell_count(cells) == game.cells else cells
    except InvalidBoard as error:
        refuse(str(error))
    if grade not in (None, *GRADES):
        refuse("A grade is from 1 (easy) to 5")
    deal = deal_number(number, variant) if number else None
    if number and deal is None:
        refuse(f"{number!r} is neither a deal number nor a link")
    return Choice(variant, deal, daily, race, cells, grade)


def _day(text: str | None) -> str | None:
    try:
        return None if text is None else date.fromisoformat(text).isoformat()
    except ValueError:
        refuse(f"{text!r} is not a day such as 2027-03-14")


async def _prefers_match(client: Client, variant: str) -> bool:
    ask = partial(click.confirm, "Someone is looking for a rated race. Race them?", True, err=True)
    return await client.opponent_waits(variant) and ask()


async def _join(client: Client, link: Link) -> ArenaScreen:
    if link.page == "race":
        return RaceScreen(client, await client.join_race(link.subject))
    if link.page == "tournament":
        return await _enter_tournament(client, link.subject)
    return await _resume(client, link.subject)


async def _enter_tournament(client: Client, tournament_id: str) -> ArenaScreen:
    return screen_of(client, await client.join_tournament(tournament_id))


async def _resume_latest(client: Client) -> ArenaScreen:
    if games := await client.open_games(1):
        return await _resume(client, games[0].id)
    raise NotFound("You have no unfinished game")


async def _resume(client: Client, game_id: str) -> ArenaScreen:
    game = await client.resume(game_id)
    if contest := game.info.terms.contests.get("tournament"):
        return await _enter_tournament(client, contest.partition(":")[0])
    if game.info.race:
        return RaceScreen(client, await client.join_race(game.info.race))
    return PlayScreen(client, game)
