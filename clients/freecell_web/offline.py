"""The service worker, with what it keeps of this release."""

import json

from freecell_web.assets import Assets
from freecell_web.routes import ROUTES, page_module

#: Pages that open from the cache at once. The browser looks for a new release meanwhile.
_INSTANT = ("/", "/daily", "/play", "/deal", "/deal/:deal")
#: What else a game needs from its deal to its result.
MODULES = (
    "play/game-page.js",
    "table/courts.js",
    "play/sounds.js",
    "play/outlook.js",
    "friends/audience.js",
    "friends/notices.js",
    "ghosts/ghost-strip.js",
    "leaderboards/outcome.js",
)
_FILES = ("ui/tokens.css", "brand/icon.svg", "brand/young-serif.woff2")


def service_worker(source: bytes, assets: Assets, site_name: str) -> bytes:
    """The site's name is in the shell that it keeps, so a new name makes a new worker."""
    bundles = assets.bundle_addresses(*map(page_module, _INSTANT), *MODULES)
    release = {
        "prefix": assets.prefix,
        "cache": f"{site_name} {assets.version}",
        "files": [*bundles, *(f"{assets.prefix}/{name}" for name in _FILES)],
        "pages": [route.pattern for route in ROUTES],
        "instant": [route.pattern for route in ROUTES if route.path in _INSTANT],
    }
    return source.replace(b'JSON.parse("$release")', json.dumps(release).encode())
