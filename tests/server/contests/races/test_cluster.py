"""Every script of races, quick match and ratings keeps to one hash tag."""

import pytest

from tests.support.players import win_deal
from tests.support.races import quick_match, race_in, race_now, racer


@pytest.fixture
def redis(strict_redis):
    return strict_redis


async def test_a_rated_race_runs_on_redis_cluster(clock, ann, bob):
    _, (anns, bobs) = await quick_match(clock, ann, bob)
    await ann.win(anns)
    await bob.play(bobs, ["resign"])
    assert racer(await race_in(ann, "finished"), ann)["rating_change"] > 0


async def test_a_race_against_a_recording_and_rivals_runs_on_redis_cluster(server, clock, ann, bob):
    await win_deal(server, bob)
    assert not (await ann.ok("match.seekers"))["waiting"]
    _, game = await race_now(clock, ann)
    await ann.win(game)
    assert [one["recorded"] for one in (await race_in(ann, "finished"))["racers"]].count(True) == 1
    assert (await ann.ok("rivals"))["rivals"][0]["beaten"]
