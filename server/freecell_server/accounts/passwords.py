"""Argon2, off the event loop, and never so much of it that games suffer."""

import unicodedata
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeAlias

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from freecell_protocol import Message
from freecell_protocol.errors import BadRequest
from freecell_server.arena import Arena
from freecell_server.players.names import fold
from freecell_server.runtime.thread_pools import ThreadPool
from freecell_server.transport.session import Handler, Session
from freecell_words import Phrase

_IS_NAME = Phrase("password.is_name", "Your password cannot be your name")

_TOO_SHORT = Phrase("password.too_short", "A password needs at least {least} characters")

SHORTEST_PASSWORD = 8

_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


class Passwords:
    """Hashes for one request, which holds a place in the pool's queue."""

    def __init__(self, pool: ThreadPool, asker: str) -> None:
        self._pool, self._asker = pool, asker

    async def hash(self, password: str, name: str) -> str:
        """Refuses a password that is too easy to guess."""
        if len(password) < SHORTEST_PASSWORD:
            raise BadRequest(_TOO_SHORT(least=SHORTEST_PASSWORD))
        if fold(password) == fold(name):
            raise BadRequest(_IS_NAME())
        hashing = partial(_HASHER.hash, _normalised(password))
        return await self._pool.run_in_place(hashing, self._asker)

    async def matches(self, password: str, stored: str) -> bool:
        verifying = partial(_HASHER.verify, stored, _normalised(password))
        try:
            return await self._pool.run_in_place(verifying, self._asker)
        except VerifyMismatchError:
            return False


_PasswordHandler: TypeAlias = Callable[[Arena, Passwords, Session, Any], Awaitable[Message]]


@contextmanager
def hashing_for(arena: Arena, asker: str) -> Iterator[Passwords]:
    """Enter before any allowance is spent, so that "busy" spends none."""
    with arena.hashing.place(asker):
        yield Passwords(arena.hashing, asker)


def with_passwords(arena: Arena, handler: _PasswordHandler) -> Handler[Any]:
    async def handle(session: Session, request: Any) -> Message:
        with hashing_for(arena, session.address) as passwords:
            return await handler(arena, passwords, session, request)

    return handle


def _normalised(password: str) -> str:
    """Keyboards differ in how they compose an accented letter."""
    return unicodedata.normalize("NFKC", password)
