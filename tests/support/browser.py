"""Real Chromium, with a private profile for each visitor and no tolerance for console errors."""

import asyncio
import json
import re
import shutil
from contextlib import asynccontextmanager
from functools import partial
from urllib.parse import urlsplit

from playwright.async_api import async_playwright, expect

from tests.support.client import build_client

SMALLEST = (320, 568)
PHONE = (360, 640)
PHONE_SIDEWAYS = (844, 390)
TABLET = (820, 1180)
DESKTOP = (1440, 900)
TELEVISION = (1920, 1080)

#: Resolves to loopback, but the browser treats it as any host on a LAN: not a secure context.
LAN_HOST = "freecell.test"
PATIENCE_MS = 20_000

#: JavaScript that gives the running page's connection.
CONNECTION = """(await import(document.querySelector("script[src]").src)).connection"""

#: The headless shell is the same engine without the browser's windows, at half the cost.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")

#: Chromium would load two pages of its own for each visitor's address bar, a third of a test's
#: cost. This list replaces Playwright's, so it repeats those of Playwright's that matter here.
_DISABLED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,HttpsUpgrades,PaintHolding,"
    "SpareRendererForSitePerProcess"  # started ahead for each visitor, and never used
)

_sessions = {}

expect.set_options(timeout=PATIENCE_MS)


@asynccontextmanager
async def chromium(*more_arguments, whole=False, disabled=()):
    """The Chromium on PATH, or else Playwright's own. It can reach nothing but loopback.

    Only the `whole` browser can show notifications.
    """
    build_client()
    found = next(filter(None, map(shutil.which, _PROGRAMS[whole:])), None)
    hosts = f"MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    arguments = [
        f"--host-resolver-rules={hosts}",
        "--no-proxy-server",
        f"--disable-features={','.join([_DISABLED_FEATURES, *disabled])}",
        *more_arguments,
    ]
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=found, channel="chromium" if whole else None, args=arguments
        )
        try:
            yield browser
        finally:
            await browser.close()


def on_lan(url):
    """The same address as a friend on the network would see it."""
    return url.replace(urlsplit(url).hostname, LAN_HOST, 1)


async def spare_pixels(page):
    """Fill in only a corner's pixels, until the page's size is set again.

    Layout, mouse, keys and screenshots are as before. With no graphics card, pixels are a third
    of the browser's work.
    """
    await (await _devtools(page)).send("Emulation.setVisibleSize", {"width": 16, "height": 16})


async def type_ahead(page, text):
    """Press letters and digits without waiting for the page, which ignores their release."""
    send = partial((await _devtools(page)).send, "Input.dispatchKeyEvent")
    await asyncio.gather(*(send({"type": "keyDown", "key": key, "text": key}) for key in text))


async def tap_at(page, place, seconds):
    """A tap that the screen felt at this Unix time, however late the browser hears of it."""
    send = partial((await _devtools(page)).send, "Input.dispatchTouchEvent")
    finger = {"x": place[0], "y": place[1]}
    await asyncio.gather(
        send({"type": "touchStart", "touchPoints": [finger], "timestamp": seconds}),
        send({"type": "touchEnd", "touchPoints": [], "timestamp": seconds}),
    )


async def run_script(page, source):
    """For a long one: unlike `page.evaluate`, this finds it compiled after a navigation."""
    outcome = await (await _devtools(page)).send("Runtime.evaluate", {"expression": source})
    assert "exceptionDetails" not in outcome, outcome


async def _devtools(page):
    if page not in _sessions:
        _sessions[page] = await page.context.new_cdp_session(page)
        page.on("close", _sessions.pop)
    return _sessions[page]


class Visitors:
    """Opens pages that share nothing, as different people's browsers would."""

    def __init__(self, browser, *, thrifty=False):
        """`thrifty` pages spare their pixels, and ask for reduced motion unless told otherwise."""
        self._browser = browser
        self._thrifty = thrifty
        self._contexts = []
        self._errors = []
        self._tolerated = []

    async def open(
        self, url=None, *, size=DESKTOP, theme="light", touch=False, stored=None, **options
    ):
        """A new visitor's page, whose later `goto` calls may give just a path.

        `stored` presets the site's storage, as in `{"token": token}`. Other options go to
        Playwright's `new_context`. For a second tab, use `page.context.new_page()`.
        """
        options.setdefault("service_workers", "block")  # it would hide requests from `route`
        if self._thrifty:
            options.setdefault("reduced_motion", "reduce")
        if url:
            origin = "{0.scheme}://{0.netloc}".format(urlsplit(url))
            items = [
                {"name": f"freecell.{key}", "value": json.dumps(value)}
                for key, value in (stored or {}).items()
            ]
            options["base_url"] = origin
            if items:
                options["storage_state"] = {"origins": [{"origin": origin, "localStorage": items}]}
        context = await self._browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            color_scheme=theme,
            has_touch=touch,
            is_mobile=touch,
            **options,
        )
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", self._on_console)
        context.on("weberror", lambda error: self._errors.append(error.error.stack or error.error))
        page = await context.new_page()
        if self._thrifty and not touch:  # gestures are recognised only where there are pixels
            await spare_pixels(page)
        if url:
            await page.goto(url)
        return page

    def tolerate(self, pattern):
        """Let pass the console errors that a test brings about on purpose."""
        self._tolerated.append(pattern)

    def tolerate_outage(self):
        """A cut link fails the WebSocket, and any file that happened to be on its way."""
        self.tolerate("WebSocket|Failed to load resource: net::ERR_")

    def errors(self):
        texts = map(str, self._errors)
        return [text for text in texts if not any(re.search(p, text) for p in self._tolerated)]

    async def close(self):
        for context in self._contexts:
            await context.close()

    def _on_console(self, message):
        if message.type == "error":
            self._errors.append(f"{message.text} ({message.location['url']})")


async def settled(page):
    """Wait until the page is connected and shows its content, with no part still loading."""
    await page.locator("body[data-connection=online] main h1").first.wait_for(state="attached")
    await expect(page.locator(".loading")).to_have_count(0)


async def follow(page, path):
    """Go to a path as a link does, within the document, at a third of the cost of `goto`."""
    await page.evaluate(
        """async (path) => {
            history.pushState(null, "", path);
            dispatchEvent(new Event("popstate"));
            await new Promise(requestAnimationFrame);
        }""",
        path,
    )


async def stored_token(page):
    """The token of the player that a page plays as."""
    await page.locator("body[data-connection=online]").wait_for(state="attached")
    return await kept(page, "token")


async def kept(page, key):
    """What the browser keeps under a key for the server's store, or None."""
    return await page.evaluate(
        """(key) => {
            const store = JSON.parse(localStorage["freecell.store"]);
            return JSON.parse(localStorage.getItem(`freecell@${store}.${key}`));
        }""",
        key,
    )
