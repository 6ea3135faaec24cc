"""A block reaches into races, and so does a host's removal."""

from tests.support.races import go, lobby, race_event, race_in, racer, running_race
from tests.support.waiting import eventually


async def test_a_blocked_player_cannot_find_join_or_watch_the_blockers_race(
    server, join, clock, ann, bob, cy
):
    race_id = await lobby(ann, bob)
    await cy.ok("race.watch", race=race_id)
    await bob.ok("friends.block", player=cy.id)
    assert (await cy.event("race.closed"))["message"] == "You cannot watch this race"
    for request in ("race.join", "race.watch"):
        assert await cy.refused(request, race=race_id) == "forbidden"
    assert await cy.refused("race.react", race=race_id, reaction="oops") == "forbidden"

    for wire in (ann, bob):
        await wire.ok("privacy", privacy="everyone")
    games = await go(clock, race_id, ann, bob)
    stranger = await join(server)

    async def both_are_live():
        clock.advance(3000)
        return len((await stranger.ok("live"))["games"]) == 2

    await eventually(both_are_live)
    assert (await cy.ok("live"))["games"] == []

    for wire, game in zip((ann, bob), games, strict=True):
        await wire.play(game, ["resign"])
    await race_in(ann, "finished")
    assert racer((await cy.ok("race.watch", race=race_id))["race"], bob)["place"] == 2


async def test_a_blocked_rival_sees_only_a_place_and_their_reactions_pass_the_blocker_by(
    clock, ann, bob, cy
):
    race_id, (game, *_) = await running_race(clock, ann, bob, cy, deal=1)
    await ann.ok("friends.block", player=bob.id)
    await race_event(bob, lambda race: racer(race, ann)["hidden"])
    await ann.play(game, ["1a"])
    await race_event(cy, lambda race: racer(race, ann)["moves"] == 1)
    (listed,) = (await bob.ok("races.open"))["races"]
    for race in (listed, (await bob.ok("race.watch", race=race_id))["race"]):
        assert racer(race, ann)["moves"] == 0

    await bob.ok("race.react", race=race_id, reaction="oops")
    await cy.event("race.reactions")
    await cy.ok("race.react", race=race_id, reaction="wow")
    assert [one["name"] for one in (await ann.event("race.reactions"))["reactions"]] == ["Cy"]

    await ann.play(game, ["undo"])
    await ann.win(game)
    await race_event(bob, lambda race: racer(race, ann)["place"] == 1)


async def test_a_watcher_gets_no_reactions_from_one_whom_they_have_blocked(ann, bob, cy):
    game = await ann.start(deal=1)
    await cy.ok("friends.block", player=bob.id)
    for wire in (ann, cy):
        await wire.ok("audience.watch", game=game["id"])
    await bob.ok("react", game=game["id"], reaction="oops")
    await ann.event("audience", lambda event: event["reactions"])
    await ann.ok("react", game=game["id"], reaction="wow")
    heard = await cy.event("audience", lambda event: event["reactions"])
    assert [one["name"] for one in heard["reactions"]] == ["Ann"]


async def test_a_block_made_while_watching_mutes_at_once(servers, join, ann, bob):
    race_id, cy = await lobby(ann, bob), await join(await servers())
    await cy.ok("race.watch", race=race_id)
    await bob.ok("race.react", race=race_id, reaction="hello")
    for wire in (ann, cy):
        await wire.event("race.reactions")
    await cy.ok("friends.block", player=bob.id)
    await bob.ok("race.react", race=race_id, reaction="oops")
    await ann.event("race.reactions")
    await ann.ok("race.react", race=race_id, reaction="wow")
    assert [one["name"] for one in (await cy.event("race.reactions"))["reactions"]] == ["Ann"]


async def test_a_removed_racer_is_told_and_stays_out_until_let_back(ann, bob):
    race_id = await lobby(ann, bob)
    await ann.ok("race.remove", race=race_id, player=bob.id)
    await race_event(bob, lambda race: race["removed"] == [{"player": bob.id, "name": "Bob"}])
    assert await bob.refused("race.join", race=race_id) == "forbidden"
    assert await bob.refused("race.readmit", race=race_id, player=bob.id) == "forbidden"
    assert (await bob.ok("races.open"))["races"] == []
    await ann.ok("race.readmit", race=race_id, player=bob.id)
    assert racer((await bob.ok("race.join", race=race_id))["race"], bob)
