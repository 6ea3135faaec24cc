"""Finds a Redis program that can read our data: on PATH, or else from conda-forge."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from freecell_server.store.embedded.fetch import fetched
from freecell_server.store.embedded.folder import Folder
from freecell_server.store.errors import StoreUnavailable
from freecell_server.store.router import OLDEST_REDIS

PINNED = "8.8.0"
# Valkey forked from Redis 7.2, and wrote files in that format until its version 9.
_FORK = (7, 2)
_VALKEY_OWN_FORMAT = (9, 0)


class Version(NamedTuple):
    product: str
    number: tuple[int, int]

    @classmethod
    def parse(cls, text: str) -> "Version | None":
        """Reads the output of `--version`, and our own `str`."""
        match = re.search(r"(\d+)\.(\d+)", text)
        product = "Redis" if text.startswith("Redis") else "Valkey"
        return cls(product, (int(match[1]), int(match[2]))) if match else None

    def reads_files_of(self, writer: "Version") -> bool:
        if self.product == writer.product:
            return self.number >= writer.number
        if self.product == "Valkey":
            return writer.number <= _FORK
        return self.number >= _FORK and writer.number < _VALKEY_OWN_FORMAT

    def __str__(self) -> str:
        return f"{self.product} {self.number[0]}.{self.number[1]}"


def redis_for(folder: Folder) -> Path:
    """The program to run. The folder remembers its version, which an older one cannot follow."""
    file = folder.version_file
    written_by = Version.parse(file.read_text()) if file.exists() else None
    program, version = _find_redis(written_by)
    if version != written_by:
        file.write_text(f"{version}\n")
    return program


def _find_redis(written_by: Version | None) -> tuple[Path, Version]:
    def fits(version: Version) -> bool:
        recent = version.number[0] >= OLDEST_REDIS
        return recent and (written_by is None or version.reads_files_of(written_by))

    passed_over = None
    for found in filter(None, map(shutil.which, ("redis-server", "valkey-server"))):
        if (version := _version_of(found)) and fits(version):
            return Path(found).absolute(), version
        passed_over = passed_over or version
    needed = f"{written_by or f'Redis {OLDEST_REDIS}.0'} or later"
    pinned = Version.parse(f"Redis {PINNED}")
    if not pinned or not fits(pinned):
        raise StoreUnavailable(f"The data folder needs {needed}, which wrote it: put that on PATH")
    if program := fetched("Redis", "redis-server", PINNED):
        return program, pinned
    # The system's package may be the very one that was passed over, or too old for the data.
    if passed_over or written_by:
        advice = "put one on PATH, try again with a network (or FREECELL_CONDA_CHANNEL)"
    elif sys.platform == "darwin":
        advice = "run `brew install redis`"
    else:
        advice = "run `sudo apt install redis-server`"
    on_path = f"PATH has only {passed_over}" if passed_over else "PATH has none"
    raise StoreUnavailable(
        f"{needed} is needed, {on_path}, and the fetch failed: {advice}, or give --redis-url"
    )


def _version_of(program: str) -> Version | None:
    try:
        result = subprocess.run([program, "--version"], capture_output=True, text=True, check=True)
    except (OSError, subprocess.SubprocessError):
        return None
    return Version.parse(result.stdout)
