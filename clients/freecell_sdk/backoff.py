"""How long to wait before trying again."""

import asyncio
import random

from freecell_protocol.errors import ArenaError

_FIRST_SECONDS = 0.1
_LONGEST_SECONDS = 5.0


class Backoff:
    """Doubling pauses, with jitter so that a crowd of clients does not return all at once."""

    def __init__(self) -> None:
        self._seconds = _FIRST_SECONDS

    def next_pause(self, error: ArenaError | None = None) -> float:
        asked = (error.retry_ms or 0) / 1000 if error else 0
        pause = asked + self._seconds * random.uniform(0.25, 1)
        self._seconds = min(self._seconds * 2, _LONGEST_SECONDS)
        return pause

    async def wait(self, error: ArenaError | None = None) -> None:
        await asyncio.sleep(self.next_pause(error))
