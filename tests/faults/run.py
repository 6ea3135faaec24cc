"""A seeded, bounded run: a crowd plays on three servers while one fault follows another."""

import asyncio
import random
from contextlib import asynccontextmanager
from dataclasses import dataclass

from freecell_server.app import opened
from freecell_server.hosting.stores import connected
from freecell_server.settings import Settings
from tests.faults.crowd import Crowd, Told
from tests.faults.deployment import deployed
from tests.faults.seasons import close_by_job, unclosed_league
from tests.support.servers import LocalServer, local_server

#: About as long as closing a season and telling its champions takes.
CLOSING_SECONDS = 0.03
SHORTEST_ROUND_MS = 6000


@dataclass
class Aftermath:
    told: Told
    server: LocalServer
    faults: int


@asynccontextmanager
async def fault_run(kind, *, seed, rounds, players, watchers, races, tournaments, server_count=3):
    """Each round does every fault once, in a seeded order. Timing is not reproducible."""
    chance = random.Random(seed)
    async with deployed(kind, server_count) as deployment:
        crowd = Crowd(deployment.urls, seed)
        faults = [
            fault
            for _ in range(rounds)
            for fault in chance.sample(deployment.faults, len(deployment.faults))
        ]
        try:
            async with asyncio.timeout(60 + 60 * rounds), asyncio.TaskGroup() as tasks:
                gathered = await crowd.gather(players, watchers, races, tournaments)
                crowd.told.leagues = await _leagues(deployment, chance, len(faults), rounds)
                parts = list(map(tasks.create_task, gathered))
                await asyncio.sleep(1)
                for fault, league in zip(faults, crowd.told.leagues, strict=False):
                    await asyncio.sleep(0.2 + chance.random() * 0.6)
                    tasks.create_task(crowd.close_season(league))
                    await asyncio.sleep(chance.random() * CLOSING_SECONDS)
                    await fault(chance)
                crowd.going = False
                while (await asyncio.wait(parts, timeout=2))[1]:
                    await crowd.finish_forgotten_games()
        finally:
            await crowd.close()
        async with local_server(deployment.store.url) as server:
            yield Aftermath(crowd.told, server, len(faults))


async def _leagues(deployment, chance, fault_count, rounds):
    """One for each fault, to be closed by its readers, and then some that their jobs close."""
    url = deployment.store.url
    async with connected(url) as store, opened(Settings(redis_url=url), store) as arena:
        count = fault_count + 1 + rounds
        leagues = [await unclosed_league(arena, chance.random()) for _ in range(count)]
        for league in leagues[fault_count:]:
            await close_by_job(arena, league, int(chance.random() * rounds * SHORTEST_ROUND_MS))
    return leagues
