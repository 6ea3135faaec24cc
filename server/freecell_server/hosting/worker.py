"""One process that serves games, alone or under the supervisor."""

import asyncio
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from multiprocessing.connection import Connection

import structlog
import uvloop
from prometheus_client import REGISTRY

from freecell_server.app import running
from freecell_server.hosting.logs import configure_logs
from freecell_server.hosting.supervisor import READY
from freecell_server.hosting.tuning import (
    COLLECT_SECONDS,
    SLEEPY_SECONDS,
    GarbageCollector,
    favour_the_loop,
)
from freecell_server.settings import Settings, StartupError
from freecell_server.store import StoreUnavailable

log = structlog.get_logger()


def work(
    settings: Settings,
    sock: socket.socket,
    on_ready: Callable[[], None],
    stop_signals: Iterable[signal.Signals],
    can_hurry: bool,
) -> None:
    """Serve until a signal, then drain. With `can_hurry`, a second signal cuts the drain short."""

    async def serve() -> None:
        signals: asyncio.Queue[None] = asyncio.Queue()
        async with running(settings, sock) as server:
            for number in stop_signals:
                asyncio.get_running_loop().add_signal_handler(number, signals.put_nowait, None)
            favour_the_loop()
            collector = GarbageCollector(server.gateway.connections)
            server.arena.tasks.every(COLLECT_SECONDS, collector.collect, asleep=SLEEPY_SECONDS)
            on_ready()
            await signals.get()
            log.info("draining", seconds=settings.drain_seconds)
            drain = asyncio.create_task(server.drain())
            if can_hurry:
                hurry = asyncio.create_task(signals.get())
                hurry.add_done_callback(lambda _: drain.cancel())
            with suppress(asyncio.CancelledError):
                await drain

    uvloop.run(serve())


def _answer_supervisor(channel: Connection, ready: threading.Event) -> None:
    """Answer requests for metrics. Exit at once if the supervisor dies: all state is in Redis."""
    try:
        while True:
            question = channel.recv()
            if ready.is_set():
                channel.send((question, _metrics()))
    except (EOFError, OSError):
        os._exit(1)


def _metrics() -> list[object]:
    try:
        return list(REGISTRY.collect())
    except Exception:
        log.exception("metrics_failed")
        return []


def main() -> None:
    """Under the supervisor, whose arguments are the worker's number and two file descriptors."""
    number, listener, channel_descriptor = map(int, sys.argv[1:])
    channel, ready = Connection(channel_descriptor), threading.Event()
    os.set_inheritable(channel_descriptor, False)
    os.set_inheritable(listener, False)
    settings: Settings = channel.recv()
    configure_logs(settings)
    structlog.contextvars.bind_contextvars(worker=number)
    threading.Thread(target=_answer_supervisor, args=(channel, ready), daemon=True).start()

    def report_ready() -> None:
        channel.send((READY, None))
        ready.set()

    try:
        # A service manager may signal the whole group, so a second SIGTERM means nothing here.
        work(settings, socket.socket(fileno=listener), report_ready, [signal.SIGTERM], False)
    except (StartupError, StoreUnavailable) as error:
        channel.send((READY, str(error)))
        sys.exit(1)
