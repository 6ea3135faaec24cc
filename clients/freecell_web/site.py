"""Every page is one shell, given its own title, link preview and files to preload."""

import base64
import hashlib
import html
import json
import re
from functools import lru_cache
from pathlib import Path
from string import Template
from typing import NamedTuple

from freecell_web.assets import CONTENT_TYPES, Assets
from freecell_web.built import read_build
from freecell_web.replies import Content, Headers, Reply
from freecell_words import ENGLISH, LANGUAGES, Language, Phrase, Text, closest_language

MANIFEST = "/static/brand/manifest.webmanifest"
_NAME = "FreeCell Arena"
_FELT = "#0f3227"

_DESCRIPTION = Phrase(
    "site.description", "One FreeCell deal a day for everyone, live races and leaderboards."
)
_NEEDS_SCRIPT = Phrase("site.needs_script", "{site} needs JavaScript to deal the cards.")
_DAILY = Phrase("site.shortcut.daily", "Today's deal")
_RANDOM = Phrase("site.shortcut.random", "Random deal")


class Preview(NamedTuple):
    """What a shared link shows. A `Text` is put in the reader's language; a string is a name."""

    #: None is the site's name.
    title: Text | str | None = None
    description: Text | str = _DESCRIPTION()


def reader_language(asked: Headers, chosen: str | None = None) -> Language:
    """The language that an address chooses, or else the first of the browser's that we speak."""
    offers = asked.get("accept-language", "")[:200].split(",")
    return closest_language([chosen or "", *(offer.partition(";")[0] for offer in offers)])


class Site:
    """The browser client, read once. Paths come as sent, without their query."""

    def __init__(self) -> None:
        self._build = read_build()
        self._assets = Assets(self._build)
        shell = Path(__file__).with_name("shell.html").read_text(encoding="utf-8")
        self._shell = Template(shell)
        self._headers = {
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding, Accept-Language",
            "Content-Security-Policy": _content_security_policy(shell),
            "Referrer-Policy": "same-origin",
            "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
        }
        self._worker = lru_cache(1)(self._write_worker)

    def is_page(self, path: str) -> bool:
        return self._build.route(path) is not None

    def asset(self, path: str, asked: Headers) -> Reply | None:
        """A static file, or None if the path names none."""
        return self._assets.reply(path, asked)

    def service_worker(self, site_name: str, asked: Headers) -> Reply:
        return self._worker(site_name).checked_reply(asked)

    def page(
        self,
        path: str,
        preview: Preview,
        origin: str,
        asked: Headers,
        *,
        query: str = "",
        language: Language = ENGLISH,
        site_name: str = _NAME,
    ) -> Reply:
        """The shell for a path. Where there is no such page, it shows the site's own 404."""
        route = self._build.route(path)
        texts: dict[str, Text | str] = {
            "title": preview.title or site_name,
            "description": preview.description,
            "needs_script": _NEEDS_SCRIPT(site=site_name),
            "site_name": site_name,
            "origin": origin,
            "path": f"{path}?{query}" if query else path,
            "language": language,
            "direction": "rtl" if language == "ar" else "ltr",
        }
        body = self._shell.substitute(
            {
                name: html.escape(text.render(language) if isinstance(text, Text) else text)
                for name, text in texts.items()
            },
            static=self._build.prefix,
            files=self._tags(route.files if route else self._build.core),
        )
        content = Content("text/html; charset=utf-8", body.encode(errors="replace"))
        return content.reply(asked, self._headers, 200 if route else 404)

    def manifest(self, site_name: str, language: Language) -> Reply:
        """What a phone calls the site once it is installed."""
        headers = {"Cache-Control": "no-cache", "Vary": "Accept-Language"}
        return _manifest(site_name, language).reply({}, headers)

    def _tags(self, files: list[str]) -> str:
        prefix = self._build.prefix
        # A sheet of the core comes first, so that a page's own wins.
        sheets = dict.fromkeys(one for one in [*self._build.core, *files] if one.endswith(".css"))
        return "\n".join(
            [
                *(f'<link rel="stylesheet" href="{prefix}{name}">' for name in sheets),
                f'<script type="module" src="{prefix}main.js"></script>',
                *(
                    f'<link rel="modulepreload" href="{prefix}{name}">'
                    for name in files
                    if name.endswith(".js") and name != "main.js"
                ),
            ]
        )

    def _write_worker(self, site_name: str) -> Content:
        """The site's name is in the shell that it keeps, so a new name makes a new worker."""
        build = self._build
        release = {
            "prefix": build.prefix,
            "cache": f"{site_name} {build.prefix}",
            "files": [build.prefix + name for name in build.offline],
            "pages": [route.pattern for route in build.routes],
            "instant": [route.pattern for route in build.routes if route.instant],
        }
        head = f"const RELEASE = {json.dumps(release)};\n".encode()
        return Content(CONTENT_TYPES[".js"], head + build.files["service-worker.js"])


@lru_cache(len(LANGUAGES))
def _manifest(site_name: str, language: Language) -> Content:
    icon = {"src": "icon-512.png", "sizes": "512x512", "type": "image/png"}
    manifest = {
        "id": "/",
        "lang": language,
        "name": site_name,
        "short_name": "FreeCell" if site_name == _NAME else site_name,
        "description": _DESCRIPTION().render(language),
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": _FELT,
        "theme_color": _FELT,
        "icons": [
            icon | {"src": "icon-192.png", "sizes": "192x192"},
            icon,
            icon | {"purpose": "maskable"},
        ],
        "shortcuts": [
            {"name": _DAILY().render(language), "url": "/daily"},
            {"name": _RANDOM().render(language), "url": "/deal"},
        ],
    }
    return Content("application/manifest+json", json.dumps(manifest).encode(), {})


def _content_security_policy(shell: str) -> str:
    (inline_script,) = re.findall("<script>(.*)</script>", shell)
    digest = base64.b64encode(hashlib.sha256(inline_script.encode()).digest()).decode()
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
