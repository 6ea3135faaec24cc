"""When the server was last out of reach, so that nobody is blamed for being away meanwhile."""

import time
from collections.abc import Callable

from freecell_server.runtime.clock import Clock
from freecell_server.store import Store, Subscription
from freecell_server.store.keys.shared import OUTAGE_ENDED, SERVERS

_SHORTEST_SLEEP_MS = 3000


class Outages:
    """One ends when a server process starts, gets Redis back, or wakes with its machine."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock
        #: Each is called when an outage ends for this process.
        self.listeners: list[Callable[[], None]] = []
        self._ended_ms = 0
        self._is_stopping = False
        self._slept_ms = self._time_asleep_ms()
        self._subscription: Subscription | None = None

    async def start(self) -> None:
        """For a process that serves."""
        self._subscription = self._store.subscribe(SERVERS, self._hear)
        await self._subscription.ready()
        self._end_one()

    def begin(self) -> None:
        """This process is sending its clients away, so for it the outage has begun."""
        self._is_stopping = True

    async def ended_ms(self) -> int:
        """When the last one ended. Count a player's absence from no earlier than this."""
        if self._is_stopping:
            return self._clock.now()
        if self._subscription:
            await self._subscription.ready()  # it may be about to tell of one
            slept_ms, self._slept_ms = self._slept_ms, self._time_asleep_ms()
            if self._slept_ms - slept_ms >= _SHORTEST_SLEEP_MS:
                self._end_one()
        stored = await self._store.call("GET", OUTAGE_ENDED)
        return max(self._ended_ms, int(stored or 0))

    def _hear(self, message: bytes | None) -> None:
        if message is None:
            self._end_one()

    def _end_one(self) -> None:
        self._ended_ms = self._clock.now()
        self._store.call("SET", OUTAGE_ENDED, self._ended_ms)
        for listener in self.listeners:
            listener()

    def _time_asleep_ms(self) -> float:
        """Of the two clocks, only the steady one runs on while the machine sleeps."""
        return self._clock.steady_ms() - time.monotonic() * 1000
