"""Real Firefox, driven by WebDriver BiDi: Playwright can drive only a build of its own."""

import asyncio
import itertools
import json
import re
import shutil
from contextlib import asynccontextmanager

from websockets.asyncio.client import connect

from tests.support.gestures import Gestures
from tests.support.waiting import eventually

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
# With no name resolution, it can reach nothing but the loopback address that it is given.
_PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "ui.prefersReducedMotion": 1,
    # The rest spare the processor: fewer processes, and no page but ours.
    "browser.newtab.preload": False,
    "browser.newtabpage.enabled": False,
    "browser.tabs.remote.separatePrivilegedContentProcess": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "extensions.webextensions.remote": False,
    "fission.autostart": False,
    "layout.frame_rate": 10,
    "toolkit.shutdown.fastShutdownStage": 3,
}


class Tab(Gestures):
    def __init__(self, socket):
        self.errors = []
        self._socket = socket
        self._ids = itertools.count(1)

    async def begin(self):
        await self.call("session.new", capabilities={})
        await self.call("session.subscribe", events=["log.entryAdded"])
        self.context = (await self.call("browsingContext.getTree"))["contexts"][0]["context"]

    async def call(self, method, **params):
        call_id = next(self._ids)
        await self._socket.send(json.dumps({"id": call_id, "method": method, "params": params}))
        while (message := json.loads(await self._socket.recv())).get("id") != call_id:
            if message["params"].get("level") == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    async def goto(self, url):
        await self.call("browsingContext.navigate", context=self.context, url=url, wait="complete")

    async def evaluate(self, function, argument=None):
        outcome = await self.call(
            "script.evaluate",
            expression=f"JSON.stringify(({function})({json.dumps(argument)}) ?? null)",
            target={"context": self.context},
            awaitPromise=False,
        )
        assert outcome["type"] == "success", outcome
        return json.loads(outcome["result"]["value"])

    async def perform(self, source):
        await self.call("input.performActions", context=self.context, actions=[source])


@asynccontextmanager
async def firefox(profile):
    """A tab of a headless Firefox whose profile is the empty folder given."""
    assert FIREFOX, "Firefox is not on PATH; `make test` installs it"
    lines = (f'user_pref("{name}", {json.dumps(it)});\n' for name, it in _PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    log = profile / "log"
    with log.open("w") as output:
        process = await asyncio.create_subprocess_exec(
            *(FIREFOX, "--headless", "--no-remote", "--profile", profile),
            *("--remote-debugging-port", "0", "about:blank"),
            stdout=output,
            stderr=output,
        )
    try:
        listening = await eventually(
            lambda: re.search(r"listening on (ws://\S+)\n", log.read_text()), "Firefox listens", 90
        )
        async with connect(f"{listening[1]}/session", proxy=None, max_size=None) as socket:
            tab = Tab(socket)
            await tab.begin()
            yield tab
    finally:
        process.terminate()
        await process.wait()
