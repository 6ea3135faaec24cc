import asyncio

import pytest

from freecell_sdk import connect
from freecell_server.games.timeline import MOST_ACTIONS
from freecell_server.results.leaderboards.boards import BoardId, points_for
from freecell_server.results.leaderboards.publishing import publish_rating
from freecell_server.results.ratings.ledger import give
from freecell_server.results.ratings.skill import Skill, SkillChange
from freecell_server.store.keys.games import PRACTICE_LIFETIME_MS
from tests.support.results import befriend, column, finish, guest, line_of, store_game


async def test_a_daily_win_is_listed_with_the_servers_time_and_count(server, join):
    ann = await join(server, name="Ann")
    game = await ann.start(daily=True)
    server.clock.advance(90_000)
    ack = await ann.win(game)
    await server.settled(game["id"])

    page = await ann.ok("leaderboard", board="daily")
    expected = {"rank": 1, "player": ann.id, "name": "Ann", "game": game["id"]}
    expected |= {"elapsed_ms": ack["elapsed_ms"], "moves": ack["moves"]}
    assert page["total"] == 1
    assert page["entries"] == [page["own"]]
    assert expected.items() <= page["own"].items()
    assert (await server.get("/api/leaderboard")).json["entries"] == page["entries"]
    assert await column(ann, "daily", variant="bakers") == []


async def test_a_daily_stays_off_its_numbers_board_and_a_second_game_off_the_dailys(server, join):
    ann = await join(server)
    await ann.play(await ann.start(daily=True), ["resign"])
    second = await ann.start(daily=True)
    await ann.win(second)
    await server.settled(second["id"])
    assert await column(ann, "daily") == []

    other = await guest(server)
    await finish(server, other, day=server.arena.today(), deal=7)
    assert await column(ann, "daily") == [other]
    assert await column(ann, "deal", deal=7) == []


async def test_ties_go_to_the_other_figure_and_then_to_who_finished_first(server, join):
    players = [await guest(server) for _ in range(4)]
    first, second = sorted(players[:2], reverse=True)  # against the order of their ids
    wasteful, slow = players[2:]
    await finish(server, wasteful, 100, wasted=1)
    await finish(server, slow, 100.001)
    await finish(server, first, 100)
    server.clock.advance(1)
    await finish(server, second, 100)

    viewer = await join(server)
    assert await column(viewer, "deal", deal=1) == [first, second, wasteful, slow]
    assert await column(viewer, "deal", deal=1, by="moves") == [first, second, slow, wasteful]


async def test_a_deal_keeps_each_players_best_for_each_ordering(server, join):
    ann = await join(server)
    fastest = await finish(server, ann.id, 60, wasted=5)
    shortest = await finish(server, ann.id, 200)
    await finish(server, ann.id, 100, wasted=2)
    await finish(server, ann.id, 10, ranked=False)
    await finish(server, ann.id, 5, won=False)

    assert await column(ann, "deal", "game", deal=1) == [fastest.id]
    assert await column(ann, "deal", "game", deal=1, by="moves") == [shortest.id]
    own = (await ann.ok("leaderboard", board="deal", deal=1, by="moves"))["own"]
    assert (own["elapsed_ms"], own["moves"]) == (200_000, len(line_of(1)))


async def test_pages_own_rank_and_around_me(server, join):
    ann = await join(server)
    players = [await guest(server) for _ in range(10)]
    players.insert(7, ann.id)
    await asyncio.gather(*(finish(server, one, 100 + n) for n, one in enumerate(players)))

    page = await ann.ok("leaderboard", board="deal", deal=1, offset=2, limit=3)
    assert [(row["rank"], row["player"]) for row in page["entries"]] == [
        (rank, players[rank - 1]) for rank in (3, 4, 5)
    ]
    assert (page["total"], page["own"]["rank"], page["percentile"]) == (11, 8, 30)
    assert await column(ann, "deal", "rank", deal=1, limit=3, around_me=True) == [7, 8, 9]
    assert await column(ann, "deal", deal=1, offset=11) == []
    assert await column(ann, "deal", deal=1, limit=0) == []
    stranger = await join(server)
    assert await column(stranger, "deal", "rank", deal=1, limit=2, around_me=True) == [1, 2]


