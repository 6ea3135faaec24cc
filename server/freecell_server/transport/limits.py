"""Limits on how fast clients may ask. All lie well above real play."""

import time
from collections import OrderedDict
from dataclasses import dataclass
from pathlib import Path

from freecell_protocol.errors import RateLimited
from freecell_server.store import Script, Store
from freecell_server.store.keys import shared as keys
from freecell_server.transport.time_shares import CONNECTION_SHARE, TimeShare

SPEND = Script(Path(__file__).with_name("spend.lua"))

#: For each connection. The burst covers a whole game that is sent at once.
REQUESTS_PER_SECOND = 50
REQUEST_BURST = 500
#: A connection is closed after this many more refusals than `REQUESTS_PER_SECOND` explains.
FLOOD_REFUSALS = 2000
#: A frame that is no request, or is over the rate, counts as one more refusal for each of these.
BYTES_PER_REFUSAL = 1024
#: For each process. A school of 200 has room for three tabs each.
CONNECTIONS_PER_ADDRESS = 600
#: A browser opens up to six.
HTTP_CONNECTIONS_PER_ADDRESS = 2000
#: New connections and WebSocket handshakes. The burst covers a school that arrives at once.
OPENINGS_PER_SECOND = 200
OPENING_BURST = 3000
API_REQUESTS_PER_SECOND = 50
API_REQUEST_BURST = 500
#: HTTP requests of an address that wait for its share of time.
_MOST_WAITING = 50


class TokenBucket:
    __slots__ = ("_burst", "_filled_at", "_per_second", "_tokens")

    def __init__(self, per_second: float, burst: int) -> None:
        self._per_second = per_second
        self._burst = burst
        self._tokens = float(burst)
        self._filled_at = time.monotonic()

    def take(self, count: int = 1) -> bool:
        self._fill()
        if self._tokens < count:
            return False
        self._tokens -= count
        return True

    def is_full(self) -> bool:
        self._fill()
        return self._tokens == self._burst

    def _fill(self) -> None:
        now = time.monotonic()
        self._tokens = min(self._burst, self._tokens + (now - self._filled_at) * self._per_second)
        self._filled_at = now


class AddressRates:
    """How much each address may ask over HTTP: as much as one connection may over its socket."""

    def __init__(self) -> None:
        #: The one that asked longest ago comes first.
        self._rates: OrderedDict[str, tuple[TokenBucket, TimeShare]] = OrderedDict()

    def spend(self, address: str) -> TimeShare:
        """Count a request or refuse it. Returns the share that its time is charged to."""
        self._forget_rested()
        if address not in self._rates:
            rate = TokenBucket(API_REQUESTS_PER_SECOND, API_REQUEST_BURST)
            self._rates[address] = rate, TimeShare(*CONNECTION_SHARE)
        self._rates.move_to_end(address)
        rate, share = self._rates[address]
        if share.waiters >= _MOST_WAITING or not rate.take():
            raise RateLimited("Too many requests at once. Slow down", retry_ms=1000)
        return share

    def _forget_rested(self) -> None:
        while self._rates:
            rate, share = next(iter(self._rates.values()))
            if not rate.is_full() or not share.is_unused():
                return
            self._rates.popitem(last=False)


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
