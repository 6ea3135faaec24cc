"""The built files, served from memory as the build compressed them."""

import re
from pathlib import PurePosixPath

from freecell_web.built import Build
from freecell_web.phrases import phrase_catalogue
from freecell_web.replies import Content, Headers, Reply

CONTENT_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".txt": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
}
_SUFFIXES = {"br": ".br", "gzip": ".gz"}
_ALIASES = {"/favicon.ico": "brand/icon-192.png", "/robots.txt": "robots.txt"}
_BRAND = re.compile(r"/static/(?:v-[0-9a-f]+/)?(brand/.+)")
_PHRASES = re.compile(r"/static/phrases/([\w-]+)\.json")


class Assets:
    """Code is served only under its release's prefix, so that no page mixes two releases."""

    def __init__(self, build: Build) -> None:
        self._prefix = build.prefix
        files = build.files
        self._contents = {
            name: Content(
                CONTENT_TYPES[suffix],
                body,
                {way: files[name + end] for way, end in _SUFFIXES.items() if name + end in files},
            )
            for name, body in files.items()
            if (suffix := PurePosixPath(name).suffix) in CONTENT_TYPES
        }

    def reply(self, path: str, asked: Headers) -> Reply | None:
        is_own = path.startswith(self._prefix)
        content = self._contents.get(path.removeprefix(self._prefix)) if is_own else None
        if content:
            return content.reply(asked, {"Cache-Control": "max-age=31536000, immutable"})
        if phrases := _PHRASES.fullmatch(path):
            content = phrase_catalogue(phrases[1])
        elif brand := _BRAND.fullmatch(path):
            content = self._contents.get(brand[1])
        elif path in _ALIASES:
            content = self._contents[_ALIASES[path]]
        if content:
            return content.checked_reply(asked)
        # Such as another release's. It is not worth a page.
        kind = CONTENT_TYPES.get(PurePosixPath(path).suffix, CONTENT_TYPES[".txt"])
        return Content(kind, b"", {}).reply({}, {}, 404) if path.startswith("/static/") else None