async def test_friends_are_ranked_among_themselves_on_every_board(server, join):
    ann, fast, slow, idle = [await join(server) for _ in range(4)]
    await befriend(ann, fast, slow, idle)
    for seconds, player in enumerate((await guest(server), fast.id, ann.id, slow.id), 1):
        await finish(server, player, 60 * seconds, day=server.arena.today())

    for board in ("daily", "week", "month", "streak"):
        assert await column(ann, board, friends=True) == [fast.id, ann.id, slow.id]
    page = await ann.ok("leaderboard", board="daily", friends=True, offset=2)
    assert (page["total"], page["own"]["rank"], page["entries"][0]["rank"]) == (3, 2, 3)
    assert await column(ann, "daily", friends=True, around_me=True, limit=1) == [ann.id]
    assert await column(idle, "daily", "rank", friends=True) == [1]


async def test_a_result_tells_rank_percentile_spread_and_a_line_to_share(server, join):
    today, ann = server.arena.today(), await join(server)
    for seconds in (61, 65, 95, 3000):
        await finish(server, await guest(server), seconds, day=today, deal=31465)
    record = await finish(server, ann.id, 70, day=today, deal=31465)

    outcome = await ann.ok("result", game=record.id)
    assert (outcome["own"]["rank"], outcome["total"], outcome["percentile"]) == (3, 5, 50)
    assert (outcome["points"], outcome["streak"]) == (93, 1)
    counts = [1, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1]
    assert outcome["histogram"] == {"from_ms": 60_000, "step_ms": 5000, "counts": counts}
    moves = len(line_of(31465))
    line, _, strip = outcome["share"].rpartition(" ")
    assert (line, len(strip)) == (f"FreeCell daily {today}: 1:10 · {moves} moves · #3 of 5", 10)
    assert await (await join(server)).refused("result", game=record.id) == "forbidden"


async def test_the_strip_shows_a_start_a_restart_a_long_think_and_a_dash(server, join):
    ann, line = await join(server), line_of(1)
    timed = [(move, 1000) for move in line[:-5]] + [("restart", 15_000)]
    timed += [(move, 100_000) for move in line]
    record = await store_game(server, ann.id, timed, deal=1, day=server.arena.today())
    share = (await ann.ok("result", game=record.id))["share"]
    assert share.endswith(" 🟩🟥⬜⬜⬜⬜⬜⬜⬜🟩")


async def test_a_result_tells_of_personal_bests_and_wins_in_a_row(server, clock, join):
    ann = await join(server)

    async def meant(seconds, **game):
        clock.advance(1000)
        outcome = await ann.ok("result", game=(await finish(server, ann.id, seconds, **game)).id)
        return outcome["bests"], outcome["win_streak"]

    assert await meant(100, wasted=2) == ([], 1)
    assert await meant(90, wasted=3) == (["time"], 2)
    assert await meant(80, won=False) == ([], None)
    assert await meant(95) == (["moves"], 1)
    assert await meant(10, ranked=False) == ([], 2)


async def test_a_result_waits_for_its_settlement(server, join):
    async def slow_judge(result):
        await asyncio.sleep(0.1)

    server.arena.hooks.judges.append(slow_judge)
    ann = await join(server)
    game = await ann.start(deal=1)
    assert await ann.refused("result", game=game["id"]) == "conflict"
    await ann.win(game)
    assert (await ann.ok("result", game=game["id"]))["own"]["game"] == game["id"]


