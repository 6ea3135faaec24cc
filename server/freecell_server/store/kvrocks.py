"""Runs our scripts on Apache Kvrocks, which speaks Redis's protocol and keeps its data on disk.

Kvrocks commits each write of a script by itself, so a kill would leave half of one done. It commits
a transaction as a whole, so here every script runs inside one.
"""

import re
from functools import cache, partial
from hashlib import sha1
from pathlib import Path
from typing import Any

import structlog
from redis.exceptions import ResponseError

from freecell_server.store.commands import MAX_QUEUED, Command, CommandLink, ignore
from freecell_server.store.errors import StoreUnavailable
from freecell_server.store.link import pack
from freecell_server.store.script import Script

log = structlog.get_logger()

#: Scripts that are sent together share a transaction, and so one wait for the disk.
SCRIPTS_PER_TRANSACTION = 100

_PRELUDE = Path(__file__).with_name("kvrocks.lua").read_bytes()
_FLAGS_LINE = re.compile(rb"(?:#!.*\n)?")
#: Takes the place in the queue of a reply that says only OK or QUEUED.
_RECEIPT: Command = (("MULTI",), None, ignore, False, 0)


class KvrocksLink(CommandLink):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._transaction: list[Command] = []

    def send(self, command: Command) -> None:
        words, script, done, decode, _ = command
        if self._transaction and not (script and self._has_room_for(decode)):
            self._commit()
        if script is None or self.failure or len(self._pending) >= MAX_QUEUED:
            super().send(command)  # sends a plain command, and refuses a script
            return
        source, sha = _with_prelude(script)
        head = (b"EVALSHA", sha) if script in self._loaded else (b"EVAL", source)
        try:
            request = pack((*head, *words[2:]))
        except (TypeError, UnicodeError) as error:
            self._loop.call_soon(done, error)
            return
        self._loaded.add(script)
        if not self._transaction:
            self._write(pack(("MULTI",)))
            self._pending.append(_RECEIPT)
        self._write(request)
        self._pending.append(_RECEIPT)
        self._transaction.append(command)

    def _has_room_for(self, decode: bool) -> bool:
        """A transaction's replies come as one, which is decoded either whole or not at all."""
        *_, others_decode, _ = self._transaction[0]
        return decode == others_decode and len(self._transaction) < SCRIPTS_PER_TRANSACTION

    def _flush(self) -> None:
        if self._transaction:
            self._commit()
        super()._flush()

    def _commit(self) -> None:
        commands, self._transaction = self._transaction, []
        *_, decode, _ = commands[0]
        self._write(pack(("EXEC",)))
        self._pending.append((("EXEC",), None, partial(self._committed, commands), decode, 0))

    def _committed(self, commands: list[Command], replies: list[Any] | Exception) -> None:
        if isinstance(replies, Exception):
            replies = [replies] * len(commands)
        for command, reply in zip(commands, replies, strict=True):
            if type(reply) is ResponseError:
                self._refused(command, reply)
                continue
            try:
                command[2](reply)
            except Exception:
                log.exception("redis_reply_handler_failed")

    def _refused(self, command: Command, error: ResponseError) -> None:
        words, script, done, _, _ = command
        if script is None and str(error) == "ERR min > max":
            # To Redis, a range that starts at +inf or ends at -inf is only empty.
            self._loop.call_soon(done, [] if words[0].startswith("ZRANGE") else 0)
        else:
            super()._refused(command, error)

    def _lost(self) -> None:
        super()._lost()
        commands, self._transaction = self._transaction, []
        self._loop.call_soon(self._committed, commands, StoreUnavailable(self.failure))


@cache
def _with_prelude(script: Script) -> tuple[bytes, bytes]:
    """The source and its hash. A line of flags has to stay the first."""
    source = _FLAGS_LINE.sub(lambda flags: flags[0] + _PRELUDE, script.source, count=1)
    return source, sha1(source, usedforsecurity=False).hexdigest().encode()
