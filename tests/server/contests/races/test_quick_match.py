"""Finding an opponent, and the ratings that follow."""

from freecell_server.contests.races import rules, scoring
from freecell_server.games.result import Standing
from freecell_server.results.leaderboards.rebuilding import rebuild
from freecell_server.results.ratings.ledger import give, rating_history
from freecell_server.results.ratings.skill import Skill, SkillChange
from freecell_server.store import StoreUnavailable
from freecell_server.store.keys import races as keys
from tests.support.races import cards, lobby, quick_match, race_event, race_in, racer
from tests.support.results import column
from tests.support.waiting import eventually


async def rating(wire, variant="freecell"):
    reply = await wire.ok("rating", variant=variant)
    return reply["rating"], reply["races"]


async def seeking(redis, count, variant="freecell"):
    await eventually(lambda: redis.client.zcard(keys.seekers(variant)) == count)


async def beat(clock, winner, loser):
    """Returns the finished race."""
    race_id, games = await quick_match(clock, winner, loser)
    await winner.win(games[0])
    await loser.play(games[1], ["resign"])
    return await race_event(
        winner, lambda race: (race["id"], race["state"]) == (race_id, "finished")
    )


async def test_a_match_across_servers_is_rated_in_its_own_game(server, servers, join, clock, ann):
    bob = await join(await servers(), name="Bob")
    race = await beat(clock, ann, bob)
    gain, loss = (racer(race, wire)["rating_change"] for wire in (ann, bob))
    assert race["rated"]
    assert gain == -loss > 0
    assert [await rating(ann), await rating(bob)] == [(1500 + gain, 1), (1500 + loss, 1)]
    assert await rating(ann, "penguin") == (1500, 0)
    board = await bob.ok("leaderboard", board="rating")
    assert [entry["name"] for entry in board["entries"]] == ["Ann", "Bob"]

    clock.advance(60_000)
    assert not (await ann.ok("race.rematch", race=race["id"]))["race"]["rated"]
    history = await rating_history(server.arena, ann.id, "freecell")
    assert [(point.race, point.value) for point in history] == [(race["id"], 1500 + gain)]


async def test_the_near_are_matched_first_and_the_far_after_a_wait(
    server, redis, join, clock, ann, bob, cy
):
    expert = SkillChange(before=Skill(), after=Skill(mu=60))
    await give(server.arena, cy.id, "freecell", "earlier", 1, expert)
    await cy.ok("match.find")
    await ann.ok("match.find")
    await seeking(redis, 2)
    await bob.ok("match.find")
    found = (await ann.event("match.found"))["race"]
    assert {one["name"] for one in found["racers"]} == {"Ann", "Bob"}

    late = await join(server)
    await late.ok("match.find")
    await seeking(redis, 2)
    clock.advance(60_000)
    found = (await late.event("match.found"))["race"]
    assert sorted(one["rating"] for one in found["racers"]) == [1500, 2900]


async def test_a_crowd_on_two_servers_is_paired_off_once_each(server, servers, join):
    other = await servers()
    wires = [await join(one) for one in (server, other) * 6]
    for wire in wires:
        await wire.send("match.find")
    races = [(await wire.event("match.found"))["race"] for wire in wires]
    assert len({race["id"] for race in races}) == 6
    assert all(racer(race, wire) for race, wire in zip(races, wires, strict=True))


async def test_a_search_ends_on_cancel_on_disconnect_and_for_another_game(redis, ann, bob, cy):
    await ann.ok("match.find")
    await seeking(redis, 1)
    await ann.ok("match.cancel")
    assert redis.client.zcard(keys.seekers("freecell")) == 0
    await bob.ok("match.find")
    await seeking(redis, 1)
    await bob.close()
    await seeking(redis, 0)
    await cy.ok("match.find")
    await cy.ok("match.find", variant="bakers")
    await seeking(redis, 1, "bakers")
    await seeking(redis, 0)


async def test_bots_stay_out(server, join, clock, ann, bob):
    assert await (await join(server, bot=True)).refused("match.find") == "forbidden"
    race_id, _ = await quick_match(clock, ann, bob)
    for wire in (ann, bob):
        assert await wire.refused("race.add_bot", race=race_id) == "forbidden"


async def test_leaving_in_the_countdown_counts_as_last(clock, ann, bob):
    for wire in (ann, bob):
        await wire.ok("match.find")
    race_id = (await bob.event("match.found"))["race"]["id"]
    await ann.event("match.found")
    await bob.ok("race.leave", race=race_id)
    clock.advance(rules.COUNTDOWN_MS)
    await ann.win(await cards(ann, race_id))
    left = racer(await race_in(ann, "finished"), bob)
    assert (left["status"], left["place"]) == ("absent", 2)
    assert (await rating(bob))[0] < 1500


