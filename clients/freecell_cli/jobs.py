"""Work spread over processes and answered in order.

The standard pools are no use alone: one waits for ever for a process that was killed, and the
other cannot be stopped in the middle of a task. Here each process has a pipe of its own.
"""

import multiprocessing
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.pool import AsyncResult, ThreadPool
from queue import SimpleQueue
from typing import Any, TypeVar

_Item = TypeVar("_Item")
_Answer = TypeVar("_Answer")

#: Items handed out ahead for each job, so that a slow one leaves no other job idle.
AHEAD = 16


class JobDied(Exception):
    """A process ended before it answered."""


@contextmanager
def answers_in_order(
    work: Callable[[_Item], _Answer], items: Iterable[_Item], jobs: int
) -> Iterator[Iterator[_Answer]]:
    with ExitStack() as stack:
        if jobs > 1:
            idle: SimpleQueue[Connection] = SimpleQueue()
            for _ in range(jobs):
                idle.put(stack.enter_context(_process(work)))
            work = partial(_hand_over, idle)
        # A search does not notice Ctrl-C, so even one job runs beside the main thread, which does.
        yield _in_order(stack.enter_context(ThreadPool(jobs)), work, items, jobs * AHEAD)


def _in_order(
    pool: ThreadPool, work: Callable[[_Item], _Answer], items: Iterable[_Item], ahead: int
) -> Iterator[_Answer]:
    """Unlike `imap`, this does not queue billions of items all at once."""
    pending: deque[AsyncResult[_Answer]] = deque()
    for item in items:
        pending.append(pool.apply_async(work, (item,)))
        if len(pending) == ahead:
            yield pending.popleft().get()
    while pending:
        yield pending.popleft().get()


@contextmanager
def _process(work: Callable[[Any], object]) -> Iterator[Connection]:
    # A forked process would hold our end of its pipe, and so outlive us if we were killed.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_answer, args=(work, theirs), daemon=True)
    # It inherits this, and leaves Ctrl-C to us from its first moment.
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        with theirs:
            process.start()
    finally:
        signal.signal(signal.SIGINT, on_interrupt)
    try:
        yield ours
    finally:
        process.kill()
        process.join()


def _answer(work: Callable[[Any], object], pipe: Connection) -> None:
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        while True:
            pipe.send(work(pipe.recv()))


def _hand_over(idle: SimpleQueue[Connection], item: object) -> Any:
    pipe = idle.get()
    try:
        pipe.send(item)
        return pipe.recv()
    except (EOFError, OSError):
        raise JobDied from None
    finally:
        idle.put(pipe)
