"""`freecell restore`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from freecell_cli.exits import refuse
from freecell_cli.operating import DataDir, RedisUrl, read_settings, with_store


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Made by `freecell backup`.")],
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Delete the data that the store holds now.")
    ] = False,
) -> None:
    """Load a backup into an empty store. A damaged file is refused before anything is written."""
    settings = read_settings(data_dir=data_dir, redis_url=redis_url)
    from freecell_server.store import backup

    try:
        archive = backup.Archive(file)
    except OSError as error:
        refuse(f"Cannot read {file}: {error.strerror}")
    except backup.BackupError as error:
        refuse(str(error))
    with_store(settings, partial(backup.restore, archive=archive, replace=replace), create=True)
    print(f"Restored {file}. Restart any server that is using this store.")
