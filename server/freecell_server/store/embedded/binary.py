"""Finds a Redis program that can read our data: on PATH, or else from conda-forge."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from platformdirs import user_cache_path

from freecell_server.settings import APP_NAME
from freecell_server.store.embedded.locks import locked
from freecell_server.store.embedded.version import Version
from freecell_server.store.errors import StoreUnavailable
from freecell_server.store.router import OLDEST_REDIS

PINNED = "8.8.0"
FETCH_SECONDS = 300


def find_redis(written_by: Version | None) -> tuple[Path, Version]:
    def fits(version: Version) -> bool:
        recent = version.number[0] >= OLDEST_REDIS
        return recent and (written_by is None or version.reads_files_of(written_by))

    for found in filter(None, map(shutil.which, ("redis-server", "valkey-server"))):
        if (version := _version_of(found)) and fits(version):
            return Path(found).absolute(), version
    needed = f"{written_by or f'Redis {OLDEST_REDIS}.0'} or later"
    pinned = Version.parse(f"Redis {PINNED}")
    if not pinned or not fits(pinned):
        raise StoreUnavailable(f"The data folder needs {needed}, which wrote it: put that on PATH")
    return _fetched(needed), pinned


def _version_of(program: str) -> Version | None:
    try:
        result = subprocess.run([program, "--version"], capture_output=True, text=True, check=True)
    except (OSError, subprocess.SubprocessError):
        return None
    return Version.parse(result.stdout)


def _fetched(needed: str) -> Path:
    home = user_cache_path(APP_NAME, ensure_exists=True)
    prefix = home / f"redis-{PINNED}"
    program, complete = prefix / "bin" / "redis-server", prefix / "complete"
    with locked(home / "fetch.lock", patience=FETCH_SECONDS):
        if not (complete.exists() and program.exists()):
            print(f"Fetching Redis {PINNED} from conda-forge into {prefix} (once)", file=sys.stderr)
            shutil.rmtree(prefix, ignore_errors=True)
            if not _fetch(prefix):
                install = "brew install redis"
                if sys.platform != "darwin":
                    install = "sudo apt install redis-server"
                raise StoreUnavailable(
                    f"{needed} is not on PATH and could not be fetched: "
                    f"run `{install}`, or give --redis-url"
                )
            complete.touch()
    return program


def _fetch(prefix: Path) -> bool:
    """In a process of its own, so that the server does not keep py-rattler's threads and memory."""
    channel = os.environ.get("FREECELL_CONDA_CHANNEL") or "conda-forge"
    script = Path(__file__).with_name("fetch.py")
    command = [sys.executable, "-P", str(script), channel, f"redis-server=={PINNED}", str(prefix)]
    try:
        subprocess.run(command, capture_output=True, check=True, timeout=FETCH_SECONDS)
    except subprocess.SubprocessError:
        return False
    return True
