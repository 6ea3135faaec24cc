"""`freecell backup`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from freecell_cli.exits import fail
from freecell_cli.operating import DataDir, RedisUrl, read_settings, with_store

if TYPE_CHECKING:
    from freecell_server.store import Store


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The backup to write.")],
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite FILE.")] = False,
    offline: Annotated[
        bool,
        typer.Option("--offline", help="For a store that cannot be copied in use."),
    ] = False,
) -> None:
    """Save all the server's data, as it is at one instant. The server may be running."""
    settings = read_settings(data_dir=data_dir, redis_url=redis_url)
    from freecell_server.store.backup import back_up, require_complete

    async def save(store: "Store") -> None:
        await require_complete(store)
        await back_up(store, file, offline)

    try:
        if file.exists() and not file.is_file():
            fail(f"{file} is not a regular file")
        if file.exists() and not replace:
            fail(f"{file} exists: choose another name, or add --replace")
        with_store(settings, save)
    except OSError as error:
        fail(f"Cannot write {file}: {error.strerror}")
    print(f"Saved {file} ({file.stat().st_size:,} bytes)")
