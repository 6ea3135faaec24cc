"""`freecell restore`."""

from pathlib import Path

import click

from freecell_cli.exits import refuse
from freecell_cli.operating import data_dir_option, read_settings, redis_url_option, with_store


@click.command()
@click.argument(
    "file", type=click.Path(path_type=Path, readable=False), help="Made by `freecell backup`."
)
@data_dir_option
@redis_url_option
@click.option("--replace", is_flag=True, help="Replace what the store holds, saving it first.")
def restore(file: Path, data_dir: Path | None, redis_url: str | None, replace: bool) -> None:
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
