from hashlib import sha1
from pathlib import Path


class Script:
    """A Lua file that Redis runs atomically. Any further files are shared code, put before it."""

    def __init__(self, path: Path, *shared: Path) -> None:
        self.source = b"\n".join(file.read_bytes() for file in (*shared, path))
        self.sha = sha1(self.source, usedforsecurity=False).hexdigest().encode()
