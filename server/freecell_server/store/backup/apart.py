"""Making a backup in a process of its own, so that play is not slowed."""

import asyncio
import os
import sys
from pathlib import Path

from freecell_server.store import Store, StoreUnavailable
from freecell_server.store.backup import Archive, BackupError, back_up, require_complete


async def back_up_apart(redis_url: str, path: Path) -> None:
    """The file appears once it has been checked. Raises `BackupError`."""
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", __name__, str(path)),
        env={**os.environ, "FREECELL_REDIS_URL": redis_url},  # arguments show in `ps`
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.PIPE,
        start_new_session=True,  # out of Ctrl-C's way
    )
    try:
        _, complaint = await child.communicate()
    finally:
        if child.returncode is None:
            child.kill()
    if child.returncode:
        raise BackupError(complaint.decode().strip() or f"Status {child.returncode}")


async def _save(path: Path) -> None:
    unchecked = path.with_name(f".{path.name}")
    store = await Store.connect(os.environ["FREECELL_REDIS_URL"])
    try:
        await require_complete(store)
        await back_up(store, unchecked)
    finally:
        await store.close()
    Archive(unchecked)
    unchecked.replace(path)


if __name__ == "__main__":
    try:
        asyncio.run(_save(Path(sys.argv[1])))
    except (BackupError, StoreUnavailable, OSError) as failure:
        sys.exit(str(failure))