async def test_bots_have_a_daily_board_of_their_own_and_are_on_no_other(server, join):
    bot, ann = await join(server, bot=True), await join(server)
    record = await finish(server, bot.id, 1, day=server.arena.today())
    await finish(server, bot.id, 1)
    await finish(server, ann.id, day=server.arena.today())

    assert await column(ann, "bots") == [bot.id]
    assert await column(ann, "bots", "bot") == [True]
    for board in ("daily", "week", "month", "streak"):
        assert await column(ann, board) == [ann.id]
    assert await column(ann, "deal", deal=1) == []
    assert (await bot.ok("result", game=record.id))["board"] == "bots"


async def test_the_rating_board_follows_each_players_latest_rating(server, join):
    arena, ann, bob = server.arena, await join(server), await join(server)
    for race, (player, gain) in enumerate([(ann, 3), (bob, 1), (ann, -40)]):
        change = SkillChange(before=Skill(), after=Skill(mu=Skill().mu + gain))
        await give(arena, player.id, "freecell", f"race{race}", arena.clock.now() + race, change)
        await publish_rating(arena, player.id, "freecell")
    assert await column(ann, "rating") == [bob.id, ann.id]
    history = (await ann.ok("profile"))["statistics"][0]["ratings"]
    assert len(history) == 2
    assert (await column(ann, "rating", "rating"))[1] == history[-1]["rating"]


async def test_a_question_that_names_no_board_is_refused(server, join):
    ann = await join(server)
    for query in (
        {"board": "deal"},
        {"board": "daily", "deal": 1},
        {"board": "streak", "day": "2024-01-01"},
        {"board": "daily", "day": "2024-02-30"},
        {"board": "daily", "limit": 201},
        {"board": "daily", "offset": -1},
        {"board": "best"},
    ):
        assert await ann.refused("leaderboard", **query) == "bad_request", query
    assert await ann.refused("leaderboard", board="daily", day="2999-01-01") == "not_found"
    assert (await server.get("/api/leaderboard?board=deal&deal=x")).status == 400
    assert (await server.get("/api/leaderboard?friends=true")).status == 401


async def test_the_sdk_reads_boards_results_ghosts_and_profiles(server):
    await finish(server, await guest(server, "Bob"), 100)
    async with connect(server.url, name="Ann") as client:
        assert await client.ghost_deal() == 1
        game = await client.start(1)
        assert [ghost.name for ghost in await client.ghosts(game.id)] == ["Bob"]
        with await client.watch_leaderboard("deal", deal=1) as pages:
            assert (await anext(pages)).total == 1
            for move in line_of(1):
                game.play(move)
            assert (await anext(pages)).own.game == game.id
        assert (await client.result(game.id)).percentile == 100
        assert (await client.leaderboard("deal", deal=1, offset=1)).entries[0].name == "Bob"
        assert (await client.calendar()).days[-1].day == server.arena.today()
        assert (await client.profile("bob")).statistics[0].won == 1
        assert (await client.past_games()).games[0].game.id == game.id
        assert (await client.won_deals("Bob")).deals[0].deal == 1


@pytest.mark.parametrize(
    ("elapsed_ms", "points"), [(9_999, 100), (10_000, 99), (599_999, 41), (3_600_000, 40)]
)
def test_points(elapsed_ms, points):
    assert points_for(elapsed_ms) == points


@pytest.mark.parametrize("kind", ["deal", "month", "rating", "streak"])
def test_the_largest_figures_survive_a_floating_point_score(kind):
    largest = {"elapsed_ms": 2 * PRACTICE_LIFETIME_MS + 1, "moves": MOST_ACTIONS + 1}
    largest |= {"points": 31 * points_for(0), "wins": 31, "rating": -101, "streak": 36_501}
    for ordering in BoardId(kind, "freecell").orderings:
        figures = {name: largest[name] for name in ordering.figures}
        assert ordering.unpack(int(float(ordering.pack(figures)))) == figures
