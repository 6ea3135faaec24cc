"""Argon2, off the event loop, and never so much of it that games suffer."""

import unicodedata
from collections.abc import Awaitable, Callable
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

SHORTEST_PASSWORD = 8

_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


class Passwords:
    """Hashes for one request, which holds a place in the pool's queue."""

    def __init__(self, pool: ThreadPool, address: str) -> None:
        self._pool, self._address = pool, address

    async def hash(self, password: str, name: str) -> str:
        """Refuses a password that is too easy to guess."""
        if len(password) < SHORTEST_PASSWORD:
            raise BadRequest(f"A password needs at least {SHORTEST_PASSWORD} characters")
        if fold(password) == fold(name):
            raise BadRequest("Your password cannot be your name")
        hashing = partial(_HASHER.hash, _normal(password))
        return await self._pool.run_in_place(hashing, self._address)

    async def matches(self, password: str, stored: str) -> bool:
        verifying = partial(_HASHER.verify, stored, _normal(password))
        try:
            return await self._pool.run_in_place(verifying, self._address)
        except VerifyMismatchError:
            return False


_PasswordHandler: TypeAlias = Callable[[Arena, Passwords, Session, Any], Awaitable[Message]]


def with_passwords(arena: Arena, handler: _PasswordHandler) -> Handler[Any]:
    """The place is taken before the handler spends any allowance, so that "busy" spends none."""

    async def handle(session: Session, request: Any) -> Message:
        with arena.hashing.place(session.address):
            return await handler(arena, Passwords(arena.hashing, session.address), session, request)

    return handle


def _normal(password: str) -> str:
    """Keyboards differ in how they compose an accented letter."""
    return unicodedata.normalize("NFKC", password)
