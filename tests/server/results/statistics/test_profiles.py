import asyncio
from urllib.parse import quote

from freecell_engine import MAX_DEAL, Game
from freecell_server.games.timeline import Timeline
from freecell_server.runtime.calendar import add_days
from tests.support.lines import board_of
from tests.support.results import finish, guest, line_of, restand


async def played_and_won(wire):
    statistics = (await wire.ok("profile"))["statistics"]
    return {one["variant"]: (one["played"], one["won"]) for one in statistics}


async def test_a_numbered_deal_is_played_from_its_first_move_and_a_daily_at_once(server, join):
    ann = await join(server)
    untouched, game = await ann.start(deal=2), await ann.start(deal=1)
    await ann.play(untouched, ["resign"])
    await server.settled(untouched["id"])
    assert await played_and_won(ann) == {}

    await ann.play(game, line_of(1)[:1])
    assert await played_and_won(ann) == {"freecell": (1, 0)}
    await ann.play(game, line_of(1)[1:])
    await server.settled(game["id"])
    await ann.start(daily=True, variant="penguin")
    assert await played_and_won(ann) == {"freecell": (1, 1), "penguin": (1, 0)}


async def test_a_pasted_position_is_listed_but_not_counted(server, join):
    ann = await join(server)
    game = await ann.start(position=(await ann.start(deal=1))["board"])
    await ann.win(game)
    await server.settled(game["id"])
    assert await played_and_won(ann) == {}
    assert (await ann.ok("profile.games"))["games"][0]["game"]["id"] == game["id"]


async def test_an_unranked_win_is_a_win_but_no_best(server, join):
    ann = await join(server)
    fastest = await finish(server, ann.id, 100, wasted=30)
    shortest = await finish(server, ann.id, 200, deal=2)
    await finish(server, ann.id, 10, ranked=False)
    statistics = (await ann.ok("profile"))["statistics"][0]
    assert (statistics["won"], statistics["win_streak"]) == (3, 3)
    assert statistics["best_time"]["game"] == fastest.id
    assert statistics["fewest_moves"]["game"] == shortest.id


async def test_bests_are_listed_by_deal_and_never_for_a_daily(server, join):
    ann = await join(server)
    for deal in (MAX_DEAL, 17, 2):
        await finish(server, ann.id, 100, deal=deal, wasted=1)
    await finish(server, ann.id, 200, deal=17)
    await finish(server, ann.id, deal=3, day=server.arena.today())

    first = await ann.ok("profile.deals", limit=2)
    assert ([one["deal"] for one in first["deals"]], first["next"]) == ([2, 17], MAX_DEAL)
    bests = first["deals"][1]
    assert bests["best_time"]["elapsed_ms"] == 100_000
    assert bests["fewest_moves"]["elapsed_ms"] == 200_000
    rest = await ann.ok("profile.deals", from_deal=first["next"])
    assert ([one["deal"] for one in rest["deals"]], rest["next"]) == ([MAX_DEAL], None)


async def test_paging_misses_no_game_among_those_that_ended_together(server, join):
    ann, now = await join(server), server.clock.now()
    records = await asyncio.gather(
        *(finish(server, ann.id, seconds, started_ms=now - 9000) for seconds in (1, 2, 2, 2, 2, 3))
    )
    seen, page = [], {"next": None}
    for _ in range(3):
        page = await ann.ok("profile.games", limit=2, before=page["next"])
        seen += [one["game"]["id"] for one in page["games"]]
    assert page["next"] is None
    assert (seen[0], seen[-1]) == (records[-1].id, records[0].id)
    assert sorted(seen) == sorted(record.id for record in records)
    assert await ann.refused("profile.games", before="nothing") == "not_found"


async def test_a_held_game_is_listed_only_for_its_player_with_the_reason(server, join):
    ann, bob = await join(server, name="Ann"), await join(server)
    await restand(server, await finish(server, ann.id), "held", "Too fast")
    own = (await ann.ok("profile.games"))["games"][0]
    assert (own["standing"], own["reason"]) == ("held", "Too fast")
    assert (await bob.ok("profile.games", name="Ann"))["games"] == []
    assert (await bob.ok("profile", name="Ann"))["statistics"] == []


