"""The files that the browser gets: those under static/, and two written from Python's data."""

import json
import re
from dataclasses import asdict
from pathlib import Path

from freecell_engine import MAX_DEAL, VARIANTS
from freecell_web.routes import NOT_FOUND_MODULE, ROUTES

STATIC = Path(__file__).parent / "static"

CONTENT_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}

_WHOLE_LINE_COMMENT = re.compile(r"^[ \t]*(//.*|/\*(?:[^*]|\*(?!/))*\*/)$", re.MULTILINE)
_INDENTATION = re.compile(r"^[ \t]+", re.MULTILINE)


def read_sources() -> dict[str, bytes]:
    """Each file's content by its path below static/."""
    files = (file for file in sorted(STATIC.rglob("*")) if file.suffix in CONTENT_TYPES)
    sources = {file.relative_to(STATIC).as_posix(): _read(file) for file in files}
    sources["variants.js"] = _module(
        VARIANTS={key: asdict(variant) for key, variant in VARIANTS.items()}, MAX_DEAL=MAX_DEAL
    )
    sources["routes.js"] = _module(
        ROUTES=[{"pattern": route.pattern, "module": route.module} for route in ROUTES],
        NOT_FOUND_MODULE=NOT_FOUND_MODULE,
    )
    return sources


def slimmed(code: str) -> str:
    """Code without indentation and whole-line comments. Lines keep their numbers, for stack traces.

    Nothing is parsed, so the inner lines of a template literal are treated like any others.
    """
    code = _WHOLE_LINE_COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), code)
    return _INDENTATION.sub("", code)


def _read(file: Path) -> bytes:
    if file.suffix in (".js", ".css"):
        return slimmed(file.read_text(encoding="utf-8")).encode()
    return file.read_bytes()


def _module(**exports: object) -> bytes:
    lines = (f"export const {name} = {json.dumps(value)};\n" for name, value in exports.items())
    return "".join(lines).encode()
