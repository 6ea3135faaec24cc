"""`freecell restore`."""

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
        bool, typer.Option("--replace", help="Replace what the store holds, saving it first.")
    ] = False,
) -> None:
    """Load a backup, while no server runs. A damaged file is refused before anything is written."""
    settings = read_settings(data_dir=data_dir, redis_url=redis_url)
    from freecell_server.store import backup

    try:
        archive = backup.Archive(file)
    except OSError as error:
        refuse(f"Cannot read {file}: {error.strerror}")
    except backup.BackupError as error:
        refuse(str(error))
    folder = settings.backup_folder if replace else None
    saved = with_store(settings, lambda store: backup.restore(store, archive, folder), create=True)
    if saved:
        print(f"What was there is saved in {saved}")
    print(f"Restored {file}")
