"""Whether a player is improving, and the deals that they have yet to win."""

from statistics import fmean

import pytest

from freecell_server.fair_play import rulings
from freecell_server.results.leaderboards.rebuilding import rebuild
from freecell_server.store.keys.tags import DAY_MS
from tests.support.players import jobs_done
from tests.support.results import finish, line_of, restand

EASY, UNWINNABLE = 5152, 11982


async def deals(wire, result, **query):
    page = await wire.ok("profile.games", variant="freecell", result=result, **query)
    return [one["game"]["deal"] for one in page["games"]]


async def test_months_and_grades_follow_the_results_as_they_stand(server, clock, join):
    ann = await join(server, name="Ann")
    one, two = [await ann.ok("par", deal=number) for number in (1, EASY)]
    assert one["grade"] != two["grade"]
    first_month = server.arena.today()[:7]
    await finish(server, ann.id, 100, deal=1, wasted=4)
    slow = await finish(server, ann.id, 400, deal=EASY)
    await finish(server, ann.id, deal=1, won=False)
    clock.advance(62 * DAY_MS)
    await finish(server, ann.id, 60, deal=1)

    bob = await join(server)
    trends = await bob.ok("profile.trends", name="Ann")
    assert trends["months"][0] == {
        "month": first_month,
        "played": 3,
        "won": 2,
        "elapsed_ms": pytest.approx(200_000, rel=1e-3),
        "moves": fmean([len(line_of(1)) + 4, len(line_of(EASY))]),
        "par": fmean([one["par"], two["par"]]),
    }
    assert [month["won"] for month in trends["months"]] == [2, 1]
    by_grade = {row["grade"]: (row["won"], row["played"]) for row in trends["grades"]}
    assert by_grade == {one["grade"]: (2, 3), two["grade"]: (1, 1)}

    for state, played_and_won in (("held", (2, 1)), ("removed", (3, 1)), ("counted", (3, 2))):
        await restand(server, slow, state)
        month = (await ann.ok("profile.trends"))["months"][0]
        assert (month["played"], month["won"]) == played_and_won
        assert await deals(ann, "unwon") == [EASY] * (state == "removed")
    await rebuild(server.arena)
    assert (await server.get("/api/players/Ann/trends")).json["months"] == trends["months"]
    await rulings.ban(server.arena, ann.id, "")
    assert (await bob.ok("profile.trends", name="Ann"))["months"] == []


async def test_lost_deals_are_listed_until_won_and_rated_when_their_player_looks(
    server, clock, join
):
    ann, bob = await join(server, name="Ann"), await join(server)
    for number, won in ((1, False), (2, True), (2, False), (3, False), (1, False)):
        clock.advance(1000)
        await finish(server, ann.id, deal=number, won=won)
    clock.advance(1000)
    hopeless = await ann.start(deal=UNWINNABLE)
    await ann.play(hopeless, ["1a", "resign"])
    await server.settled(hopeless["id"])
    assert (await deals(ann, "won"), await deals(ann, "lost")) == ([2], [UNWINNABLE, 1, 3, 2, 1])
    assert await ann.refused("profile.games", result="won") == "bad_request"

    for wire in (bob, ann):
        await jobs_done(server)
        trends = await wire.ok("profile.trends", name="Ann")
        assert (trends["ungraded"], trends["months"][0]["par"]) == (6, None)
    await jobs_done(server)
    trends = await ann.ok("profile.trends")
    assert (trends["ungraded"], sum(row["played"] for row in trends["grades"])) == (0, 5)
    assert await deals(ann, "unwon") == [1, 3]
    page = await ann.ok("profile.games", variant="freecell", result="unwon", limit=1)
    assert await deals(ann, "unwon", before=page["next"]) == [3]
    await finish(server, ann.id, deal=1)
    assert await deals(ann, "unwon") == [3]
