"""The embedded Redis's files, inside the data folder."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from freecell_server.store.embedded.locks import locked
from freecell_server.store.embedded.version import Version
from freecell_server.store.errors import StoreUnavailable

LONGEST_SOCKET_PATH = 100
SHUTDOWN_SECONDS = 20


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
        self._version = self.path / "version"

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
            if self.socket.parent != self.path:
                stack.enter_context(_private_folder(self.socket.parent))
            yield lock

    def written_by(self) -> Version | None:
        return Version.parse(self._version.read_text()) if self._version.exists() else None

    def remember(self, version: Version) -> None:
        if version != self.written_by():
            self._version.write_text(f"{version}\n")

    def last_log_line(self) -> str:
        lines = self.log.read_text(errors="replace").strip().splitlines()
        return lines[-1] if lines else "it gave no reason"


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
