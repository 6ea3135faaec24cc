"""The link that carries commands: replies come back in the order of the requests."""

import re
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

import structlog
from redis.exceptions import ResponseError

from freecell_server.store.errors import StoreUnavailable
from freecell_server.store.keys.shared import barrier
from freecell_server.store.link import INCOMPLETE, Link, pack
from freecell_server.store.location import Address, Location
from freecell_server.store.replication import WAIT_MS, Batch, Replicas
from freecell_server.store.script import Script

log = structlog.get_logger()

MAX_QUEUED = 50_000
MAX_RESENDS = 5
_PASSING_ERRORS = {
    "BUSY",
    "CLUSTERDOWN",
    "EXECABORT",
    "LOADING",
    "MASTERDOWN",
    "NOREPLICAS",
    "READONLY",
    "TRYAGAIN",
}
#: Redis is at `maxmemory` or cannot write its files; Kvrocks is at `max-db-size` or cannot write.
_NO_ROOM = re.compile(r"^OOM |^MISCONF |IO error|space limit|max-db-size")
REPORT_FULL_SECONDS = 60

Done = Callable[[Any], None]
Command = tuple[tuple[Any, ...], Script | None, Done, bool, int]
"""Its words, its script, who gets the reply, whether to decode it, and how often it was resent.

A plain tuple, because one is made for every move.
"""


def ignore(reply: Any) -> None:
    pass


class CommandLink(Link):
    def __init__(
        self,
        location: Location,
        address: Address,
        suspect: Callable[[], None],
        link_to: Callable[[Address], "CommandLink"],
    ) -> None:
        super().__init__(location, address, suspect)
        self._link_to = link_to
        self._pending: deque[Command] = deque()
        self._loaded: set[Script] = set()
        self._next_full_report = 0.0
        self.replicas = Replicas(address)
        #: A key that this node holds.
        self.barrier = barrier("0")
        self._unconfirmed: Batch | None = None

    def send(self, command: Command) -> None:
        words, script, done, _, _ = command
        if self.failure or len(self._pending) >= MAX_QUEUED:
            reason = self.failure or f"Redis at {self.address} is too far behind"
            self._loop.call_soon(done, StoreUnavailable(reason))
            return
        if script is not None and script not in self._loaded:
            # EVAL also caches the script, so the EVALSHAs behind it in this batch will find it.
            words = (b"EVAL", script.source, *words[2:])
            self._loaded.add(script)
        try:
            self._write(pack(words))
        except (TypeError, UnicodeError) as error:
            self._loop.call_soon(done, error)
        else:
            self._pending.append(command)

    def _flush(self) -> None:
        if self._unconfirmed:  # `WAIT` holds the connection, so the next batch may as well grow
            return
        if self.replicas.needed and self._outgoing and self._transport is not None:
            self._ask_replicas()
        super()._flush()

    def _ask_replicas(self) -> None:
        unsent = [self._pending.pop() for _ in self._outgoing][::-1]
        if all(done is ignore for _, _, done, _, _ in unsent):
            self._pending.extend(unsent)
            return
        batch = self._unconfirmed = Batch(self.address, self.replicas.needed)
        for words, script, done, decode, resends in unsent:
            self._pending.append((words, script, partial(batch.hold, done), decode, resends))
        # `WAIT` covers only what came before this connection's last write, and a read may have
        # shown a later write of another's.
        self._add(("SET", self.barrier, 1), ignore)
        self._add(("DEL", self.barrier), ignore)
        self._add(("WAIT", self.replicas.needed, WAIT_MS), partial(self._confirmed, batch))

    def _add(self, words: tuple[Any, ...], done: Done) -> None:
        """A command for this node alone, which is never sent again or refused for want of room."""
        self._write(pack(words))
        self._pending.append((words, None, done, False, MAX_RESENDS))

    def _confirmed(self, batch: Batch, copies: int | Exception) -> None:
        if not batch.release(copies):
            self._suspect_topology()
        if self._unconfirmed is batch:
            self._unconfirmed = None
            self._loop.call_soon(self._flush)

    def _read_replies(self) -> None:
        pending, next_reply = self._pending, self._reader.gets
        while pending:
            try:
                reply = next_reply(pending[0][3])
            except UnicodeDecodeError as error:
                reply = error
            if reply is INCOMPLETE:
                return
            command = pending.popleft()
            if type(reply) is ResponseError:
                self._refused(command, reply)
                continue
            try:
                command[2](reply)
            except Exception:
                log.exception("redis_reply_handler_failed")

    def _refused(self, command: Command, error: ResponseError) -> None:
        """Only a command that Redis says it has not run is ever sent again."""
        words, script, done, decode, resends = command
        code, _, detail = str(error).partition(" ")
        again = (words, script, done, decode, resends + 1)
        full = _NO_ROOM.search(str(error))
        if full and self._loop.time() >= self._next_full_report:
            self._next_full_report = self._loop.time() + REPORT_FULL_SECONDS
            log.warning("redis_full", address=str(self.address), reason=str(error))
        if full or code in _PASSING_ERRORS or resends >= MAX_RESENDS:
            reason = f"Redis at {self.address} is unavailable: {error}"
            self._loop.call_soon(done, StoreUnavailable(reason))
            if code == "READONLY":  # demoted; a new connection may find the new primary
                self._drop("it is a replica")
        elif code == "NOSCRIPT" and script is not None:
            self._loaded.discard(script)
            self.send(again)
        elif code in ("MOVED", "ASK"):
            host, _, port = detail.partition(" ")[2].rpartition(":")
            link = self._link_to(Address(host or self.address.host, int(port)))
            if code == "ASK":
                link.send((("ASKING",), None, ignore, False, 0))
            else:
                self._suspect_topology()
            link.send(again)
        else:
            self._loop.call_soon(done, error)

    def _awaits_reply(self) -> bool:
        return bool(self._pending)

    def _ping(self) -> None:
        # Not PING, by which a migration knows the commands of older releases.
        self.send((("ECHO", ""), None, ignore, False, 0))

    def _opened(self) -> None:
        pass

    def _lost(self) -> None:
        self._loaded.clear()
        self._unconfirmed = None
        while self._pending:
            self._loop.call_soon(self._pending.popleft()[2], StoreUnavailable(self.failure))
