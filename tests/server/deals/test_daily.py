import asyncio

import pytest

from freecell_engine import VARIANTS, after_automatic, deal
from freecell_server.deals import handlers
from freecell_server.deals.daily import drawn_deal
from freecell_server.deals.handlers import PREPARE_AHEAD_MS
from freecell_server.deals.par import known_par, par_of
from freecell_server.runtime.calendar import Calendar, add_days
from freecell_server.store.keys.tags import HOUR_MS, MINUTE_MS
from tests.support.lines import board_of
from tests.support.waiting import eventually


@pytest.mark.parametrize("variant", VARIANTS)
async def test_everyone_gets_one_winnable_deal_whichever_process_draws(servers, join, variant):
    both = [await servers(), await servers()]
    players = [await join(server) for server in both * 3]
    games = await asyncio.gather(*(one.start(daily=True, variant=variant) for one in players))

    number = await drawn_deal(both[0].arena, variant, games[0]["day"])
    assert number > 1_000_000
    for game in games:
        assert board_of(game) == after_automatic(deal(number, variant))
        assert (game["origin"], game["deal"], game["ranked"]) == ("daily", None, True)
    await players[0].win(games[0])


async def test_there_is_one_ranked_attempt_even_from_many_tabs(server, servers, join):
    player = await join(server)
    assert (await player.ok("daily"))["attempt"] == "open"
    tabs = [player, await join(await servers(), token=player.token)]
    games = await asyncio.gather(*(tab.start(daily=True) for tab in tabs * 3))
    assert len({game["id"] for game in games}) == 1
    assert (await player.ok("daily"))["attempt"] == "playing"

    await player.play(games[0], ["resign"])
    second = await player.start(daily=True)
    assert (second["id"] != games[0]["id"], second["ranked"]) == (True, False)
    daily = await player.ok("daily")
    assert (daily["attempt"], daily["game"]) == ("over", games[0]["id"])


async def test_a_game_belongs_to_the_day_it_began_until_that_day_closes(servers, join, clock):
    server = await servers(day_zone="Asia/Kolkata")
    server.arena.jobs.on("prepare-daily", lambda day: asyncio.sleep(0))
    winner, dawdler = await join(server), await join(server)
    today = await winner.ok("daily")
    assert today["ends_ms"] % (24 * HOUR_MS) == 18 * HOUR_MS + 30 * MINUTE_MS
    clock.set(today["ends_ms"] - 2 * MINUTE_MS)
    won, left = await winner.start(daily=True), await dawdler.start(daily=True)

    clock.advance(5 * MINUTE_MS)
    await winner.win(won)
    described = (await winner.ok("resume", game=won["id"]))["game"]
    assert (described["day"], described["ranked"], described["deal"]) == (today["day"], True, None)
    assert (await winner.ok("daily", day=today["day"]))["deal"] is None
    tomorrows = await winner.start(daily=True)
    assert (tomorrows["day"], tomorrows["ranked"]) == (add_days(today["day"], 1), True)

    clock.set(today["closes_ms"])
    assert await dawdler.refused("resign", game=left["id"], seq=1) == "stale"
    assert (await dawdler.event("played"))["action"] == "expire"
    number = (await winner.ok("daily", day=today["day"]))["deal"]
    assert after_automatic(deal(number)) == board_of(won)
    assert (await server.get(f"/api/games/{won['id']}")).json["deal"] == number


async def test_the_zone_is_kept_in_the_store(servers):
    await servers(day_zone="Pacific/Auckland")
    assert (await servers()).arena.calendar.zone.key == "Pacific/Auckland"


async def test_tomorrows_deals_are_drawn_ahead_and_stay_unknown(server, join, monkeypatch):
    monkeypatch.setattr(handlers, "par_of", par_of)
    arena, player = server.arena, await join(server)
    tomorrow = add_days(arena.today(), 1)
    server.clock.set(arena.calendar.begins_ms(tomorrow) - PREPARE_AHEAD_MS)
    number = await eventually(lambda: drawn_deal(arena, "bakers", tomorrow))
    await eventually(lambda: known_par(arena, deal(number, "bakers")), "its par is worked out")
    assert await player.refused("daily", day=tomorrow) == "not_found"


def test_days_follow_the_clock_changes():
    calendar = Calendar("Europe/Berlin")
    assert calendar.ends_ms("2027-03-28") - calendar.begins_ms("2027-03-28") == 23 * HOUR_MS
    assert calendar.day_at(calendar.ends_ms("2027-03-28") - 1) == "2027-03-28"
    assert calendar.day_at(calendar.ends_ms("2027-03-28")) == "2027-03-29"
