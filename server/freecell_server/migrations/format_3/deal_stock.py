"""Stocking deals is no longer a job."""

from freecell_server.arena import Arena
from freecell_server.store.keys.shared import job_failures, jobs
from freecell_server.store.keys.tags import TAGS


async def migrate(arena: Arena) -> None:
    for tag in TAGS:
        for job in await arena.store.call("ZRANGE", jobs(tag), 0, -1):
            if job.startswith("stock-deals:"):
                await arena.store.call("HDEL", job_failures(tag), job)
                await arena.store.call("ZREM", jobs(tag), job)
