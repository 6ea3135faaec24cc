"""Limits on how fast clients may ask. All lie well above real play."""

import time
from dataclasses import dataclass
from pathlib import Path

from freecell_protocol.errors import RateLimited
from freecell_server.store import Script, Store
from freecell_server.store.keys import shared as keys

SPEND = Script(Path(__file__).with_name("spend.lua"))

#: For each connection. The burst covers a whole game that is sent at once.
REQUESTS_PER_SECOND = 50
REQUEST_BURST = 500
#: A connection is closed after this many more refusals than `REQUESTS_PER_SECOND` explains.
FLOOD_REFUSALS = 2000
#: For each process.
CONNECTIONS_PER_ADDRESS = 300
API_REQUESTS_PER_SECOND = 50
API_REQUEST_BURST = 500


class TokenBucket:
    __slots__ = ("_burst", "_filled_at", "_per_second", "_tokens")

    def __init__(self, per_second: float, burst: int) -> None:
        self._per_second = per_second
        self._burst = burst
        self._tokens = float(burst)
        self._filled_at = time.monotonic()

    def take(self) -> bool:
        self._fill()
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True

    def is_full(self) -> bool:
        self._fill()
        return self._tokens == self._burst

    def _fill(self) -> None:
        now = time.monotonic()
        self._tokens = min(self._burst, self._tokens + (now - self._filled_at) * self._per_second)
        self._filled_at = now


@dataclass(frozen=True, slots=True)
class Allowance:
    """So many in each window, counted across all processes."""

    name: str
    count: int
    window_ms: int
    refusal: str


class Allowances:
    def __init__(self, store: Store, *, enforced: bool) -> None:
        self._store = store
        self._enforced = enforced

    async def spend(self, allowance: Allowance, who: str) -> None:
        """Count one use by a player or an address, or raise `RateLimited`."""
        if not self._enforced:
            return
        counter = keys.allowance(allowance.name, who)
        wait_ms = await self._store.run(SPEND, [counter], [allowance.count, allowance.window_ms])
        if wait_ms:
            raise RateLimited(allowance.refusal, retry_ms=wait_ms)
