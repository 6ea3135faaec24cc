import asyncio
from urllib.parse import quote

from freecell_engine import MAX_DEAL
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
    assert await played_and_won(ann) == {"freecell": (1, 0)}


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
