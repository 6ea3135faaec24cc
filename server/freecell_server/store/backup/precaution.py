"""The backup that is saved before anything replaces or rewrites the store's data."""

import asyncio
from datetime import UTC, datetime
from pathlib import Path

from freecell_server.store.backup.archive import Archive, BackupError
from freecell_server.store.backup.snapshot import back_up
from freecell_server.store.store import Store


async def save_before(event: str, store: Store, folder: Path) -> Path:
    """No server may be running."""
    path = folder / f"before-{event}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.backup"
    try:
        await asyncio.to_thread(folder.mkdir, mode=0o700, parents=True, exist_ok=True)
        await back_up(store, path, offline=True)
        Archive(path)
    except OSError as error:
        raise BackupError(
            f"A backup must be saved before the {event}, and {folder} cannot take it "
            f"({error.strerror}): name another folder in FREECELL_BACKUP_DIR"
        ) from None
    return path
