"""The store, for commands that work beside a server or without one."""

from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager

from freecell_server.settings import Settings
from freecell_server.store import Store
from freecell_server.store.embedded import shared_redis


@asynccontextmanager
async def connected(url: str) -> AsyncIterator[Store]:
    store = await Store.connect(url)
    try:
        yield store
    finally:
        await store.close()


@asynccontextmanager
async def opened_store(settings: Settings, create: bool = False) -> AsyncIterator[Store]:
    """By `redis_url`, or else by `data_dir`, whether or not its server is running."""
    with ExitStack() as stack:
        url = settings.redis_url or stack.enter_context(shared_redis(settings.data_dir, create))
        async with connected(url) as store:
            yield store
