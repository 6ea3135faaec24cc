"""Limits on how fast clients may ask. All lie well above real play."""

import time
from dataclasses import dataclass
from pathlib import Path

from freecell_protocol.errors import RateLimited
from freecell_server.runtime.time_shares import TimeShare
from freecell_server.store import Script, Store
from freecell_server.store.keys import shared as keys
from freecell_words import Phrase, Text

_TOO_FAST = Phrase("request.too_fast", "Too many requests at once. Slow down")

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
#: An address's HTTP requests that wait for its share of time: of the API, and in all.
MOST_WAITING_FOR_API = 50
MOST_WAITING = 2000
#: The part of the loop's time, and the seconds of it that may be used at once.
CONNECTION_SHARE = (0.1, 0.25)
ADDRESS_SHARE = (0.5, 5.0)
#: Timing a move's whole path would slow it, so each frame is charged an estimate.
SECONDS_PER_FRAME = 30e-6
SECONDS_PER_REFUSAL = 100e-6
SECONDS_PER_CHARGE = 0.001


def too_fast() -> RateLimited:
    return RateLimited(_TOO_FAST(), retry_ms=1000)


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


class AddressUse:
    """What the connections and requests from one address share, in this process."""

    __slots__ = (
        "api_rate",
        "api_share",
        "connections",
        "http_connections",
        "openings",
        "time_share",
    )

    def __init__(self) -> None:
        self.connections = 0
        self.http_connections = 0
        self.openings = TokenBucket(OPENINGS_PER_SECOND, OPENING_BURST)
        self.time_share = TimeShare(*ADDRESS_SHARE)
        #: Of the API it may ask as much as one connection may over its socket.
        self.api_rate = TokenBucket(API_REQUESTS_PER_SECOND, API_REQUEST_BURST)
        self.api_share = TimeShare(*CONNECTION_SHARE, self.time_share)

    def leave_http(self) -> None:
        self.http_connections -= 1

    def is_idle(self) -> bool:
        is_connected = self.connections or self.http_connections
        is_rested = self.openings.is_full() and self.api_rate.is_full()
        is_repaid = self.time_share.is_unused() and self.api_share.is_unused()
        return not is_connected and is_rested and is_repaid


@dataclass(frozen=True, slots=True)
class Allowance:
    """So many in each window, counted across all processes."""

    name: str
    count: int
    window_ms: int
    refusal: Text


class Allowances:
    def __init__(self, store: Store, *, enforced: bool) -> None:
        self._store = store
        self._enforced = enforced

    async def spend(self, allowance: Allowance, who: str, amount: int = 1) -> None:
        """Count a use by a player or an address, or raise `RateLimited`."""
        if not self._enforced:
            return
        counter = keys.allowance(allowance.name, who)
        arguments = [allowance.count, allowance.window_ms, amount]
        wait_ms = await self._store.run(SPEND, [counter], arguments)
        if wait_ms:
            raise RateLimited(allowance.refusal, retry_ms=wait_ms)
