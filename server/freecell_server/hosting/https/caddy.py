"""Runs Caddy, from PATH or else from conda-forge, for as long as the server runs."""

import errno
import json
import os
import re
import shutil
import socket
import ssl
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import structlog

from freecell_server.hosting.https import config
from freecell_server.hosting.https.config import Front
from freecell_server.settings import StartupError
from freecell_server.store.embedded.companion import Companion, tethered
from freecell_server.store.embedded.fetch import fetched

log = structlog.get_logger()

OLDEST = (2, 6)
PINNED = "2.11.2"
CERTIFICATE_SECONDS = 120

#: Called with the reason for a failure to get a certificate, or with None after a success.
OnCertificate = Callable[[str | None], None]


@contextmanager
def serving_https(
    front: Front, folder: Path, server_port: int, acme_url: str | None, report: OnCertificate
) -> Iterator[None]:
    """Yields once HTTPS is being served, after which `report` hears of each renewal."""
    for port in (front.port, front.http_port):
        _require_free(front.host, port)
    caddy = _Caddy(front, _find_caddy(), folder / "caddy.json")
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        caddy.file.write_text(json.dumps(config.caddy_config(front, folder, server_port, acme_url)))
        companion = Companion(caddy.spawn)
    except OSError as error:
        raise StartupError(f"Cannot use {error.filename or folder}: {error.strerror}") from None
    try:
        caddy.wait_until_serving(companion)
        caddy.report = report
        report(caddy.failure)
        companion.keep_running(caddy.ended)
        yield
    finally:
        companion.stop()


class _Caddy:
    def __init__(self, front: Front, program: Path, file: Path) -> None:
        self.file = file
        self.failure: str | None = None
        self.report: OnCertificate = lambda failure: None
        self._front, self._program = front, program
        self._last_error = ""
        self._reader: threading.Thread

    def spawn(self) -> subprocess.Popen[bytes]:
        homes = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.file.parent))
        process = tethered(
            [str(self._program), "run", "--config", str(self.file)],
            env={**os.environ, **homes},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
        )
        self._reader = threading.Thread(target=self._read, args=[process.stderr], daemon=True)
        self._reader.start()
        return process

    def wait_until_serving(self, companion: Companion) -> None:
        deadline = time.monotonic() + CERTIFICATE_SECONDS
        while not self._has_certificate():
            if companion.has_ended:
                self._reader.join()
                why = config.why_not_started(self._front, self._program, self._last_error)
                raise StartupError(why)
            if self.failure or time.monotonic() > deadline:
                silent = config.why_no_certificate(self._front, "the authority does not answer")
                raise StartupError(self.failure or silent)
            time.sleep(0.1)

    def ended(self, status: int) -> None:
        log.error("caddy_ended", status=status, reason=self._last_error)

    def _has_certificate(self) -> bool:
        """The certificate is not verified, since this machine need not trust the authority."""
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
        address = (self._front.host or "127.0.0.1", self._front.port)
        with (
            suppress(OSError),
            socket.create_connection(address, timeout=2) as plain,
            context.wrap_socket(plain, server_hostname=self._front.name),
        ):
            return True
        return False

    def _read(self, output: IO[bytes]) -> None:
        """Its log is not passed on, since it has visitors' addresses and their links' codes."""
        problem = ""
        with output:
            for line in output:
                try:
                    entry = json.loads(line)
                except ValueError:
                    self._last_error = line.decode(errors="replace").strip() or self._last_error
                    continue
                said, error = entry.get("msg", ""), entry.get("error", "")
                if said == "challenge failed":
                    problem = entry.get("problem_type") or entry.get("problem", {}).get("type", "")
                elif entry.get("level") in ("error", "fatal") and "logger" not in entry:
                    self._last_error = said
                elif said == "could not get certificate from issuer":
                    self.failure = config.why_no_certificate(self._front, f"{problem} {error}")
                    problem = ""
                    self.report(self.failure)
                elif re.fullmatch("certificate (obtained|renewed) successfully", said):
                    self.failure = None
                    self.report(None)


def _require_free(host: str, port: int) -> None:
    """Caddy would share a port with another Caddy, and each would get half of the visitors."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:  # Caddy may be allowed a port that we are not
            raise StartupError(config.port_taken(port)) from None


def _find_caddy() -> Path:
    if found := shutil.which("caddy"):
        with suppress(OSError, subprocess.SubprocessError):
            said = subprocess.run([found, "version"], capture_output=True, text=True, check=True)
            if tuple(map(int, re.findall(r"\d+", said.stdout)[:2])) >= OLDEST:
                return Path(found)
    if program := fetched("Caddy", "caddy", PINNED):
        return program
    raise StartupError(
        f"--https needs Caddy {OLDEST[0]}.{OLDEST[1]} or later, and the fetch failed: "
        "put it on PATH, or try again with a network"
    )
