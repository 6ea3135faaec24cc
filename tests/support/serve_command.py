"""`freecell` as an operator runs it, and a client that knows only the published messages."""

import http.client
import itertools
import json
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psutil
from websockets.sync.client import connect

FREECELL = Path(sys.executable).with_name("freecell")


def environment(**settings):
    """Ours, less the developer's own settings and any way to import from the checkout."""
    own = ("FREECELL_", "PYTHONPATH")
    return {name: it for name, it in os.environ.items() if not name.startswith(own)} | settings


def freecell(*args, **settings):
    command = [FREECELL, *map(str, args)]
    return subprocess.run(
        command, env=environment(**settings), capture_output=True, text=True, timeout=120
    )


class Serving:
    def __init__(self, process, folder):
        self.process = process
        self._log = folder / "log"
        first_line = process.stdout.readline()
        assert "ready at" in first_line, self.log()
        self.url = first_line.split()[-1]

    def log(self):
        return self._log.read_text()

    def family(self):
        return psutil.Process(self.process.pid).children(recursive=True)


@contextmanager
def serving(*args, program=FREECELL, **settings):
    """`freecell serve` on a free port, with a data folder of its own unless `args` name one."""
    with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("w") as log:
        defaults = {"FREECELL_PORT": "0", "FREECELL_DATA_DIR": folder}
        with subprocess.Popen(
            [program, "serve", *map(str, args)],
            env=environment(**defaults | settings),
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
        ) as process:
            try:
                yield Serving(process, Path(folder))
            finally:
                process.terminate()
                try:
                    process.wait(60)
                finally:
                    process.kill()


def get(url):
    """The status and the text."""
    parts = urlsplit(url)
    connection = http.client.HTTPConnection(parts.netloc, timeout=30)
    try:
        connection.request("GET", parts.path or "/")
        response = connection.getresponse()
        return response.status, response.read().decode()
    finally:
        connection.close()


class Wire:
    def __init__(self, socket, token):
        self.socket = socket
        self._ids = itertools.count(1)
        self._events = []
        self.token = self.ask("hello", **({"token": token} if token else {}))["token"]

    def ask(self, kind, **fields):
        request_id = next(self._ids)
        self.socket.send(json.dumps({"type": kind, "id": request_id, **fields}))
        while (message := json.loads(self.socket.recv(30))).get("id") != request_id:
            self._events.append(message)
        assert message["type"] != "error", message
        return message

    def event(self, kind):
        while True:
            message = self._events.pop(0) if self._events else json.loads(self.socket.recv(30))
            if message["type"] == kind:
                return message


@contextmanager
def wire(url, token=None, **options):
    address = f"ws{url.removeprefix('http')}/ws"
    with connect(address, subprotocols=["freecell.v1.json"], proxy=None, **options) as socket:
        yield Wire(socket, token)
