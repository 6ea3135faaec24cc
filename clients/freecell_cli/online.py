"""What the commands that talk to a server share: its address, the login, and failures as lines."""

import asyncio
import os
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

import click
from pydantic import ValidationError

from freecell_cli.exits import INTERRUPTED, fail, refuse
from freecell_cli.links import Link
from freecell_cli.tokens import save_token, saved_tokens
from freecell_protocol.invalid import describe_invalid
from freecell_sdk import ArenaError, Client, Unauthorized, Unreachable, connect
from freecell_sdk.addresses import LOCAL_SERVER, server_address
from freecell_terminal.characters import harmless

_Result = TypeVar("_Result")

_PATIENCE_SECONDS = 10

server_option = click.option(
    "--server",
    metavar="URL",
    help=f"The address that `serve` prints. [default: $FREECELL_SERVER, or {LOCAL_SERVER}]",
)


def choose_server(flag: str | None, link: Link | None = None) -> str:
    url = flag or (link and link.server) or os.environ.get("FREECELL_SERVER") or LOCAL_SERVER
    try:
        return server_address(url)
    except ValueError as error:
        refuse(str(error))


def run(work: Coroutine[Any, Any, _Result]) -> _Result:
    try:
        return asyncio.run(work)
    except Unreachable as error:
        fail(f"{error.message}. Start one with `freecell serve`, or give --server")
    except ArenaError as error:
        fail(error.message)
    except ValidationError as error:
        refuse(str(describe_invalid(error)))
    except KeyboardInterrupt:
        raise click.exceptions.Exit(INTERRUPTED) from None


async def known_player(server: str, invite: str | None = None) -> Client | None:
    """A connection as the player whose token is saved, if the server knows it."""
    for token in saved_tokens(server):
        with suppress(Unauthorized):
            client = await connect(server, token, invite=invite, patience=_PATIENCE_SECONDS)
            save_token(server, token, client.welcome.store)
            return client
    return None


@asynccontextmanager
async def logged_in(server: str, invite: str | None = None) -> AsyncIterator[Client]:
    """A connection as this user's player, who at first is a new guest."""
    client = await known_player(server, invite)
    if client is None:
        client = await connect(server, invite=invite, patience=_PATIENCE_SECONDS)
        if saved_tokens(server):
            guest = harmless(client.player.name)
            click.echo(f"{server} no longer knows your login, so you are {guest}", err=True)
    async with client:
        save_token(server, client.token, client.welcome.store)
        yield client
