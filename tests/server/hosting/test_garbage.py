import gc
from collections import Counter

from tests.support.waiting import eventually


async def test_visits_leave_nothing_for_the_cycle_collector(server, join):
    """A full collection stops a busy server for a second, so it must seldom be needed."""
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
        await eventually(lambda: not server.gateway.connections)
        gc.collect()
        kinds = Counter(f"{type(one).__module__}.{type(one).__name__}" for one in gc.garbage)
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    ours = ("freecell_server", "freecell_engine", "websockets.server")
    assert {kind: count for kind, count in kinds.items() if kind.startswith(ours)} == {}
