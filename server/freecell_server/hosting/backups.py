"""Backups on a schedule.

The folder is the only record of them, so the schedule survives restarts and servers can share it.
A file's name holds its store's id, so an empty or wrong store never rotates another's backups out.
"""

import asyncio
import math
import re
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

import structlog
from prometheus_client import Metric
from prometheus_client.registry import Collector

from freecell_server.hosting.reporting import tell_owners
from freecell_server.hosting.stores import connected
from freecell_server.runtime.metrics import BACKUP_AGE
from freecell_server.runtime.problems import BACKUP_FAILED
from freecell_server.store import StoreUnavailable
from freecell_server.store.backup import BackupError
from freecell_server.store.backup.apart import back_up_apart
from freecell_server.store.embedded.folder import locked
from freecell_server.store.keys.shared import META

log = structlog.get_logger()


LOOK_SECONDS = 60
RETRY_SECONDS = 900
#: Left free, so that a backup never fills the disk on which Redis writes.
SPARE_BYTES = 100 << 20
#: How long a backup stays that was saved before a restore or a migration, or names no store.
NOT_ROTATED_SECONDS = 30 * 86_400
_NAME = re.compile(r"freecell-\d{8}-\d{6}-(\w+)\.backup")
_NOT_ROTATED = re.compile(r"(before-[\w-]+|freecell-\d{8}-\d{6})\.backup")


class Backups(Collector):
    def __init__(self, folder: Path, redis_url: str, hours: float, keep: int) -> None:
        self._folder, self._redis_url, self._keep = folder, redis_url, keep
        self._seconds = hours * 3600
        self._stopping = threading.Event()
        self._store_id: str | None = None

    @contextmanager
    def scheduled(self) -> Iterator["Backups"]:
        thread = threading.Thread(target=self._run, name="backups", daemon=True)
        thread.start()
        try:
            yield self
        finally:
            self._stopping.set()
            thread.join()

    def collect(self) -> list[Metric]:
        return [BACKUP_AGE(self._age())]

    def make_if_due(self) -> None:
        """Raises BackupError or OSError. Old backups go only once a new one has been checked."""
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with (
            suppress(BlockingIOError),
            locked(self._folder / ".lock"),
        ):  # or another server is making one
            if self._age() < self._seconds:
                return
            self._store_id = asyncio.run(self._ask_store_id())
            if self._store_id is None or self._age() < self._seconds:
                return
            for leftover in self._folder.glob(".*freecell-*.backup*"):
                leftover.unlink()
            earlier = self._saved()
            needed = SPARE_BYTES + (2 * earlier[-1].stat().st_size if earlier else 0)
            if shutil.disk_usage(self._folder).free < needed:
                raise BackupError(f"The disk of {self._folder} is nearly full")
            path = (
                self._folder / f"freecell-{datetime.now(UTC):%Y%m%d-%H%M%S}-{self._store_id}.backup"
            )
            if asyncio.run(self._write(path)):
                log.info("backup_saved", file=str(path), bytes=path.stat().st_size)
                tell_owners(self._redis_url, "backup", None)
                for old in [one for one in earlier if one != path][::-1][self._keep - 1 :]:
                    old.unlink()
                for old in self._folder.iterdir():
                    if _NOT_ROTATED.fullmatch(old.name) and _age_of(old) > NOT_ROTATED_SECONDS:
                        old.unlink()

    def _run(self) -> None:
        with suppress(BackupError):
            self._store_id = asyncio.run(self._ask_store_id())
        pause = min(LOOK_SECONDS, self._seconds)
        while not self._stopping.wait(pause):
            try:
                self.make_if_due()
                pause = min(LOOK_SECONDS, self._seconds)
            except (BackupError, OSError) as error:
                log.error("backup_failed", reason=str(error))
                problem = BACKUP_FAILED(folder=str(self._folder), cause=str(error))
                tell_owners(self._redis_url, "backup", problem)
                pause = min(RETRY_SECONDS, self._seconds)

    def _saved(self) -> list[Path]:
        """Oldest first. Files of other names are never ours to delete."""
        names = {path: _NAME.fullmatch(path.name) for path in self._folder.glob("*")}
        return sorted(path for path, name in names.items() if name and name[1] == self._store_id)

    async def _ask_store_id(self) -> str | None:
        """None until the store has been opened, and migrated."""
        try:
            async with connected(self._redis_url) as store:
                found, migrating = await store.call("HMGET", META, "id", "migrating_from")
        except StoreUnavailable as error:
            raise BackupError(str(error)) from None
        return None if migrating else found

    def _age(self) -> float:
        """Seconds since the newest backup. One that a wrong clock dated ahead does not count."""
        with suppress(OSError):  # the folder is unreadable, or another server is rotating it
            ages = [_age_of(path) for path in self._saved()]
            return max(min((age for age in ages if age > -LOOK_SECONDS), default=math.inf), 0)
        return math.inf

    async def _write(self, path: Path) -> bool:
        """Returns False if the server stopped first."""
        saving = asyncio.create_task(back_up_apart(self._redis_url, path))
        while not (await asyncio.wait([saving], timeout=0.1))[0]:
            if self._stopping.is_set():
                return False
        saving.result()
        return True


def _age_of(path: Path) -> float:
    return time.time() - path.stat().st_mtime
