"""A program that runs for as long as this process lives, and no longer: Redis, or Caddy."""

import os
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Sequence
from typing import Any

import structlog

from freecell_server.store.embedded.folder import SHUTDOWN_SECONDS

log = structlog.get_logger()

RESTART_PAUSE_SECONDS = 1

# Ends the program with us, even after `kill -9`. The shell starts a watcher that blocks on our
# pipe, then becomes the program. When the pipe closes, the watcher signals their process group.
_TETHER = 'exec 3<&0; (read _ <&3; kill 0) >/dev/null 2>&1 & exec "$@"'


def tethered(command: Sequence[str], **options: Any) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        ["/bin/sh", "-c", _TETHER, "freecell-companion", *command],
        stdin=subprocess.PIPE,
        start_new_session=True,  # Ctrl-C must not stop it before the server has drained
        **options,
    )


class Companion:
    def __init__(self, spawn: Callable[[], subprocess.Popen[bytes]]) -> None:
        """`spawn` starts the program by `tethered`."""
        self._spawn = spawn
        self._stopping = threading.Event()
        self._changing = threading.Lock()
        self._process = spawn()

    @property
    def has_ended(self) -> bool:
        return self._process.poll() is not None

    def keep_running(self, on_end: Callable[[int], None]) -> None:
        """From now on, start it again whenever it dies. `on_end` gets its status."""
        threading.Thread(target=self._restart, args=[on_end], daemon=True).start()

    def stop(self) -> None:
        with self._changing:
            self._stopping.set()
            self._untether()
        try:
            self._process.wait(SHUTDOWN_SECONDS)
        except subprocess.TimeoutExpired:
            os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def _restart(self, on_end: Callable[[int], None]) -> None:
        while True:
            started = time.monotonic()
            status = self._process.wait()
            if self._stopping.wait(max(0, started + RESTART_PAUSE_SECONDS - time.monotonic())):
                return
            on_end(status)
            with self._changing:
                self._untether()
                if not self._stopping.is_set():
                    try:
                        self._process = self._spawn()
                    except OSError as error:
                        log.error("restart_failed", reason=str(error))

    def _untether(self) -> None:
        assert self._process.stdin is not None
        self._process.stdin.close()
