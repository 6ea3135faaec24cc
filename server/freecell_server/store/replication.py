"""Where a primary has replicas, no reply is passed on until they have all that it shows.

It must be every replica, since any of them may be the one that is promoted. One that is down is
waited for until whoever could promote it agrees that it is down. Then play goes on without it.
"""

import re
import time
from collections.abc import Callable
from typing import Any

import structlog

from freecell_server.store.errors import StoreUnavailable
from freecell_server.store.location import Address

log = structlog.get_logger()

WAIT_MS = 1000
#: How long a replica is missed where neither Sentinel nor a Cluster says whether it is down.
PATIENCE_SECONDS = 15
#: A replica reports to its primary every second.
_MOST_LAG_SECONDS = 2
_REPLICA_LINE = re.compile(r"^slave\d+:.*state=(\w+).*lag=(\d+)", re.MULTILINE)


class Replicas:
    """How many replicas of one primary are waited for."""

    def __init__(self, primary: Address) -> None:
        self.needed = 0
        #: Whether the primary has had a replica, or is meant to, and has none now.
        self.missing = False
        self._primary = primary
        self._all_seen_at = 0.0

    def reconsider(self, info: str, alive: int | None, is_meant_to_have_one: bool) -> None:
        """`info` is the primary's. `alive` counts its replicas that a failover could pick."""
        states = _REPLICA_LINE.findall(info)
        online = sum(state == "online" and int(lag) <= _MOST_LAG_SECONDS for state, lag in states)
        copying = sum(state != "online" for state, _ in states)
        if online >= self.needed:
            self._all_seen_at = time.monotonic()
        if alive is None:
            alive = self.needed if time.monotonic() - self._all_seen_at < PATIENCE_SECONDS else 0
        # One that is alive and not attached may just have been promoted, so it is still needed.
        before, self.needed = self.needed, max(online, min(self.needed, alive - copying))
        was_missing = self.missing
        self.missing = not self.needed and (was_missing or before > 0 or is_meant_to_have_one)
        if self.missing and not was_missing:
            advice = "Play goes on, and what is stored now is on the primary's disk alone"
            log.warning("redis_replica_missing", primary=str(self._primary), advice=advice)
        elif self.needed != before:
            log.info("redis_replicas", primary=str(self._primary), waited_for=self.needed)


class Batch:
    """The replies to the commands of one write, held until the `WAIT` behind them is answered."""

    def __init__(self, primary: Address, needed: int) -> None:
        self._primary, self._needed = primary, needed
        self._held: list[tuple[Callable[[Any], None], Any]] | None = []

    def hold(self, done: Callable[[Any], None], reply: Any) -> None:
        if self._held is None:  # an error, or a command that was sent again in a later batch
            done(reply)
        else:
            self._held.append((done, reply))

    def release(self, copies: int | Exception) -> bool:
        """Returns whether enough replicas had it. If not, whether it lasts is unknown."""
        is_copied = isinstance(copies, int) and copies >= self._needed
        reason = f"A replica of Redis at {self._primary} does not answer"
        held, self._held = self._held or [], None
        for done, reply in held:
            try:
                done(reply if is_copied else StoreUnavailable(reason))
            except Exception:
                log.exception("redis_reply_handler_failed")
        return is_copied
