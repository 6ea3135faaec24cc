"""Runs the embedded Redis for as long as this process lives, and no longer."""

import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

import redis
import structlog

from freecell_server.store.embedded.binary import redis_for
from freecell_server.store.embedded.companion import Companion, tethered
from freecell_server.store.embedded.folder import Folder, FolderInUse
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


def _spawn(folder: Folder, program: Path, lock: int) -> subprocess.Popen[bytes]:
    config = CONFIG | {"unixsocket": str(folder.socket)}
    flags = [word for name, value in config.items() for word in (f"--{name}", value)]
    cut_torn_tail(folder)
    with folder.log.open("ab") as output:
        return tethered(
            [str(program), *flags],
            cwd=folder.path,
            env={**os.environ, "LC_ALL": "C"},  # Redis exits if LANG's locale is not installed
            stdout=output,
            stderr=output,
            pass_fds=[lock],
        )


def _wait_until_ready(folder: Folder, server: Companion) -> None:
    """There is no time limit: a large data set takes long to load."""
    with redis.Redis.from_url(folder.url, protocol=2) as client:
        while not server.has_ended:
            with suppress(redis.RedisError):
                client.ping()
                return
            time.sleep(0.01)
    raise StoreUnavailable(
        f"The embedded Redis did not start: {folder.why_redis_ended()} (see {folder.log})"
    )


def _report_end(folder: Folder, status: int) -> None:
    reason = folder.why_redis_ended()
    log.error("embedded_redis_ended", status=status, reason=reason, log=str(folder.log))


@contextmanager
def embedded_redis(data_dir: Path) -> Iterator[str]:
    """Yields the URL of a Redis that is restarted whenever it dies. Raises StoreUnavailable."""
    with ExitStack() as stack:
        try:
            folder = Folder(data_dir)
            lock = stack.enter_context(folder.claimed())
            server = Companion(partial(_spawn, folder, redis_for(folder), lock))
        except OSError as error:
            place = error.filename or data_dir
            raise StoreUnavailable(f"Cannot use {place}: {error.strerror}") from None
        stack.callback(server.stop)
        _wait_until_ready(folder, server)
        server.keep_running(partial(_report_end, folder))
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
