"""Bots that the server plays."""

from freecell_server.contests.races.rules import COUNTDOWN_MS
from tests.support.races import cards, go, lobby, race_event, race_in


def bot_in(race):
    return next(one for one in race["racers"] if one["bot"])


async def test_a_bot_plays_at_its_pace_and_comes_to_the_rematch(clock, ann):
    race_id = await lobby(ann, variant="seahaven")
    for _ in range(2):
        race = (await ann.ok("race.add_bot", race=race_id, pace_ms=20_000, key="k"))["race"]
    assert [(one["bot"], one["ready"]) for one in race["racers"]] == [(False, True), (True, True)]
    (game,) = await go(clock, race_id, ann)

    clock.set(game["started_ms"] + 3 * 20_000)
    assert bot_in(await race_event(ann, lambda race: bot_in(race)["moves"]))["moves"] == 3
    await ann.play(game, ["resign"])
    clock.set(game["started_ms"] + 15 * 60_000)
    assert bot_in(await race_in(ann, "finished"))["place"] == 1

    rematch = (await ann.ok("race.rematch", race=race_id))["race"]
    assert (rematch["state"], bot_in(rematch)["name"]) == ("countdown", bot_in(race)["name"])
    clock.advance(COUNTDOWN_MS)
    await cards(ann, rematch["id"])
    await race_event(ann, lambda race: race["id"] == rematch["id"] and bot_in(race)["game"])


async def test_a_bots_win_stays_off_the_deals_board(server, clock, ann):
    race_id = await lobby(ann, deal=1)
    await ann.ok("race.add_bot", race=race_id, pace_ms=200)
    (game,) = await go(clock, race_id, ann)
    clock.advance(60_000)
    await race_event(ann, lambda race: bot_in(race)["status"] == "won")
    await ann.win(game)
    for one in (await race_in(ann, "finished"))["racers"]:
        await server.settled(one["game"])
    board = await ann.ok("leaderboard", board="deal", deal=1)
    assert [entry["name"] for entry in board["entries"]] == ["Ann"]


async def test_a_bot_gives_up_a_deal_that_cannot_be_won(clock, ann):
    race_id = await lobby(ann, deal=11982)
    await ann.ok("race.add_bot", race=race_id, pace_ms=200)
    await go(clock, race_id, ann)
    await race_event(ann, lambda race: bot_in(race)["status"] == "resigned")


async def test_only_the_host_adds_bots_and_never_to_a_daily(ann, bob):
    race_id = await lobby(ann, bob)
    assert await bob.refused("race.add_bot", race=race_id) == "forbidden"
    assert await ann.refused("race.add_bot", race=race_id, pace_ms=0) == "bad_request"
    assert await ann.refused("race.add_bot", race=await lobby(ann, daily=True)) == "forbidden"
