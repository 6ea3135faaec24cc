"""What the client's build left in `built/`: its files, and which of them each page needs."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

BUILT = Path(__file__).with_name("built")


@dataclass(frozen=True)
class Route:
    #: A `:name` stands for one part of the path.
    path: str
    #: Whether it opens from the service worker's cache at once.
    instant: bool
    files: list[str]

    @property
    def pattern(self) -> str:
        """The path as a regular expression, in Python or JavaScript."""
        return "^" + re.sub(r":\w+", "[^/]+", self.path.rstrip("/")) + "/?$"

    def matches(self, path: str) -> bool:
        return re.fullmatch(self.pattern, path) is not None


@dataclass(frozen=True)
class Build:
    #: The address that its files are under, which changes with any of them.
    prefix: str
    routes: list[Route]
    #: The files that every page needs, and those that the service worker keeps.
    core: list[str]
    offline: list[str]
    #: By name. A file's compressed forms have `.br` or `.gz` after its name.
    files: dict[str, bytes]

    def route(self, path: str) -> Route | None:
        return next((route for route in self.routes if route.matches(path)), None)


def read_build() -> Build:
    if not (BUILT / "site.json").exists():
        raise FileNotFoundError(f"The browser client is not built in {BUILT}. Run `make client`")
    found = (file for file in BUILT.rglob("*") if file.is_file())
    files = {file.relative_to(BUILT).as_posix(): file.read_bytes() for file in found}
    site = json.loads(files.pop("site.json"))
    routes = [Route(**page) for page in site["pages"]]
    return Build(site["prefix"], routes, site["core"], site["offline"], files)
