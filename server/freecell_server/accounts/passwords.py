"""Argon2, off the event loop, and never so much of it that games suffer."""

import asyncio
import unicodedata
from collections.abc import Callable
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from freecell_protocol.errors import BadRequest, RateLimited
from freecell_server.players.names import fold

SHORTEST_PASSWORD = 8
MOST_RUNNING = 2
MOST_WAITING = 50

_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_Answer = TypeVar("_Answer")


class Passwords:
    def __init__(self) -> None:
        self._turns = asyncio.Semaphore(MOST_RUNNING)
        self._pending = 0

    async def hash(self, password: str, name: str) -> str:
        """Refuses a password that is too easy to guess."""
        if len(password) < SHORTEST_PASSWORD:
            raise BadRequest(f"A password needs at least {SHORTEST_PASSWORD} characters")
        if fold(password) == fold(name):
            raise BadRequest("Your password cannot be your name")
        return await self._in_turn(lambda: _HASHER.hash(_normal(password)))

    async def matches(self, password: str, stored: str) -> bool:
        try:
            return await self._in_turn(lambda: _HASHER.verify(stored, _normal(password)))
        except VerifyMismatchError:
            return False

    async def _in_turn(self, work: Callable[[], _Answer]) -> _Answer:
        if self._pending >= MOST_RUNNING + MOST_WAITING:
            raise RateLimited("Many people are signing in. Try again in a moment", retry_ms=2000)
        self._pending += 1
        try:
            async with self._turns:
                return await asyncio.to_thread(work)
        finally:
            self._pending -= 1


def _normal(password: str) -> str:
    """Keyboards differ in how they compose an accented letter."""
    return unicodedata.normalize("NFKC", password)
