"""The `freecell` command. It imports only the subcommand that runs, so that it starts fast."""

import atexit
import codecs
import gc
import io
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

import click

# Each name is a module here, with a command of that name.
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


class _LazyGroup(click.Group):
    """Lists its commands from the table, and loads one only when it is named."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if (name := args[0]) in COMMANDS:
            self.add_command(getattr(import_module(f"freecell_cli.{name}"), name))
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:  # Click's own status for it, 1, means a failure here
            ctx.exit(128 + signal.SIGINT)


@click.group(
    "freecell",
    cls=_LazyGroup,
    commands=[click.Command(name, help=summary) for name, summary in COMMANDS.items()],
    context_settings={
        "help_option_names": ["-h", "--help"],
        "max_content_width": 100,
        "show_default": True,
    },
    epilog="Run `freecell COMMAND --help` for a command's options.",
)
@click.version_option(package_name="freecell-arena", message="FreeCell Arena %(version)s")
def app() -> None:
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