async def test_a_held_win_is_not_yet_a_loss(server, join):
    ann, today = await join(server), server.arena.today()
    days = [add_days(today, back) for back in (-2, -1, 0)]
    _, middle, _ = [await finish(server, ann.id, day=day) for day in days]

    async def record():
        own = (await ann.ok("profile"))["statistics"][0]
        return [own[name] for name in ("played", "won", "held", "win_streak", "daily_streak")]

    await restand(server, middle, "held")
    assert await record() == [2, 2, 1, 2, 2]
    calendar = (await ann.ok("leaderboard.calendar", day=days[1]))["days"]
    assert next(one["won"] for one in calendar if one["day"] == days[1]) is None
    await restand(server, middle, "counted")
    assert await record() == [3, 3, 0, 3, 3]
    await restand(server, middle, "removed")
    assert await record() == [3, 2, 0, 1, 1]


async def test_practice_on_the_daily_counts_from_its_first_move(server, join, clock):
    ann = await join(server)
    attempt = await ann.start(daily=True)
    await ann.win(attempt)
    await server.settled(attempt["id"])
    again = await ann.start(daily=True)
    assert await played_and_won(ann) == {"freecell": (1, 1)}

    clock.set((await ann.ok("daily"))["closes_ms"])
    await server.settled(again["id"])
    own = (await ann.ok("profile"))["statistics"][0]
    assert (own["played"], own["win_streak"]) == (1, 1)
    assert len((await ann.ok("profile.games"))["games"]) == 1


async def test_each_game_and_number_of_cells_has_its_own_list_and_bests(server, join):
    ann = await join(server)
    ids = []
    for fields in ({}, {"variant": "bakers"}, {"cells": 3}, {"cells": 4}):
        game = await ann.start(deal=2, **fields)
        await ann.win(game)
        await server.settled(game["id"])
        ids.append(game["id"])

    async def listed(**query):
        return [one["game"]["id"] for one in (await ann.ok("profile.games", **query))["games"]]

    assert await listed(variant="bakers") == [ids[1]]
    assert await listed(variant="freecell", cells=3) == [ids[2]]
    assert await listed(variant="freecell") == [ids[3], ids[0]]
    assert await listed(variant="freecell", before=ids[3]) == [ids[0]]
    assert await played_and_won(ann) == {"freecell": (2, 2), "bakers": (1, 1)}
    (three,) = (await ann.ok("profile"))["fewer_cells"]
    assert (three["cells"], three["best_time"]["game"]) == (3, ids[2])
    assert (await ann.ok("leaderboard", board="deal", deal=2))["own"]["game"] != ids[2]


async def test_listing_and_describing_a_finished_game_replay_nothing(server, join, monkeypatch):
    ann = await join(server, name="Ann")
    record = await finish(server, ann.id, won=False, wasted=50)
    monkeypatch.delattr(Timeline, "add")
    (listed,) = (await ann.ok("profile.games"))["games"]
    watched = (await ann.ok("watch", game=record.id))["game"]
    assert (listed["game"]["status"], listed["game"]["moves"]) == ("resigned", 51)
    assert board_of(watched) == Game(record.start(), line_of(1)[:1]).board
    assert (await server.get(f"/api/games/{record.id}")).json == watched


async def test_the_list_of_games_obeys_who_may_watch(server, join):
    ann = await join(server, name="Ann")
    await finish(server, ann.id)
    await ann.ok("privacy", privacy="nobody")
    assert len((await ann.ok("profile.games"))["games"]) == 1
    assert (await server.get("/api/players/Ann/games")).json["games"] == []


async def test_routes_and_the_preview_take_any_name_and_keep_a_dailys_secret(server):
    name = "李 O'Neil"
    await finish(server, await guest(server, name), deal=7654321, day=server.arena.today())
    path = quote(name, safe="")
    pages = [await server.get(f"/api/players/{path}{tail}") for tail in ("", "/games", "/deals")]
    pages.append(await server.get(f"/player/{path}"))

    assert pages[0].json["name"] == name
    assert pages[1].json["games"][0]["game"]["board"] is None
    assert "Games played: 1. Won: 1." in pages[3].text
    assert all(page.status == 200 and "7654321" not in page.text for page in pages)
    assert (await server.get("/api/players/Nobody")).status == 404
