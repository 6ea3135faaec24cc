"""Fetches a program from conda-forge: `python -m` of this module, with SPEC and PREFIX.

The work is done by micromamba, which comes from the same channel and is thrown away afterwards.
"""

import os
import platform
import shutil
import subprocess
import sys
import tarfile
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

import httpx
from platformdirs import user_cache_path

from freecell_server.settings import APP_NAME
from freecell_server.store.embedded.folder import locked

FETCH_SECONDS = 300
MICROMAMBA = "micromamba-2.9.0-0.tar.bz2"


def fetched(title: str, package: str, version: str) -> Path | None:
    """The program of its package's name, in this user's cache. None if it cannot be fetched."""
    home = user_cache_path(APP_NAME, ensure_exists=True)
    prefix = home / f"{title.lower()}-{version}"
    program, complete = prefix / "bin" / package, prefix / "complete"
    with locked(home / "fetch.lock", patience=FETCH_SECONDS):
        if not (complete.exists() and program.exists()):
            print(f"Fetching {title} {version} from conda-forge (once)", file=sys.stderr)
            try:
                install(f"{package}=={version}", prefix)
            except (OSError, HTTPException, tarfile.TarError, subprocess.SubprocessError):
                return None
            complete.touch()
    return program


def install(spec: str, prefix: Path) -> None:
    channel = os.environ.get("FREECELL_CONDA_CHANNEL") or "conda-forge"
    if "://" not in channel:
        channel = f"https://conda.anaconda.org/{channel}"
    shutil.rmtree(prefix, ignore_errors=True)
    with TemporaryDirectory(dir=prefix.parent) as scratch:
        micromamba = _download_micromamba(channel, Path(scratch))
        options = ["--yes", "--quiet", "--no-rc", "--always-copy", "--override-channels"]
        subprocess.run(
            [micromamba, "create", *options, "--channel", channel, "--prefix", prefix, spec],
            env={**os.environ, "HOME": scratch, "MAMBA_ROOT_PREFIX": scratch},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            check=True,
            timeout=FETCH_SECONDS,
        )


def _download_micromamba(channel: str, folder: Path) -> Path:
    system = "osx" if sys.platform == "darwin" else "linux"
    url = f"{channel.rstrip('/')}/{system}-{platform.machine().removeprefix('x86_')}/{MICROMAMBA}"
    program = folder / "micromamba"
    # httpx knows where the certificates are on every system, and urllib also reads file: mirrors.
    with (
        urlopen(url, timeout=30, context=httpx.create_ssl_context()) as download,
        tarfile.open(fileobj=download, mode="r|bz2") as package,
    ):
        for member in package:
            if member.name == "bin/micromamba" and (content := package.extractfile(member)):
                program.write_bytes(content.read())
    program.chmod(0o700)
    return program


if __name__ == "__main__":
    install(sys.argv[1], Path(sys.argv[2]))
