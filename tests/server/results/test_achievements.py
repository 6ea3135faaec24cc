from freecell_engine import VARIANTS
from freecell_server.games.record import GameRecord, Terms
from freecell_server.games.timeline import Timeline
from freecell_server.results.medals import awarding
from freecell_server.store.keys.leaderboards import deeds
from freecell_server.store.keys.tags import new_id
from tests.support.players import jobs_done, traces
from tests.support.results import finish, line_of, restand


async def earned(wire, **whose):
    return {one["key"] for one in (await wire.ok("medals", **whose))["medals"] if one["earned_ms"]}


async def news(wire):
    return [one["kind"] for one in (await wire.ok("inbox"))["items"] if one["kind"] == "medal"]


async def test_a_medal_follows_its_win_through_rulings(server, join):
    ann, bob = await join(server, name="Ann"), await join(server)
    await finish(server, ann.id, 300, deal=617, ranked=False)
    await finish(server, ann.id, 300, deal=617, won=False)
    # Bob asks, since Ann's asking would have the deal graded, which earns more.
    assert "deal-617" not in await earned(bob, name="Ann")

    first = await finish(server, ann.id, 300, deal=617, wasted=30)
    second = await finish(server, ann.id, 60, deal=617, wasted=30)
    assert await earned(bob, name="Ann") == {"deal-617", "swift"}
    assert len(await news(ann)) == 2
    await restand(server, second, "removed")
    assert await earned(bob, name="Ann") == {"deal-617"}
    await restand(server, first, "held")
    assert (await earned(bob, name="Ann"), await news(ann)) == (set(), [])


async def test_a_medals_inbox_item_outlasts_a_crash_before_its_posting(server, join):
    ann, now_ms = await join(server), server.clock.now()
    await server.arena.store.call("ZADD", deeds(ann.id, "swift"), now_ms, "game")
    await awarding.note(server.arena, ann.id, "swift", "game", now_ms, True)
    assert await news(ann) == ["medal"]


async def test_medals_and_bests_that_need_a_grade_come_once_it_is_known(server, join):
    ann = await join(server)
    slow = await finish(server, ann.id, 400, deal=1941)
    quick = await finish(server, ann.id, 300, deal=1941, wasted=2)
    await finish(server, ann.id, 200, deal=1941, ranked=False)
    await ann.ok("medals")
    await jobs_done(server)
    assert await earned(ann) >= {"deal-1941", "grade-5", "no-undo"}
    (hardest,) = (await ann.ok("profile.trends"))["grades"]
    assert (hardest["best_time"]["game"], hardest["fewest_moves"]["game"]) == (quick.id, slow.id)

    await restand(server, slow, "removed")
    assert "no-undo" not in await earned(ann)
    assert (await ann.ok("profile.trends"))["grades"][0]["fewest_moves"]["game"] == quick.id


async def test_all_five_games_earn_one_medal(server, join):
    ann = await join(server)
    for variant in VARIANTS:
        assert "five-games" not in await earned(ann)
        await finish(server, ann.id, 300, deal=2, variant=variant)
    assert "five-games" in await earned(ann)


async def test_the_journey_marks_each_classic_deal_by_its_best_game(server, join):
    ann = await join(server)
    won = await finish(server, ann.id, deal=1)
    await finish(server, ann.id, deal=1, won=False)
    await finish(server, ann.id, deal=2, ranked=False)
    await finish(server, ann.id, deal=3, won=False)
    await finish(server, ann.id, deal=32000)
    await finish(server, ann.id, deal=32001)

    journey = await ann.ok("journey")
    assert [journey[name] for name in ("won", "helped", "tried", "next")] == [2, 1, 1, 3]
    assert journey["stretches"] == [
        {"first": 1, "marks": "wht" + "." * 97},
        {"first": 31901, "marks": "." * 99 + "w"},
    ]
    assert (await ann.ok("journey", after=11981, map=False))["next"] == 11983
    assert (await ann.ok("journey", after=31999))["next"] == 3
    await restand(server, won, "removed")
    assert (await ann.ok("journey"))["next"] == 1


async def test_an_offline_time_enters_no_trend(server, join):
    ann = await join(server)
    await finish(server, ann.id, 200)
    log = "".join(f"{move} 1," for move in line_of(2))
    await server.settled((await ann.ok("games.offline", key="k", deal=2, log=log))["game"]["id"])
    (month,) = (await ann.ok("profile.trends"))["months"]
    assert (month["won"], round(month["elapsed_ms"], -3)) == (2, 200_000)


async def test_a_gauntlet_step_that_was_dealt_twice_counts_once(server, join):
    ann, arena = await join(server), server.arena
    for number, line in ((1, line_of(1)), (2, line_of(1)), (2, line_of(1)), (2, ["resign"])):
        server.clock.advance(1000)
        record = GameRecord(
            id=new_id(ann.id),
            player=ann.id,
            variant="freecell",
            terms=Terms(contests={"gauntlet": f"{ann.id}:{number}"}),
            origin="deal",
            deal=1,
            started_ms=arena.clock.now(),
            deadline_ms=arena.clock.now() + 100_000,
        )
        timeline = Timeline(record.start())
        log = "".join(timeline.add(move, 0) for move in line)
        await arena.games.create(record, ranked=True, as_attempt=False, whole_log=log)
        arena.jobs.wake(record.id[0])
        await server.settled(record.id)
    gauntlet = await ann.ok("gauntlet")
    assert (gauntlet["wins"], gauntlet["number"]) == (2, 3)
    assert (await ann.ok("profile"))["statistics"][0]["longest_gauntlet"] == 2


async def test_what_adds_up_follows_a_merge_and_goes_with_a_deletion(server, redis, join):
    account, guest = await join(server, name="Ann"), await join(server)
    await account.ok("account.claim", password="a long password")
    await guest.ok("emblem.set", shape="moon", colour="teal")
    assert await guest.refused("emblem.set", shape="<b>") == "bad_request"
    await finish(server, guest.id, 300, deal=617, wasted=30)
    await guest.ok("account.sign_in", name="Ann", password="a long password")
    await jobs_done(server)

    assert await earned(account) == {"deal-617"}
    assert (await account.ok("journey"))["won"] == 1
    assert (await account.ok("emblems", names=["Ann", "Nobody"]))["emblems"] == [
        {"name": "Ann", "shape": "moon", "colour": "teal"}
    ]
    await account.ok("account.delete", password="a long password")
    await jobs_done(server)
    assert not await traces(redis, "deeds", "moon teal", ":journey")
