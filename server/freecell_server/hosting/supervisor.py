"""Several workers on one listening socket; one that dies is replaced."""

import itertools
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import Pipe
from typing import Any

import structlog
from prometheus_client import Metric

from freecell_server.hosting.metrics import merged
from freecell_server.runtime.metrics import WORKERS_REPLACED
from freecell_server.settings import Settings, StartupError

log = structlog.get_logger()

STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT)
READY = "ready"
CHECK_SECONDS = 0.05
WATCH_SECONDS = 0.25
RESTART_PAUSE_SECONDS = 1
METRICS_SECONDS = 2
GRACE_SECONDS = 10
#: A worker collects its garbage by a rule of its own, and imports much faster with no collector.
_WORKER_PROGRAM = "import gc; gc.disable(); from freecell_server.hosting.worker import main; main()"


class _Worker:
    def __init__(self, number: int, settings: Settings, sock: socket.socket) -> None:
        self.started = time.monotonic()
        self.channel, theirs = Pipe()
        shared = (sock.fileno(), theirs.fileno())
        program = [sys.executable, "-P", "-c", _WORKER_PROGRAM]
        with theirs:
            self.process = subprocess.Popen(
                [*program, *map(str, (number, *shared))],
                stdin=subprocess.DEVNULL,
                pass_fds=shared,
                process_group=0,  # Ctrl-C is for the supervisor, which passes it on
            )
            self.channel.send(settings)

    def answer_to(self, question: object, seconds: float) -> Any:
        """Skips the late answers to earlier questions. Raises EOFError or OSError."""
        while self.channel.poll(seconds):
            asked, answer = self.channel.recv()
            if asked == question:
                return answer
        raise TimeoutError


class Supervisor:
    def __init__(self, settings: Settings, sock: socket.socket) -> None:
        self._settings, self._sock = settings, sock
        self._workers: list[_Worker] = []
        self._channels = threading.Lock()
        self._questions = itertools.count()
        self._serving = False
        self._signals = 0
        self._replaced = 0

    def run(self, on_ready: Callable[[], None]) -> None:
        for number in STOP_SIGNALS:
            signal.signal(number, self._signalled)
        try:
            for index in range(self._settings.workers):
                self._workers.append(_Worker(index, self._settings, self._sock))
            if all(map(self._came_up, self._workers)):
                self._serving = True
                on_ready()
            while not self._signals:
                self._replace_the_dead()
                time.sleep(WATCH_SECONDS)
        finally:
            self._stop()

    def collect(self) -> list[Metric]:
        """Called by the metrics server. A worker that does not answer in time is left out."""
        by_worker = {}
        with self._channels:
            question = next(self._questions)
            for index, worker in enumerate(self._workers if self._serving else []):
                with suppress(EOFError, OSError):
                    worker.channel.send(question)
                    by_worker[index] = worker.answer_to(question, METRICS_SECONDS)
        return [*merged(by_worker), WORKERS_REPLACED(self._replaced)]

    def _signalled(self, *details: object) -> None:
        self._signals += 1

    def _came_up(self, worker: _Worker) -> bool:
        while not self._signals:
            try:
                failure = worker.answer_to(READY, CHECK_SECONDS)
            except TimeoutError:
                continue
            except (EOFError, OSError):
                failure = "A worker ended while it was starting"
            if failure:
                raise StartupError(failure)
            return True
        return False

    def _replace_the_dead(self) -> None:
        for index, worker in enumerate(self._workers):
            rested = time.monotonic() - worker.started > RESTART_PAUSE_SECONDS
            if rested and (status := worker.process.poll()) is not None:
                with self._channels:
                    reason = None
                    with suppress(EOFError, OSError):
                        reason = worker.answer_to(READY, 0)
                    log.error("worker_ended", worker=index, status=status, reason=reason)
                    worker.channel.close()
                    self._workers[index] = _Worker(index, self._settings, self._sock)
                    self._replaced += 1

    def _stop(self) -> None:
        self._sock.close()
        processes = [worker.process for worker in self._workers]
        for process in processes:
            process.terminate()
        deadline = time.monotonic() + self._settings.drain_seconds + GRACE_SECONDS
        while any(process.poll() is None for process in processes):
            if self._signals > 1 or time.monotonic() > deadline:
                break
            time.sleep(CHECK_SECONDS)
        for process in processes:
            process.kill()
            process.wait()
