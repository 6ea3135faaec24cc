"""Requests that make the server store or work out something all have a limit."""

from dataclasses import replace

from freecell_server.contests.quick_match import handlers as quick_match
from freecell_server.play import starting
from freecell_server.transport import limits


async def test_previews_count_as_api_requests_and_pages_load_without_them(
    servers, join, monkeypatch
):
    monkeypatch.setattr(limits, "API_REQUESTS_PER_SECOND", 0)
    monkeypatch.setattr(limits, "API_REQUEST_BURST", 2)
    server = await servers(rate_limits=True)
    await join(server, name="Ann")
    assert (await server.get("/api/players/Ann")).status == 200
    pages = [await server.get("/player/Ann") for _ in range(2)]
    assert [(page.status, "Games played" in page.text) for page in pages] == [
        (200, True),
        (200, False),
    ]
    assert (await server.get("/api/players/Ann")).status == 429


async def test_new_games_are_limited_but_never_the_ranked_daily(servers, join, monkeypatch):
    monkeypatch.setattr(starting, "NEW_GAMES", replace(starting.NEW_GAMES, count=1))
    player = await join(await servers(rate_limits=True))
    await player.start(deal=1)
    assert await player.refused("start", deal=2) == "rate_limited"
    await player.play(await player.start(daily=True), ["resign"])
    assert await player.refused("start", daily=True) == "rate_limited"


async def test_searches_are_limited(servers, join, monkeypatch):
    monkeypatch.setattr(quick_match, "SEARCHES", replace(quick_match.SEARCHES, count=1))
    player = await join(await servers(rate_limits=True))
    await player.ok("match.find")
    await player.ok("match.cancel")
    assert await player.refused("match.find") == "rate_limited"
