"""The steps: the folder `format_N` takes data from the format before it to N.

Each module in it is a part, and they run in the order of their names. A part has either or both of:

- `async def migrate(arena)`, which rewrites stored data. Later steps have yet to run.
- `async def finish(arena)`, which runs after the last step, and so may use any of today's code.

Nothing serves or does jobs meanwhile. Both must be safe to stop anywhere and to run again.
"""

import pkgutil
from collections.abc import Awaitable, Callable
from importlib import import_module

import structlog

from freecell_server.arena import Arena
from freecell_server.store.format import FORMAT
from freecell_server.store.keys.shared import META

log = structlog.get_logger()

Part = Callable[[Arena], Awaitable[object]]


async def run_steps(arena: Arena) -> None:
    """Go on from the last step that was completed."""
    origin, reached = await arena.store.call("HMGET", META, "migrating_from", "migrated_to")
    for number in range(int(reached or origin) + 1, FORMAT + 1):
        log.info("migration_step", to_format=number)
        for migrate in _parts(number, "migrate"):
            await migrate(arena)
        await arena.store.call("HSET", META, "migrated_to", number)
    steps = range(int(origin) + 1, FORMAT + 1)
    # One that several parts share, such as rebuilding the boards, runs once.
    for finish in dict.fromkeys(part for number in steps for part in _parts(number, "finish")):
        await finish(arena)


def _parts(number: int, name: str) -> list[Part]:
    step = import_module(f"{__package__}.format_{number}")
    found = sorted(one.name for one in pkgutil.iter_modules(step.__path__))
    modules = [import_module(f"{step.__name__}.{one}") for one in found]
    return [getattr(module, name) for module in modules if hasattr(module, name)]
