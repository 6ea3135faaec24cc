"""Real servers on loopback: inside the test's process, or as `freecell serve` processes."""

import asyncio
import json
import os
import re
import socket
import sys
import urllib.error
import urllib.request
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from http.client import HTTPMessage
from pathlib import Path

from freecell_server.app import running
from freecell_server.arena import Arena
from freecell_server.runtime.clock import Clock
from freecell_server.settings import Settings
from freecell_server.store.keys import games, shared
from tests.support.forked import ForkedCommand
from tests.support.logged_errors import relay_error
from tests.support.waiting import eventually

FREECELL = str(Path(sys.executable).with_name("freecell"))
#: As a server's `program`: the same command, without the cost of its imports.
FORKED = object()

_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class MovableClock(Clock):
    """Runs like the real one, and can be set forward."""

    def __init__(self):
        super().__init__()
        self.shift_ms = 0
        #: Each is called when the clock has been moved.
        self.followers = set()

    def now(self):
        return super().now() + self.shift_ms

    def advance(self, ms):
        self.shift_ms += ms
        for follower in self.followers:
            follower()

    def set(self, ms):
        self.advance(ms - self.now())


@dataclass
class Page:
    status: int
    headers: HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    @property
    def json(self):
        return json.loads(self.body)


class Reachable:
    url: str

    async def get(self, path, headers=None, method="GET", body=None):
        def fetch():
            request = urllib.request.Request(self.url + path, body, headers or {}, method=method)
            try:
                response = _DIRECT.open(request, timeout=30)
            except urllib.error.HTTPError as error:
                response = error
            with response:
                return Page(response.status, response.headers, response.read())

        return await asyncio.to_thread(fetch)


@dataclass
class LocalServer(Reachable):
    url: str
    arena: Arena
    gateway: object

    @property
    def clock(self):
        return self.arena.clock

    async def settled(self, game_id):
        """Wait until a game is over and its result is on the boards."""

        async def done():
            archived = self.arena.store.call("EXISTS", games.archive(game_id))
            queued = self.arena.store.call("ZSCORE", shared.jobs(game_id[0]), f"settle:{game_id}")
            return await archived and await queued is None

        await eventually(done, f"game {game_id} is settled")


@asynccontextmanager
async def local_server(redis_url, clock=None, port=0, sleeps=False, **settings):
    """Rate limits, fair play, the stock of deals and sleep are off unless they are asked for."""
    with socket.create_server(("127.0.0.1", port)) as sock:
        port = sock.getsockname()[1]
        settings = {"rate_limits": False, "fair_play": False, "stocked_deals": 0, **settings}
        chosen = Settings(redis_url=redis_url, port=port, **settings)
        async with running(chosen, sock, clock or MovableClock()) as server:
            if not sleeps:
                server.arena.tasks.is_busy = lambda: True
            if isinstance(server.arena.clock, MovableClock):
                server.arena.tasks.spawn(_sweep_when_clock_moves(server.arena))
            yield LocalServer(f"http://127.0.0.1:{port}", server.arena, server.gateway)


async def _sweep_when_clock_moves(arena):
    """So that no test waits for the next regular sweep of the jobs."""
    moved = asyncio.Event()
    arena.clock.followers.add(moved.set)
    try:
        while await moved.wait():
            await asyncio.sleep(0.02)  # some tests move it for every action of a game
            moved.clear()
            arena.tasks.spawn(arena.jobs.sweep())
    finally:
        arena.clock.followers.remove(moved.set)


class ServerProcess(Reachable):
    """`freecell serve`, which can be killed and started again on the same port."""

    def __init__(self, program, port, arguments, environment):
        self._program = program
        self._arguments = arguments
        self._environment = environment
        self.port = port
        self.output = ""

    async def start(self):
        arguments = ["serve", "--port", str(self.port), *map(str, self._arguments)]
        environment = {**os.environ, **self._environment}
        if self._program is FORKED:
            self.process = await ForkedCommand.start(arguments, environment)
        else:
            self.process = await asyncio.create_subprocess_exec(
                self._program,
                *arguments,
                env=environment,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.STDOUT,
            )
        earlier = len(self.output)
        self._reading = asyncio.create_task(self._read())

        def address():
            assert not self._reading.done(), self.output
            return re.search(r"http://127\.0\.0\.\d+:(\d+)", self.output[earlier:])

        found = await eventually(address, "the server prints its address", seconds=60)
        self.url, self.port = found[0], int(found[1])

    async def kill(self):
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.process.wait()

    async def stop(self):
        with suppress(ProcessLookupError):
            self.process.terminate()
        try:
            await asyncio.wait_for(self.process.wait(), 20)
        finally:
            await self.kill()

    async def _read(self):
        async for line in self.process.stdout:
            self.output += line.decode()
            relay_error(line)


@asynccontextmanager
async def server_process(*arguments, program=FREECELL, port=0, **environment):
    """For example `server_process("--redis-url", redis.url, FREECELL_FAIR_PLAY="true")`."""
    lifted = {"FREECELL_RATE_LIMITS": "false", "FREECELL_FAIR_PLAY": "false"}
    lifted["FREECELL_BACKUP_HOURS"] = "0"
    server = ServerProcess(
        program, port, arguments, {**lifted, "FREECELL_STOCKED_DEALS": "0", **environment}
    )
    try:
        await server.start()
        yield server
    finally:
        await server.stop()
    assert "Traceback" not in server.output, server.output


#: For a test that is not about how the command starts.
forked_server = partial(server_process, program=FORKED)
