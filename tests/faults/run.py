"""A seeded, bounded run: a crowd plays on three servers while one fault follows another."""

import asyncio
import random
from contextlib import asynccontextmanager
from dataclasses import dataclass

from tests.faults.crowd import Crowd, Told
from tests.faults.deployment import deployed
from tests.support.servers import LocalServer, local_server


@dataclass
class Aftermath:
    told: Told
    server: LocalServer
    faults: int


@asynccontextmanager
async def fault_run(kind, *, seed, rounds, players, watchers, races, tournaments, server_count=3):
    """Each round does every fault once, in a seeded order. Timing is not reproducible."""
    chance, count = random.Random(seed), 0
    async with deployed(kind, server_count) as deployment:
        crowd = Crowd(deployment.urls, seed)
        try:
            async with asyncio.timeout(60 + 60 * rounds), asyncio.TaskGroup() as tasks:
                gathered = await crowd.gather(players, watchers, races, tournaments)
                parts = list(map(tasks.create_task, gathered))
                await asyncio.sleep(1)
                for _ in range(rounds):
                    for fault in chance.sample(deployment.faults, len(deployment.faults)):
                        await asyncio.sleep(0.2 + chance.random() * 0.6)
                        await fault(chance)
                        count += 1
                crowd.going = False
                while (await asyncio.wait(parts, timeout=2))[1]:
                    await crowd.finish_forgotten_games()
        finally:
            await crowd.close()
        async with local_server(deployment.store.url) as server:
            yield Aftermath(crowd.told, server, count)
