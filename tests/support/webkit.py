"""Real WebKit, Safari's engine, as WebKitGTK's driver runs it on a virtual screen."""

import asyncio
import json
import os
import socket
from contextlib import AsyncExitStack, asynccontextmanager
from http.client import HTTPConnection

from tests.support.gestures import Gestures
from tests.support.tools import require
from tests.support.waiting import eventually

_PATIENCE_SECONDS = 90


class Tab(Gestures):
    def __init__(self, port):
        self._port = port
        self._session = "/session"

    async def is_ready(self):
        try:
            return (await asyncio.to_thread(self._send, "GET", "/status", None))["ready"]
        except ConnectionError:
            return False

    async def begin(self):
        self._session += "/" + (await self._call("", capabilities={}))["sessionId"]
        # Every pixel is drawn in software, so a small window is a quick one.
        await self._call("/window/rect", width=450, height=650)

    async def end(self):
        await asyncio.to_thread(self._send, "DELETE", self._session, None)

    async def goto(self, url):
        await self._call("/url", url=url)

    async def evaluate(self, function, argument=None):
        script = f"return ({function})(arguments[0])"
        return await self._call("/execute/sync", script=script, args=[argument])

    async def perform(self, source):
        await self._call("/actions", actions=[source])

    async def _call(self, path, **fields):
        return await asyncio.to_thread(self._send, "POST", self._session + path, json.dumps(fields))

    def _send(self, method, path, body):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=_PATIENCE_SECONDS)
        try:
            connection.request(method, path, body, {"Content-Type": "application/json"})
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        assert response.status == 200, value
        return value


@asynccontextmanager
async def _running(*command, **options):
    process = await asyncio.create_subprocess_exec(*command, **options)
    try:
        yield process
    finally:
        process.terminate()
        await process.wait()


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@asynccontextmanager
async def webkit(home):
    """A tab of a WebKit that keeps its files in the empty folder given."""
    require("Xvfb", "WebKitWebDriver")
    (home / "gtk-3.0").mkdir()
    # WebKit takes this for a wish for reduced motion.
    (home / "gtk-3.0" / "settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
    async with AsyncExitStack() as stack:
        log = stack.enter_context((home / "log").open("w"))
        xvfb = ("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp")
        screen = await stack.enter_async_context(
            _running(*xvfb, stdout=asyncio.subprocess.PIPE, stderr=log)
        )
        # Nothing else is inherited, so no proxy or desktop session is used.
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "XDG_CONFIG_HOME": str(home),
            "DISPLAY": f":{int(await screen.stdout.readline())}",
            "NO_AT_BRIDGE": "1",
            # Without a graphics card, compositing costs several times as much as drawing.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        port = _free_port()
        await stack.enter_async_context(
            _running("WebKitWebDriver", f"--port={port}", env=environment, stdout=log, stderr=log)
        )
        tab = Tab(port)
        await eventually(tab.is_ready, "WebKit's driver listens", _PATIENCE_SECONDS)
        await tab.begin()
        stack.push_async_callback(tab.end)
        yield tab
