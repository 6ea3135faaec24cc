"""Static files, compressed once and served from memory."""

import gzip
import hashlib
import re
from pathlib import PurePosixPath

from freecell_web.replies import Reply, accepts_gzip, make_reply
from freecell_web.sources import CONTENT_TYPES

_ADDRESS = re.compile(r"/static/(?:v-[0-9a-f]+/)?(.+)")
_ALIASES = {
    "/favicon.ico": "/static/brand/icon-192.png",
    "/robots.txt": "/static/robots.txt",
}


class Assets:
    """Pages name their files under `prefix`, which changes with any file, so caches keep them.

    Under another prefix, or none, the present file is served and checked again at each use.
    """

    def __init__(self, sources: dict[str, bytes]) -> None:
        self._plain = sources
        self._gzipped = {name: gzip.compress(body, mtime=0) for name, body in sources.items()}
        self._version = hashlib.sha256(repr(sources).encode()).hexdigest()[:10]
        self.prefix = f"/static/v-{self._version}"

    def reply(
        self, path: str, accept_encoding: str | None, if_none_match: str | None
    ) -> Reply | None:
        address = _ADDRESS.fullmatch(_ALIASES.get(path, path))
        if address is None or address[1] not in self._plain:
            return None
        name = address[1]
        headers = {"Content-Type": CONTENT_TYPES[PurePosixPath(name).suffix]}
        if path.startswith(f"{self.prefix}/"):
            headers["Cache-Control"] = "max-age=31536000, immutable"
        else:
            headers |= {"Cache-Control": "no-cache", "ETag": f'W/"{self._version}"'}
            if f'"{self._version}"' in (if_none_match or ""):
                return Reply(304, [*headers.items(), ("Vary", "Accept-Encoding")], b"")
        plain, packed = self._plain[name], self._gzipped[name]
        gzipped = accepts_gzip(accept_encoding) and len(packed) < len(plain)
        return make_reply(200, headers, packed if gzipped else plain, gzipped=gzipped)
