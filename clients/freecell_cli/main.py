"""The `freecell` command. It imports only the subcommand that runs, so that it starts fast."""

import atexit
import codecs
import gc
import io
import os
import sys
from contextlib import suppress
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

# Each name is a module here, with a function of that name or a typer `app` for a group.
COMMANDS = {
    "serve": "Run the server.",
    "play": "Play in the terminal: a deal, the daily or a race.",
    "duel": "Challenge a friend, each to play in their own time.",
    "puzzle": "Solve puzzles: rated, the daily one, or a rush.",
    "watch": "Follow a player, a game or a race.",
    "top": "Print a leaderboard.",
    "login": "Use the same account as in the browser.",
    "bot": "Send a bot into a race.",
    "deal": "Print a numbered deal.",
    "solve": "Find a win, or prove that there is none.",
    "verify": "Check that a solution wins.",
    "review": "Show where a game was lost, and its detours.",
    "admin": "Moderate results and players.",
    "backup": "Save all the server's data to a file.",
    "restore": "Load a backup into an empty store.",
    "slots": "Spread the data evenly over a Redis Cluster.",
}

_OBJECTS_OF_ALL_IMPORTS = 500_000


class _LazyGroup(TyperGroup):
    """Lists its commands from the table, and loads one only when it is named."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        for name, summary in COMMANDS.items():
            self.add_command(TyperCommand(name, help=summary))

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] in COMMANDS:
            self.add_command(_load(args[0]))
        return super().resolve_command(ctx, args)


def _load(name: str) -> Any:
    module = import_module(f"freecell_cli.{name}")
    holder = typer.Typer(rich_markup_mode=None)
    if hasattr(module, "app"):
        holder.add_typer(module.app, name=name, no_args_is_help=True)
    else:
        holder.command(name)(getattr(module, name))
    return typer.main.get_group(holder).commands[name]


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"FreeCell Arena {version('freecell-arena')}")
        raise typer.Exit


app = typer.Typer(
    name="freecell",
    cls=_LazyGroup,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="Run `freecell COMMAND --help` for a command's options.",
)


@app.callback()
def _freecell(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """FreeCell Arena: play, race, solve and host FreeCell."""


def _stand_ins(error: UnicodeError) -> tuple[str, int]:
    """For output that cannot hold a character, such as a suit in a file on Windows."""
    from freecell_terminal.characters import harmless

    assert isinstance(error, UnicodeEncodeError)
    return harmless(error.object[error.start : error.end], unicode=False), error.end


def main() -> None:
    # Imports make many objects and no garbage. Looking for it would slow both start and exit.
    gc.set_threshold(_OBJECTS_OF_ALL_IMPORTS)
    atexit.register(gc.freeze)
    # Pydantic would search every installed package for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    codecs.register_error("stand_ins", _stand_ins)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="stand_ins")
    try:
        app(prog_name="freecell")
    except OSError as error:
        # Left open, an output that is full would fail once more on the way out.
        with suppress(OSError):
            sys.stdout.close()
        where = f"{error.filename!r}: " if error.filename else ""
        sys.exit(f"{where}{error.strerror or error}")
