"""Runs the embedded Redis for as long as this process lives, and no longer."""

import os
import signal
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import redis
import structlog

from freecell_server.store.embedded.binary import redis_for
from freecell_server.store.embedded.folder import SHUTDOWN_SECONDS, Folder, FolderInUse
from freecell_server.store.embedded.repair import cut_torn_tail
from freecell_server.store.errors import StoreUnavailable

log = structlog.get_logger()

CONFIG = {
    "port": "0",
    "unixsocketperm": "600",
    "appendonly": "yes",
    "appendfsync": "always",
    "save": "",
    "hz": "2",  # its housekeeping is most of what an empty server costs
    "loglevel": "warning",
    "shutdown-on-sigterm": "force",
}
RESTART_PAUSE_SECONDS = 1

# Makes Redis end with us, even after `kill -9`. The shell starts a watcher that blocks on our pipe,
# then becomes Redis. When the pipe closes, the watcher signals the process group that they share.
_TETHER = 'exec 3<&0; (read _ <&3; kill 0) & exec "$@"'


class _Redis:
    def __init__(self, folder: Folder, program: Path, lock: int) -> None:
        self._folder, self._program, self._lock = folder, program, lock
        self._stopping = threading.Event()
        self._changing = threading.Lock()
        self._process = self._spawn()

    def wait_until_ready(self) -> None:
        """There is no time limit: a large data set takes long to load."""
        with redis.Redis.from_url(self._folder.url, protocol=2) as client:
            while self._process.poll() is None:
                with suppress(redis.RedisError):
                    client.ping()
                    return
                time.sleep(0.01)
        raise StoreUnavailable(
            f"The embedded Redis did not start: {self._folder.why_redis_ended()} "
            f"(see {self._folder.log})"
        )

    def keep_running(self) -> None:
        while True:
            started = time.monotonic()
            status = self._process.wait()
            if self._stopping.wait(max(0, started + RESTART_PAUSE_SECONDS - time.monotonic())):
                return
            reason = self._folder.why_redis_ended()
            log.error(
                "embedded_redis_ended", status=status, reason=reason, log=str(self._folder.log)
            )
            with self._changing:
                self._untether()
                if not self._stopping.is_set():
                    try:
                        self._process = self._spawn()
                    except OSError as error:
                        log.error("embedded_redis_not_restarted", reason=str(error))

    def stop(self) -> None:
        with self._changing:
            self._stopping.set()
            self._untether()
        try:
            self._process.wait(SHUTDOWN_SECONDS)
        except subprocess.TimeoutExpired:
            os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def _untether(self) -> None:
        assert self._process.stdin is not None
        self._process.stdin.close()

    def _spawn(self) -> subprocess.Popen[bytes]:
        config = CONFIG | {"unixsocket": str(self._folder.socket)}
        flags = [word for name, value in config.items() for word in (f"--{name}", value)]
        cut_torn_tail(self._folder)
        with self._folder.log.open("ab") as output:
            return subprocess.Popen(
                ["/bin/sh", "-c", _TETHER, "freecell-redis", str(self._program), *flags],
                cwd=self._folder.path,
                env={**os.environ, "LC_ALL": "C"},  # Redis exits if LANG's locale is not installed
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                pass_fds=[self._lock],
                start_new_session=True,  # Ctrl-C must not stop it before the server has drained
            )


@contextmanager
def embedded_redis(data_dir: Path) -> Iterator[str]:
    """Yields the URL of a Redis that is restarted whenever it dies. Raises StoreUnavailable."""
    with ExitStack() as stack:
        try:
            folder = Folder(data_dir)
            lock = stack.enter_context(folder.claimed())
            server = _Redis(folder, redis_for(folder), lock)
        except OSError as error:
            place = error.filename or data_dir
            raise StoreUnavailable(f"Cannot use {place}: {error.strerror}") from None
        stack.callback(server.stop)
        server.wait_until_ready()
        threading.Thread(target=server.keep_running, name="redis", daemon=True).start()
        yield folder.url


@contextmanager
def shared_redis(data_dir: Path, create: bool = False) -> Iterator[str]:
    """For a command beside the server: the server's Redis if it runs, else one of our own."""
    folder = Folder(data_dir)
    if not create and not os.access(folder.path, os.R_OK):
        raise StoreUnavailable(
            f"There is no readable server data in {data_dir}: give --data-dir or --redis-url"
        )
    with ExitStack() as stack:
        with suppress(FolderInUse):
            stack.enter_context(embedded_redis(data_dir))
        yield folder.url
