"""The one clock of all processes: Redis's, followed locally so that reading it costs nothing."""

import time

from freecell_server.store import Store

#: A reading that took longer than this says too little about when it was taken.
_SLOWEST_READING_MS = 20


class Clock:
    def __init__(self) -> None:
        self._offset_ms = 0.0
        self._set = False

    def now(self) -> int:
        """Milliseconds since 1970."""
        return int(_local_ms() + self._offset_ms)

    async def follow(self, store: Store) -> None:
        asked = _local_ms()
        seconds, microseconds = await store.call("TIME")
        answered = _local_ms()
        reading = int(seconds) * 1000 + int(microseconds) / 1000
        # The true offset lies between these two, however slow the reading was.
        lowest, highest = reading - answered, reading - asked
        if not self._set or answered - asked <= _SLOWEST_READING_MS:
            self._offset_ms = (lowest + highest) / 2
        else:
            self._offset_ms = min(max(self._offset_ms, lowest), highest)
        self._set = True


def _local_ms() -> float:
    return time.monotonic() * 1000
