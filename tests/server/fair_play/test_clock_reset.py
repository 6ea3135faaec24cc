"""A clock that has run ahead and comes back."""

import pytest

from freecell_server.access.secret_deals import forget_when_due, secret_of_number
from freecell_server.fair_play import clock_reset
from freecell_server.store.keys.tags import DAY_MS, HOUR_MS

DEAL = 2_000_001


async def run_ahead_and_return(server, ms):
    server.clock.advance(ms)
    await forget_when_due(server.arena, str(DEAL))
    server.clock.advance(-ms)


async def test_the_daily_is_guarded_again_at_once(judged_server, join):
    server = await judged_server(DEAL)
    await run_ahead_and_return(server, 3 * DAY_MS)
    wire = await join(server)
    assert (await wire.start(deal=DEAL))["deal"] is None
    assert not (await wire.start(daily=True))["ranked"]


async def test_a_daily_that_was_forgotten_is_guarded_before_it_is_dealt(judged_server, join):
    server = await judged_server(DEAL)
    await run_ahead_and_return(server, 400 * DAY_MS)
    assert await secret_of_number(server.arena, DEAL) is None
    await (await join(server)).start(daily=True)
    assert await secret_of_number(server.arena, DEAL)


async def test_setting_it_back_unranks_games_and_guards_the_daily(judged_server, join, monkeypatch):
    monkeypatch.setattr(clock_reset, "FOLLOWED_SECONDS", 0)
    server = await judged_server(DEAL)
    wire, true_ms = await join(server), server.clock.redis_ms
    game = await wire.start(deal=1)
    await run_ahead_and_return(server, 400 * DAY_MS)

    async def stepped_back(store):
        return await true_ms(store) - HOUR_MS

    monkeypatch.setattr(server.clock, "redis_ms", stepped_back)
    assert await clock_reset.reset_clock(server.arena) == pytest.approx(-HOUR_MS, rel=0.01)
    assert game["ranked"]
    assert not (await server.arena.games.get(game["id"])).ranked
    assert await secret_of_number(server.arena, DEAL)
