import gc
import weakref
from collections import Counter

from freecell_server.hosting import tuning
from tests.support.waiting import eventually


async def test_visits_leave_nothing_for_the_cycle_collector(servers, join):
    """A full collection stops a busy server for a second, so it must seldom be needed."""
    server = await servers(rate_limits=True)
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        player, watcher = await join(server), await join(server)
        won, left = await player.start(deal=1), await player.start(daily=True)
        await watcher.ok("watch", game=won["id"])
        await player.play(left, ["1a"])
        await player.win(won)
        await player.ok("result", game=won["id"])
        await server.get("/api/daily")
        for wire in (player, watcher):
            await wire.close()
        await eventually(lambda: not server.gateway.connections | server.gateway.http_connections)
        gc.collect()
        kinds = Counter(f"{type(one).__module__}.{type(one).__name__}" for one in gc.garbage)
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    ours = ("freecell_server", "freecell_engine", "websockets.server", "uvicorn")
    assert {kind: count for kind, count in kinds.items() if kind.startswith(ours)} == {}


async def test_old_objects_are_walked_only_when_the_heap_has_outgrown_its_connections(monkeypatch):
    class Cycle:
        def __init__(self):
            self.itself = self

    blocks, connections = 1000, [object()] * 10
    monkeypatch.setattr(tuning.sys, "getallocatedblocks", lambda: blocks)
    monkeypatch.setattr(tuning, "_ROUNDS_BETWEEN_HEAP_CHECKS", 1)
    try:
        collector, kept = tuning.GarbageCollector(connections), Cycle()
        young, old = weakref.ref(Cycle()), weakref.ref(kept)
        await collector.collect()
        del kept
        blocks = 10_000
        await collector.collect()
        assert (young(), bool(old())) == (None, True)
        connections.clear()
        await collector.collect()
        assert old() is None
    finally:
        gc.unfreeze()
        gc.enable()
