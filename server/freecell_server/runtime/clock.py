"""The one clock of all processes: Redis's, without its steps. Reading it costs nothing.

Each process counts time by its machine's steady clock, and compares that with Redis's every few
seconds. When Redis's clock has been stepped, a correction is stored that cancels the step for all
processes. A step back stays cancelled, since following it would shorten games. A step forward is
followed once it has lasted, since a machine that was paused makes a true one.
"""

import subprocess
import sys
import time
from functools import cache
from pathlib import Path

import structlog
from pydantic import BaseModel, ConfigDict

from freecell_server.runtime import metrics
from freecell_server.store import Script, Store
from freecell_server.store.keys.shared import CLOCK
from freecell_server.store.keys.tags import MINUTE_MS, SECOND_MS
from freecell_server.store.replies import paired

log = structlog.get_logger()

NOTE_TIME = Script(Path(__file__).with_name("note_time.lua"))

#: Longer than NTP takes to put a wrong clock right.
FOLLOW_FORWARD_AFTER_MS = 20 * MINUTE_MS
#: Less than this is drift between two clocks, and more is a step.
_SMALLEST_STEP_MS = 100
#: A process may have shown times this much later than the last one that it stored.
_UNSTORED_MS = 5 * SECOND_MS
#: A reading with a larger error says too little to improve on an earlier one.
_GOOD_READING_MS = 10


class _Shared(BaseModel):
    """The fields of `CLOCK`."""

    model_config = ConfigDict(extra="allow")

    #: What is added to Redis's time.
    correction_ms: int = 0
    corrected_ms: int = 0
    #: The latest time that any process has stored.
    latest_ms: int = 0
    #: A machine's present boot, and what is added to its steady clock. With them, a process that
    #: starts there knows how long the server was stopped.
    boot: str = ""
    boot_offset_ms: int = 0
    boot_error_ms: int = 0
    resets: int = 0


class Clock:
    def __init__(self) -> None:
        #: What is added to the steady clock, and by how much that may be wrong.
        self._offset_ms = 0.0
        self._error_ms = 0.0
        #: None until the first reading.
        self._resets: int | None = None

    def now(self) -> int:
        """Milliseconds since 1970."""
        return int(self.steady_ms() + self._offset_ms)

    def steady_ms(self) -> float:
        """The machine's clock that nobody can set, and that runs on while it sleeps."""
        if sys.platform == "linux":
            return time.clock_gettime(time.CLOCK_BOOTTIME) * 1000
        return time.clock_gettime(time.CLOCK_MONOTONIC) * 1000

    async def redis_ms(self, store: Store) -> float:
        seconds, microseconds = await store.call("TIME")
        return int(seconds) * 1000 + int(microseconds) / 1000

    async def follow(self, store: Store) -> None:
        shared = _Shared.model_validate(paired(await store.call("HGETALL", CLOCK)))
        asked = self.steady_ms()
        reading = await self.redis_ms(store)
        answered = self.steady_ms()
        redis_offset, error = reading - (asked + answered) / 2, (answered - asked) / 2
        if self._resets is None and abs(shared.correction_ms) >= MINUTE_MS:
            advice = "If Redis's time is right, run `freecell admin reset-clock`"
            log.warning("clock_differs", seconds=shared.correction_ms / 1000, advice=advice)
        self._adjust(shared, redis_offset + shared.correction_ms, error)

        now, correction = int(answered + self._offset_ms), round(self._offset_ms - redis_offset)
        if abs(correction - shared.correction_ms) > self._tolerance_ms(error):
            log.warning("clock_stepped", seconds=(shared.correction_ms - correction) / 1000)
            shared.correction_ms = correction if abs(correction) > _SMALLEST_STEP_MS else 0
            shared.corrected_ms = now
        elif shared.correction_ms < 0 and now - shared.corrected_ms >= FOLLOW_FORWARD_AFTER_MS:
            log.warning("clock_step_followed", seconds=-shared.correction_ms / 1000)
            self._offset_ms, shared.correction_ms = redis_offset, 0
        metrics.CLOCK_CORRECTION.set(shared.correction_ms / 1000)
        await self._store(store, shared)

    async def correction_ms(self, store: Store) -> int:
        """How far this clock is ahead of Redis's."""
        await self.follow(store)
        return int(await store.call("HGET", CLOCK, "correction_ms") or 0)

    async def reset(self, store: Store) -> int:
        """Have every process take Redis's time as it is. Returns how far that moves the clock."""
        correction_ms = await self.correction_ms(store)
        if correction_ms:
            fresh = _Shared(resets=(self._resets or 0) + 1).model_dump()
            await store.call("HSET", CLOCK, *(word for pair in fresh.items() for word in pair))
            await self.follow(store)
        return -correction_ms

    def _adjust(self, shared: _Shared, shared_offset: float, error: float) -> None:
        """Take the shared time, unless the steady clock shows that it has been stepped."""
        is_counting = self._resets == shared.resets
        if self._resets is None and shared.boot == boot_id():
            is_counting = True
            self._offset_ms, self._error_ms = shared.boot_offset_ms, shared.boot_error_ms
        self._resets = shared.resets
        latest_offset, tolerance = shared.latest_ms - self.steady_ms(), self._tolerance_ms(error)
        # A process that is behind another's stored time has missed a step that was followed.
        if not is_counting or self._offset_ms < latest_offset - tolerance:
            is_behind = shared_offset < latest_offset - tolerance
            self._offset_ms = latest_offset + _UNSTORED_MS if is_behind else shared_offset
            self._error_ms = error
        elif abs(shared_offset - self._offset_ms) <= tolerance and error <= max(
            self._error_ms, _GOOD_READING_MS
        ):
            self._offset_ms, self._error_ms = shared_offset, error

    def _tolerance_ms(self, error: float) -> float:
        return _SMALLEST_STEP_MS + self._error_ms + error

    async def _store(self, store: Store, shared: _Shared) -> None:
        latest_ms = int(self.steady_ms() + self._offset_ms - self._error_ms)
        fields: list[str | int] = ["boot", boot_id(), "boot_offset_ms", int(self._offset_ms)]
        fields += ["boot_error_ms", int(self._error_ms)]
        fields += ["correction_ms", shared.correction_ms, "corrected_ms", shared.corrected_ms]
        await store.run(NOTE_TIME, [CLOCK], [shared.resets, latest_ms, *fields])


@cache
def boot_id() -> str:
    """It changes when the machine starts, which is when its steady clock begins again."""
    if sys.platform == "linux":
        return Path("/proc/sys/kernel/random/boot_id").read_text().strip()
    asked = ["/usr/sbin/sysctl", "-n", "kern.bootsessionuuid"]
    return subprocess.check_output(asked, text=True).strip()
