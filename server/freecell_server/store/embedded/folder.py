"""The embedded Redis's files, inside the data folder."""

import fcntl
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from freecell_server.store.errors import StoreUnavailable

LONGEST_SOCKET_PATH = 100
SHUTDOWN_SECONDS = 20
FULL_DISK_BYTES = 1 << 20


class FolderInUse(StoreUnavailable):
    """Another process runs the embedded Redis of this data folder."""


class Folder:
    def __init__(self, data_dir: Path) -> None:
        self.data_dir = data_dir
        self.path = data_dir.resolve() / "redis"
        self.log = self.path / "redis.log"
        self.socket = self.path / "redis.sock"
        if len(bytes(self.socket)) > LONGEST_SOCKET_PATH:
            # Not TMPDIR: it can be long too, and differ between the server and a backup.
            name = sha256(bytes(self.path)).hexdigest()[:16]
            self.socket = Path("/tmp", f"freecell-{name}", "redis.sock")
        self.url = f"unix://{quote(str(self.socket))}"
        self.version_file = self.path / "version"

    @contextmanager
    def claimed(self) -> Iterator[int]:
        """Yields a lock for Redis to inherit, which keeps the next one out until it has ended."""
        with ExitStack() as stack:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            try:
                stack.enter_context(locked(self.path / "owner.lock"))
                lock = stack.enter_context(locked(self.path / "redis.lock", SHUTDOWN_SECONDS))
            except BlockingIOError:
                raise FolderInUse(
                    f"The data folder {self.data_dir} is in use by another server: "
                    "stop that one, or choose another with --data-dir"
                ) from None
            if os.geteuid() == 0 != self.path.stat().st_uid:
                raise StoreUnavailable(
                    f"{self.data_dir} belongs to another user, who could not open files that root "
                    "had written: run this as that user, with `sudo -u`"
                )
            if self.socket.parent != self.path:
                stack.enter_context(_private_folder(self.socket.parent))
            yield lock

    def why_redis_ended(self) -> str:
        """The last line of its log. A full disk keeps it from writing one, so that goes first."""
        with suppress(OSError), self.log.open("rb") as file:
            if shutil.disk_usage(self.path).free < FULL_DISK_BYTES:
                return "the disk is full"
            file.seek(max(file.seek(0, os.SEEK_END) - 4096, 0))
            if lines := file.read().decode(errors="replace").strip().splitlines():
                return lines[-1]
        return "it gave no reason"


@contextmanager
def _private_folder(path: Path) -> Iterator[None]:
    path.mkdir(mode=0o700, exist_ok=True)
    status = path.lstat()
    if status.st_uid != os.geteuid() or status.st_mode & 0o077:
        raise StoreUnavailable(f"{path} is not private to this user: remove it")
    try:
        yield
    finally:
        for leftover in path.iterdir():
            leftover.unlink()
        path.rmdir()


@contextmanager
def locked(path: Path, patience: float = 0) -> Iterator[int]:
    """Hold a file's lock, or raise BlockingIOError.

    Yields the descriptor: a child that inherits it holds the lock for as long as it lives.
    """
    deadline = time.monotonic() + patience
    with path.open("a") as file:
        while True:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            except BlockingIOError:
                if time.monotonic() >= deadline:
                    raise
                time.sleep(0.02)
        yield file.fileno()
