"""`freecell backup`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from freecell_cli.exits import fail
from freecell_cli.operating import data_dir_option, read_settings, redis_url_option, with_store

if TYPE_CHECKING:
    from freecell_server.store import Store


@click.command()
@click.argument(
    "file", type=click.Path(path_type=Path, readable=False), help="The backup to write."
)
@data_dir_option
@redis_url_option
@click.option("--replace", is_flag=True, help="Overwrite FILE.")
@click.option("--offline", is_flag=True, help="For a store that cannot be copied in use.")
def backup(
    file: Path, data_dir: Path | None, redis_url: str | None, replace: bool, offline: bool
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
