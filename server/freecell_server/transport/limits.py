"""Limits on how fast clients may ask. All lie well above real play."""

import time
from collections import OrderedDict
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
#: For each process. A school of 200 has room for three tabs each.
CONNECTIONS_PER_ADDRESS = 600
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


class AddressRates:
    """How fast each address may ask over HTTP for what is not a static file."""

    def __init__(self, *, enforced: bool) -> None:
        self._enforced = enforced
        #: The one that asked longest ago comes first.
        self._rates: OrderedDict[str, TokenBucket] = OrderedDict()

    def spend(self, address: str) -> None:
        if not self._enforced:
            return
        while self._rates and next(iter(self._rates.values())).is_full():
            self._rates.popitem(last=False)
        fresh = TokenBucket(API_REQUESTS_PER_SECOND, API_REQUEST_BURST)
        rate = self._rates[address] = self._rates.pop(address, fresh)
        if not rate.take():
            raise RateLimited("Too many requests at once. Slow down", retry_ms=1000)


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