async def test_one_who_stays_away_is_resigned(server, clock, ann, bob):
    race_id, (game, _) = await quick_match(clock, ann, bob)
    await bob.close()
    await ann.win(game)

    async def finished():
        clock.advance(10_000)
        race = (await server.get(f"/api/races/{race_id}")).json
        return race["state"] == "finished" and race

    left = racer(await eventually(finished), bob)
    assert (left["status"], left["place"]) == ("resigned", 2)
    assert left["timed_out"]
    assert left["elapsed_ms"] >= rules.AWAY_LIMIT_MS
    await server.settled(left["game"])
    assert (await ann.ok("watch", game=left["game"]))["game"]["timed_out"]
    assert [one["action"] for one in (await ann.ok("log", game=left["game"]))["actions"]] == [
        "resign"
    ]


async def test_a_rating_is_given_once_although_giving_it_fails_half_way(
    monkeypatch, clock, ann, bob
):
    publish, failures = scoring.publish_rating, [StoreUnavailable("away")] * 3

    async def failing(*arguments):
        if failures:
            raise failures.pop()
        await publish(*arguments)

    monkeypatch.setattr(scoring, "publish_rating", failing)
    race = await beat(clock, ann, bob)
    assert not failures
    for wire in (ann, bob):
        assert await rating(wire) == (1500 + racer(race, wire)["rating_change"], 1)
    assert (await ann.ok("race.head_to_head", race=race["id"]))["rivals"][0]["ahead"] == 1


async def test_a_held_win_changes_no_rating(server, clock, ann, bob):
    async def hold(result):
        return Standing(state="held") if result.won else None

    server.arena.hooks.judges.append(hold)
    race = await beat(clock, ann, bob)
    assert [one["rating_change"] for one in race["racers"]] == [None, None]
    assert [await rating(ann), await rating(bob)] == [(1500, 0)] * 2


async def test_a_rating_that_was_given_stands(server, clock, ann, bob):
    game_id = racer(await beat(clock, ann, bob), ann)["game"]
    given = await rating(ann)
    record = (await server.arena.games.get(game_id)).record
    await server.arena.archive.set_standing(record, Standing(state="removed"))
    await server.settled(game_id)
    assert await rating(ann) == given


async def test_rating_and_record_follow_a_guest_into_an_account_and_go_with_it(
    server, redis, join, clock, ann, bob, cy
):
    race = await beat(clock, ann, bob)
    earned, password = await rating(ann), "a long password"
    await cy.ok("account.claim", password=password)
    token = (await ann.ok("account.sign_in", name="Cy", password=password))["token"]
    await eventually(lambda: not redis.client.exists(keys.head_to_head(ann.id)))
    await eventually(lambda: not redis.client.exists(keys.rating(ann.id, "freecell")))

    account = await join(server, token=token)
    assert await rating(account) == earned
    (rival,) = (await bob.ok("race.head_to_head", race=race["id"]))["rivals"]
    assert (rival["name"], rival["behind"]) == ("Cy", 1)
    sections = (await account.ok("account.export"))["sections"]
    assert [point["value"] for point in sections["ratings"]["freecell"]] == [earned[0]]
    assert [(one["name"], one["ahead"]) for one in sections["head_to_head"]] == [("Bob", 1)]

    await account.ask("account.delete", password=password)
    kept = keys.rating(cy.id, "freecell"), keys.head_to_head(cy.id)
    await eventually(lambda: not redis.client.exists(*kept))
    names = [one["name"] for one in (await server.get(f"/api/races/{race['id']}")).json["racers"]]
    assert sorted(names) == ["Bob", "Deleted player"]


async def test_a_blocked_player_is_neither_matched_nor_let_in(redis, ann, bob, cy):
    await ann.ok("friends.block", player=bob.id)
    assert await bob.refused("race.join", race=await lobby(ann)) == "forbidden"
    for wire in (ann, bob):
        await wire.ok("match.find")
    await seeking(redis, 2)
    await cy.ok("match.find")
    assert racer((await cy.event("match.found"))["race"], cy)
    await seeking(redis, 1)


async def test_rebuilding_keeps_a_rating_that_rests_on_no_game(server, ann):
    missed_the_go = SkillChange(before=Skill(), after=Skill(mu=20))
    await give(server.arena, ann.id, "freecell", "earlier", 1, missed_the_go)
    await rebuild(server.arena)
    assert await column(ann, "rating", "rating") == [1300]
