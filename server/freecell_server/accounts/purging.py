"""A deleted player stays in Redis's append-only file until it is rewritten, so have that done."""

from functools import partial

from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.store.durability import rewrite_logs
from freecell_server.store.keys.tags import HOUR_MS

PURGE_JOB = "purge-deleted"
#: All deletions in a period share one rewrite. It waits a further period, for their games to go.
PERIOD_MS = 6 * HOUR_MS


def install(arena: Arena) -> None:
    arena.hooks.player_erased.append(partial(_schedule, arena))
    arena.jobs.on(PURGE_JOB, lambda period: rewrite_logs(arena.store))


async def _schedule(arena: Arena, player: Player) -> None:
    period = arena.clock.now() // PERIOD_MS
    await arena.jobs.schedule(PURGE_JOB, str(period), (period + 2) * PERIOD_MS)
