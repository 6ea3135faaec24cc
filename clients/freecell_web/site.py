"""Every page is one shell, given its own title, link preview and files to preload."""

import base64
import gzip
import hashlib
import html
import json
import re
from string import Template
from typing import NamedTuple

from freecell_web.assets import Assets
from freecell_web.offline import service_worker
from freecell_web.replies import Reply, accepts_gzip, make_reply
from freecell_web.routes import NOT_FOUND_MODULE, page_module
from freecell_web.sources import CONTENT_TYPES, STATIC, read_sources

MANIFEST = "/static/brand/manifest.webmanifest"


class Preview(NamedTuple):
    """What a shared link shows, as plain text."""

    #: None is the site's name.
    title: str | None = None
    description: str = "One FreeCell deal a day for everyone, live races and leaderboards."


class Site:
    """The browser client, read and compressed once. Paths come as sent, without their query."""

    def __init__(self) -> None:
        sources = read_sources()
        shell = (STATIC / "index.html").read_text(encoding="utf-8")
        self._assets = Assets(sources, shell)
        self._worker = sources["service-worker.js"]
        self._shell = Template(shell)
        self._headers = {
            "Content-Type": "text/html; charset=utf-8",
            "Cache-Control": "no-cache",
            "Content-Security-Policy": _content_security_policy(shell),
            "Referrer-Policy": "same-origin",
            "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
        }

    def is_page(self, path: str) -> bool:
        return page_module(path) != NOT_FOUND_MODULE

    def asset(
        self, path: str, accept_encoding: str | None = None, if_none_match: str | None = None
    ) -> Reply | None:
        """A static file, or None if the path names none."""
        return self._assets.reply(path, accept_encoding, if_none_match)

    def service_worker(self, site_name: str, accept_encoding: str | None = None) -> Reply:
        headers = {"Content-Type": CONTENT_TYPES[".js"], "Cache-Control": "no-cache"}
        body = service_worker(self._worker, self._assets, site_name)
        return _packed_reply(200, headers, body, accept_encoding)

    def page(
        self,
        path: str,
        preview: Preview,
        origin: str,
        accept_encoding: str | None = None,
        status: int = 200,
        site_name: str = "FreeCell Arena",
    ) -> Reply:
        """The shell for a path. Where there is no such page, it shows the site's own 404."""
        texts = {**preview._asdict(), "origin": origin, "path": path}
        texts |= {"site_name": site_name, "title": preview.title or site_name}
        body = self._shell.substitute(
            {name: html.escape(text) for name, text in texts.items()},
            static=self._assets.prefix,
            preloads=self._preloads(page_module(path)),
        ).encode(errors="replace")
        return _packed_reply(status, self._headers, body, accept_encoding)

    def manifest(self, site_name: str) -> Reply:
        """What a phone calls the site once it is installed."""
        plain = self.asset(MANIFEST)
        assert plain
        manifest = json.loads(plain.body)
        if site_name != manifest["name"]:
            manifest |= {"name": site_name, "short_name": site_name}
        headers = {"Content-Type": dict(plain.headers)["Content-Type"], "Cache-Control": "no-cache"}
        return make_reply(200, headers, json.dumps(manifest).encode(), gzipped=False)

    def _preloads(self, module: str) -> str:
        addresses = self._assets.bundle_addresses(module)
        return "\n".join(f'<link rel="modulepreload" href="{one}">' for one in addresses)


def _packed_reply(
    status: int, headers: dict[str, str], body: bytes, accept_encoding: str | None
) -> Reply:
    gzipped = accepts_gzip(accept_encoding)
    body = gzip.compress(body, compresslevel=6) if gzipped else body
    return make_reply(status, headers, body, gzipped=gzipped)


def _content_security_policy(shell: str) -> str:
    (theme_script,) = re.findall("<script>(.*)</script>", shell)
    digest = base64.b64encode(hashlib.sha256(theme_script.encode()).digest()).decode()
    return "; ".join(
        [
            "default-src 'self'",
            f"script-src 'self' 'sha256-{digest}'",
            "img-src 'self' data:",
            "object-src 'none'",
            "base-uri 'none'",
            "form-action 'self'",
            "frame-ancestors 'none'",
            "require-trusted-types-for 'script'",
        ]
    )
