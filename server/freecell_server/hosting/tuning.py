"""Process settings for many connections."""

import gc
import resource
import sys
from collections.abc import Sized
from contextlib import suppress

OPEN_FILES = (1_048_576, 65_536, 10_240)  # macOS refuses more than it allows without saying so

COLLECT_SECONDS = 0.2
SLEEPY_SECONDS = 10
_ROUNDS_BETWEEN_HEAP_CHECKS = 50
#: Several times what a connection with a game takes of Python's allocator.
_BLOCKS_PER_CONNECTION = 2000


def raise_open_file_limit() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in OPEN_FILES:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            if 0 <= soft < allowed:
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
            return


def favour_the_loop() -> None:
    """After each system call the loop waits for a thread that runs Python: by default, 5 ms."""
    sys.setswitchinterval(0.0005)


class GarbageCollector:
    """Looks at each object once, while it is young, so that a pause does not grow with the crowd.

    Python's own full collections walk every connection. They are not needed: reference counting
    frees connections and games, which a test sees to. The few cycles that die old are collected
    when the heap has outgrown its connections, which mostly happens after a crowd has left.
    """

    def __init__(self, connections: Sized) -> None:
        self._connections = connections
        self._rounds = 0
        gc.disable()
        gc.freeze()  # start-up leaves too little garbage to be worth a search
        self._least_blocks = sys.getallocatedblocks()

    async def collect(self) -> None:
        gc.collect()
        gc.freeze()
        self._rounds += 1
        if self._rounds % _ROUNDS_BETWEEN_HEAP_CHECKS == 0:
            blocks = sys.getallocatedblocks()
            self._least_blocks = min(self._least_blocks, blocks)
            if blocks > 2 * self._least_blocks + _BLOCKS_PER_CONNECTION * len(self._connections):
                self._collect_all()

    def _collect_all(self) -> None:
        gc.unfreeze()
        gc.collect()
        gc.freeze()
        self._least_blocks = sys.getallocatedblocks()
