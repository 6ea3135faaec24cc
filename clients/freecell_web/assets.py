"""Static files and their bundles, compressed once and served from memory."""

import gzip
import hashlib
import re
from functools import cache
from pathlib import Path, PurePosixPath

from freecell_web import bundles
from freecell_web.replies import Reply, accepts_gzip, make_reply
from freecell_web.routes import PAGE_MODULES
from freecell_web.sources import CONTENT_TYPES

_ADDRESS = re.compile(r"/static/(v-[0-9a-f]+/)?(.+)")
_ALIASES = {
    "/favicon.ico": "/static/brand/icon-192.png",
    "/robots.txt": "/static/robots.txt",
}
#: A tab from before there were bundles asks for modules by name. These would not run beside its
#: own, so it gets stand-ins: a page reloads, and what shows beside a game points onward.
_STAND_INS = {
    **dict.fromkeys(PAGE_MODULES, b"export const mount = () => location.reload();"),
    "replay/replay-view.js": b"export const mountReplay = () => location.reload();",
    "leaderboards/daily-result.js": b"export const dailyResult = () => location.reload();",
    "leaderboards/outcome.js": b"export const mount = (element) => "
    b'element.append("The site has been updated. See the leaderboard for places.");',
    "friends/privacy.js": b"export const privacyChoice = () => "
    b'"The site has been updated. Reload the page to choose.";',
    "friends/questions.js": b'import { toast } from "../ui/toast.js";'
    b"export const showQuestions = ({ incoming, challenges }) => "
    b"incoming.length + challenges.length && "
    b'toast("Someone is asking for you. The site has been updated: reload to answer.");',
}
_STAND_IN = "stand-in:"


class Assets:
    """Pages name their files under `prefix`, which changes with any file, so caches keep them.

    A bundle is served under no other prefix, so that no page mixes two releases. For any other
    file the present one is served, and checked again at each use.
    """

    def __init__(self, sources: dict[str, bytes], shell: str) -> None:
        release = repr((sources, shell, Path(bundles.__file__).read_bytes()))
        self.version = hashlib.sha256(release.encode()).hexdigest()[:10]
        self.prefix = f"/static/v-{self.version}"
        self._files = sources | bundles.make_bundles(sources, PAGE_MODULES, self.prefix)
        self._files |= {_STAND_IN + name: code for name, code in _STAND_INS.items()}
        self._gzipped = cache(lambda name: gzip.compress(self._files[name], mtime=0))

    def bundle_addresses(self, *modules: str) -> list[str]:
        """The bundles that these modules need, the core first."""
        names = (bundles.FOLDER + name for name in dict.fromkeys((bundles.MAIN, *modules)))
        return [f"{self.prefix}/{name}" for name in names if name in self._files]

    def reply(
        self, path: str, accept_encoding: str | None, if_none_match: str | None
    ) -> Reply | None:
        address = _ADDRESS.fullmatch(_ALIASES.get(path, path))
        if address is None or address[2] not in self._files:
            return None
        name = address[2]
        headers = {"Content-Type": CONTENT_TYPES[PurePosixPath(name).suffix]}
        if path.startswith(f"{self.prefix}/"):
            headers["Cache-Control"] = "max-age=31536000, immutable"
        elif name.startswith(bundles.FOLDER):
            return None
        else:
            name = _STAND_IN + name if address[1] and name in _STAND_INS else name
            headers |= {"Cache-Control": "no-cache", "ETag": f'W/"{self.version}"'}
            if f'"{self.version}"' in (if_none_match or ""):
                return Reply(304, [*headers.items(), ("Vary", "Accept-Encoding")], b"")
        plain, packed = self._files[name], self._gzipped(name)
        gzipped = accepts_gzip(accept_encoding) and len(packed) < len(plain)
        return make_reply(200, headers, packed if gzipped else plain, gzipped=gzipped)
