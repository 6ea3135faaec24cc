"""How a command ends when it cannot do its work: a line on standard error, and a status."""

from typing import NoReturn

import click

from freecell_terminal.characters import harmless

FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130


def fail(message: str, status: int = FAILED) -> NoReturn:
    # A message may quote a file's name or a server, and so hold terminal controls.
    click.echo("\n".join(map(harmless, message.split("\n"))), err=True)
    raise click.exceptions.Exit(status)


def refuse(message: str) -> NoReturn:
    fail(message, BAD_INPUT)


def at_most_one(options: dict[str, object]) -> None:
    """Refuse options, by name and value, that were given together but exclude each other."""
    given = [name for name, value in options.items() if value]
    if len(given) > 1:
        refuse(f"Give only one of {' and '.join(given)}")
