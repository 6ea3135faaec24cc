import pytest

from freecell_server.access.secret_deals import keep_secret
from freecell_server.deals.daily import daily_secret
from freecell_server.store.keys.shared import dailies


@pytest.fixture
def judged_server(servers):
    """`await judged_server(number)` has fair play on, and that deal as today's FreeCell daily."""

    async def start(number, **settings):
        server = await servers(fair_play=True, **settings)
        arena, today = server.arena, server.arena.today()
        await keep_secret(arena, number, "freecell", daily_secret(arena, "freecell", today))
        await arena.store.call("HSET", dailies("freecell"), today, number)
        return server

    return start
