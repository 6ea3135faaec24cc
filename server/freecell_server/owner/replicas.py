"""Telling the owners and the metrics when Redis has no replica."""

from freecell_server.arena import Arena
from freecell_server.runtime import metrics
from freecell_server.runtime.problems import end_problem, note_problem
from freecell_words import Phrase

_MISSING = Phrase(
    "health.replica_missing",
    "Redis has no replica now, so new games are on one machine alone. Start a replica again.",
)


def install(arena: Arena) -> None:
    async def report() -> None:
        metrics.REPLICA_MISSING.set(arena.store.lacks_replica)
        if arena.store.lacks_replica:
            await note_problem(arena.store, "replica", _MISSING())
        else:
            await end_problem(arena.store, "replica")

    async def start() -> None:
        arena.store.when_replicas_change(lambda: arena.tasks.spawn(report()))
        arena.tasks.spawn(report())

    arena.hooks.starting.append(start)
