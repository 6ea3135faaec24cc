"""Handing the terminal over to the application, for the commands that draw cards."""

import gc
import sys

import click

from freecell_cli.exits import refuse
from freecell_terminal.app import ArenaApp
from freecell_terminal.arena_screen import ArenaScreen
from freecell_terminal.characters import harmless, has_unicode

ascii_option = click.option(
    "--ascii", "only_ascii", is_flag=True, help="Draw without Unicode, even if the terminal has it."
)


def require_terminal() -> None:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        refuse("This command needs a terminal. Programs can play through freecell_sdk")


async def show(screen: ArenaScreen, only_ascii: bool) -> None:
    # Drawing makes garbage. With the imports set aside, small collections cause no visible pause.
    gc.freeze()
    gc.set_threshold(50_000)
    unicode = has_unicode() and not only_ascii
    app = ArenaApp(screen, unicode=unicode)
    await app.run_async()
    if app.return_code:
        raise click.exceptions.Exit(app.return_code)
    if parting := app.main.parting():
        click.echo(harmless(parting, unicode=unicode))
