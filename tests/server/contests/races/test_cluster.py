"""Every script of races, quick match and ratings keeps to one hash tag."""

import pytest

from tests.support.races import quick_match, race_in, racer


@pytest.fixture
def redis(strict_redis):
    return strict_redis


async def test_a_rated_race_runs_on_redis_cluster(clock, ann, bob):
    _, (anns, bobs) = await quick_match(clock, ann, bob)
    await ann.win(anns)
    await bob.play(bobs, ["resign"])
    assert racer(await race_in(ann, "finished"), ann)["rating_change"] > 0
