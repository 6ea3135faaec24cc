"""The eight rivals: how they play, in a lobby, and the record against each."""

from itertools import pairwise

import pytest

from freecell_engine import VARIANTS, deal
from freecell_server.contests.races.rules import COUNTDOWN_MS
from freecell_server.contests.rivals.playing import rival_log, winning_line
from freecell_server.games.result import Standing
from freecell_server.games.timeline import Timeline
from tests.support.races import cards, go, lobby, race_event, race_in, race_now, racer, rivals_win
from tests.support.waiting import eventually

__all__ = ["rivals_win"]


def bot_in(race):
    return next(one for one in race["racers"] if one["bot"])


async def record(wire, strength, **fields):
    rival = (await wire.ok("rivals", **fields))["rivals"][strength - 1]
    return rival["ahead"], rival["behind"], rival["beaten"]


@pytest.mark.parametrize("variant", VARIANTS)
def test_rivals_play_legal_games_and_the_stronger_never_fail_where_the_weaker_win(variant):
    start = deal(3, variant)
    line = winning_line(start)
    for seed in "ab":
        logs = [rival_log(start, line, strength, seed) for strength in range(1, 9)]
        endings = [Timeline(start, log).entries[-1].status for log in logs]
        assert endings == sorted(endings)
        assert set(endings) <= {"resigned", "won"}


def test_a_rival_looks_first_moves_unevenly_takes_moves_back_and_sometimes_gives_up():
    start = deal(1)
    line = winning_line(start)
    games = [Timeline(start, rival_log(start, line, 2, seed)).entries for seed in "abcdefgh"]
    assert {"undo", "restart", "resign"} <= {entry.action for game in games for entry in game}
    assert any(game[-1].status == "won" for game in games)
    for game in games:
        pauses = sorted(after.elapsed_ms - before.elapsed_ms for before, after in pairwise(game))
        assert game[1].elapsed_ms > 4000
        assert pauses[-3] > 4 * pauses[3]


async def test_there_are_eight_each_with_a_name_an_emblem_and_a_manner(ann):
    rivals = (await ann.ok("rivals"))["rivals"]
    assert [one["strength"] for one in rivals] == [1, 2, 3, 4, 5, 6, 7, 8]
    assert all(len({one[field] for one in rivals}) == 8 for field in ("name", "emblem", "manner"))
    assert await ann.refused("friends.add", player=rivals[0]["player"]) == "not_found"


async def test_a_rival_at_an_even_pace_can_be_watched_and_comes_to_the_rematch(clock, ann, cy):
    race_id = await lobby(ann, variant="seahaven", audience="everyone")
    for _ in range(2):
        race = (await ann.ok("race.add_bot", race=race_id, pace_ms=10_000, key="k"))["race"]
    assert [(one["bot"], one["ready"]) for one in race["racers"]] == [(False, True), (True, True)]
    (game,) = await go(clock, race_id, ann)
    await cy.ok("watch", game=bot_in(await race_in(ann, "running"))["game"])

    clock.set(game["started_ms"] + 3 * 10_000)
    assert bot_in(await race_event(ann, lambda race: bot_in(race)["moves"]))["moves"] == 3
    third = await cy.event("played", lambda event: event["seq"] == 3)
    assert third["action"]
    assert third["elapsed_ms"] == 30_000
    await ann.play(game, ["resign"])
    assert bot_in(await race_in(ann, "finished"))["place"] == 1
    assert await record(ann, bot_in(race)["strength"], variant="seahaven") == (0, 0, False)

    rematch = (await ann.ok("race.rematch", race=race_id))["race"]
    assert (rematch["state"], bot_in(rematch)["name"]) == ("countdown", bot_in(race)["name"])
    clock.advance(COUNTDOWN_MS)
    await cards(ann, rematch["id"])
    await race_event(ann, lambda race: race["id"] == rematch["id"] and bot_in(race)["game"])


async def test_a_rivals_win_stays_off_the_deals_board(server, clock, ann):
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


async def test_a_rival_gives_up_a_deal_that_cannot_be_won(clock, ann):
    race_id = await lobby(ann, deal=11982)
    await ann.ok("race.add_bot", race=race_id, strength=8)
    await go(clock, race_id, ann)
    clock.advance(5 * 60_000)
    assert bot_in(await race_event(ann, lambda race: bot_in(race)["status"] == "resigned"))["moves"]


async def test_only_the_host_adds_rivals_and_never_to_a_daily(ann, bob):
    race_id = await lobby(ann, bob)
    assert await bob.refused("race.add_bot", race=race_id) == "forbidden"
    assert await ann.refused("race.add_bot", race=race_id, pace_ms=0) == "bad_request"
    assert await ann.refused("race.add_bot", race=race_id, strength=9) == "bad_request"
    assert await ann.refused("race.add_bot", race=await lobby(ann, daily=True)) == "forbidden"


async def test_the_record_counts_each_race_and_a_removed_win_beats_nobody(
    server, clock, ann, bob, rivals_win
):
    _, game = await race_now(clock, ann, strength=2)
    await ann.play(game, ["resign"])
    await race_in(ann, "finished")
    assert await record(ann, 2) == (0, 1, False)

    race, game = await race_now(clock, ann, strength=2)
    await ann.win(game)
    race = await race_event(ann, lambda one: (one["id"], one["state"]) == (race["id"], "finished"))
    assert (racer(race, ann)["place"], bot_in(race)["status"]) == (1, "won")
    assert await record(ann, 2) == await record(bob, 2, player=ann.id) == (1, 1, True)
    assert await record(ann, 2, variant="bakers") == await record(ann, 1) == (0, 0, False)
    assert (await ann.ok("rating"))["races"] == 0

    async def medals():
        found = (await ann.ok("medals"))["medals"]
        return [one["key"] for one in found if one["earned_ms"] and "rival" in one["key"]]

    assert await eventually(medals) == ["rival-2"]
    stored = await server.arena.games.get(game["id"])
    await server.arena.archive.set_standing(stored.record, Standing(state="removed"))

    async def is_taken_back():
        return await record(ann, 2) == (0, 1, False) and not await medals()

    await eventually(is_taken_back)


async def test_one_who_gives_up_is_behind_a_rival_that_would_have_got_stuck_later(clock, ann):
    race_id = await lobby(ann, deal=11982)
    await ann.ok("race.add_bot", race=race_id, strength=1)
    (game,) = await go(clock, race_id, ann)
    await ann.play(game, ["resign"])
    assert [one["place"] for one in (await race_in(ann, "finished"))["racers"]] == [2, 1]
    assert await record(ann, 1) == (0, 1, False)
