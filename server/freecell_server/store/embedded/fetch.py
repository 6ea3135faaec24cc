"""Installs one conda package with what it needs: `python fetch.py CHANNEL SPEC PREFIX`."""

import asyncio
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from rattler import Gateway, VirtualPackage, install, solve


async def fetch(channel: str, spec: str, prefix: Path) -> None:
    with TemporaryDirectory(dir=prefix.parent) as downloads:
        gateway = Gateway(cache_dir=Path(downloads, "index"))
        records = await solve([channel], [spec], gateway, virtual_packages=VirtualPackage.detect())
        await install(records, prefix, Path(downloads, "packages"), show_progress=False)


if __name__ == "__main__":
    asyncio.run(fetch(sys.argv[1], sys.argv[2], Path(sys.argv[3])))
    os._exit(0)  # py-rattler's threads may still be running, and can crash a normal exit
