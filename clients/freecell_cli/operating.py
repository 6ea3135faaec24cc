"""What the commands that run or tend a server share."""

import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from freecell_cli.exits import fail, refuse

if TYPE_CHECKING:
    from freecell_server.settings import Settings
    from freecell_server.store import Store

T = TypeVar("T")

data_dir_option = click.option(
    "--data-dir",
    type=click.Path(path_type=Path, readable=False),
    metavar="DIR",
    help="The embedded Redis's folder. [default: your data folder]",
)
redis_url_option = click.option(
    "--redis-url", metavar="URL", help="Use this Redis, not the embedded one."
)


def read_settings(**flags: Any) -> "Settings":
    """The flags that were given, over the environment. A bad value is one line and status 2."""
    if sys.platform == "win32":
        fail("The server needs Linux or macOS. On Windows, use WSL or Docker.")
    from pydantic import ValidationError

    from freecell_server.settings import Settings

    given = {name: value for name, value in flags.items() if value is not None}
    try:
        return Settings(**given)
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        source = f"--{name.replace('_', '-')}" if name in given else f"FREECELL_{name.upper()}"
        refuse(f"Bad {source}: {problem['msg'].removeprefix('Value error, ')}")


@contextmanager
def failures_as_lines() -> Iterator[None]:
    from redis.exceptions import ResponseError

    from freecell_server.settings import StartupError
    from freecell_server.store import StoreUnavailable
    from freecell_server.store.backup import BackupError

    try:
        yield
    except (StartupError, StoreUnavailable, BackupError) as error:
        fail(str(error))
    except ResponseError as error:
        fail(f"Redis refused a command: {error}")


def with_store(
    settings: "Settings", action: Callable[["Store"], Awaitable[T]], create: bool = False
) -> T:
    """Run `action` on the store, whether or not its server is running."""
    import asyncio

    from freecell_server.hosting.logs import configure_logs
    from freecell_server.hosting.stores import opened_store

    async def run() -> T:
        async with opened_store(settings, create) as store:
            return await action(store)

    configure_logs(settings)
    with failures_as_lines():
        return asyncio.run(run())
