"""Leaving a rated race never pays."""

import asyncio

import pytest

from freecell_server.accounts.moderation import ban
from freecell_server.contests.races import conductor, rules
from freecell_server.games.result import Standing
from freecell_server.store.keys import races as keys
from tests.support.races import cards, lobby, quick_match, race_in, racer
from tests.support.waiting import eventually


def outcome(race, *wires):
    """Each racer's place, and whether they gained (1) or lost (-1) rating."""
    racers = [racer(race, wire) for wire in wires]
    changes = [one["rating_change"] or 0 for one in racers]
    signs = [(change > 0) - (change < 0) for change in changes]
    return [(one["place"], sign) for one, sign in zip(racers, signs, strict=True)]


async def matched(*wires):
    for wire in wires:
        await wire.ok("match.find")
    (race_id,) = {(await wire.event("match.found"))["race"]["id"] for wire in wires}
    return race_id


async def finished(server, race_id, meanwhile=lambda: None):
    async def read():
        meanwhile()
        race = (await server.get(f"/api/races/{race_id}")).json
        return race["state"] == "finished" and race

    return await eventually(read)


def hold(server, wire):
    async def judge(result):
        return Standing(state="held") if result.player.id == wire.id else None

    server.arena.hooks.judges.insert(0, judge)


async def test_who_gives_up_first_loses_to_one_who_leaves_later(server, clock, ann, bob):
    race_id, (anns, _) = await quick_match(clock, ann, bob)
    await ann.play(anns, ["resign"])
    clock.advance(1000)
    await bob.ok("race.leave", race=race_id)
    assert outcome(await finished(server, race_id), ann, bob) == [(2, -1), (1, 1)]


async def test_who_closes_the_page_first_loses_to_one_who_gives_up_later(server, clock, ann, bob):
    race_id, (_, bobs) = await quick_match(clock, ann, bob)
    await ann.close()

    async def is_noticed():
        stored = await conductor.find_race(server.arena, race_id)
        return stored.race.racer([ann.id]).away_since_ms

    await eventually(is_noticed)
    clock.advance(1000)
    await bob.play(bobs, ["resign"])
    race = await finished(server, race_id, lambda: clock.advance(30_000))
    assert outcome(race, ann, bob) == [(2, -1), (1, 1)]


async def test_who_leaves_in_the_countdown_loses_to_one_who_misses_the_go(server, clock, ann, bob):
    race_id = await matched(ann, bob)
    await ann.ok("race.leave", race=race_id)
    assert racer((await ann.ok("race.watch", race=race_id))["race"], ann)["status"] == "absent"
    await bob.ok("race.unwatch", race=race_id)
    clock.advance(rules.COUNTDOWN_MS)
    assert outcome(await finished(server, race_id), ann, bob) == [(2, -1), (1, 1)]


@pytest.mark.parametrize("rated", [True, False])
@pytest.mark.parametrize("phase", ["countdown", "dealing"])
async def test_leaving_as_the_race_takes_its_step_leaves_no_game_running(
    monkeypatch, clock, ann, bob, phase, rated
):
    replace, replies = conductor.replace_race, []

    async def leave_first(arena, stored, race):
        if stored.race.phase == phase != race.phase and not replies:
            replies.append(await bob.ask("race.leave", race=race.id))
        await replace(arena, stored, race)

    monkeypatch.setattr(conductor, "replace_race", leave_first)
    race_id = await (matched(ann, bob) if rated else lobby(ann, bob))
    if not rated:
        await ann.ok("race.start", race=race_id)
    clock.advance(rules.COUNTDOWN_MS)
    await ann.win(await cards(ann, race_id))
    race = await race_in(ann, "finished")
    assert [reply["type"] for reply in replies] == ["ok"]
    left = [one["status"] for one in race["racers"] if one["player"] == bob.id]
    assert left == (["resigned"] if phase == "dealing" else ["absent"] if rated else [])


@pytest.mark.parametrize("escape", ["held", "banned", "deleted"])
async def test_a_loser_cannot_cancel_the_ratings(server, clock, ann, bob, escape):
    hold(server, bob)
    race_id, (anns, bobs) = await quick_match(clock, ann, bob)
    await ann.win(anns)
    if escape == "held":
        await bob.win(bobs)
    elif escape == "banned":
        await ban(server.arena, bob.id, "Cheating")
        await bob.ok("race.leave", race=race_id)
    else:
        await bob.ask("account.delete")
    race = await finished(server, race_id, lambda: clock.advance(10_000))
    assert outcome(race, ann, bob) == [(1, 1), (2, -1)]
    assert (await ann.ok("rating"))["rating"] > 1500


async def test_nobody_loses_to_a_held_win_whose_player_is_then_deleted(server, clock, ann, bob):
    hold(server, ann)
    race_id, (anns, bobs) = await quick_match(clock, ann, bob)
    await ann.win(anns)
    await server.settled(anns["id"])
    await ann.ask("account.delete")
    await bob.play(bobs, ["resign"])
    assert outcome(await finished(server, race_id), ann, bob) == [(1, 0), (2, 0)]


@pytest.mark.parametrize("variant", ["freecell", "bakers"])
async def test_a_second_window_is_led_to_the_rated_race_of_the_first(
    server, redis, join, clock, ann, bob, cy, variant
):
    race_id, (anns, _) = await quick_match(clock, ann, bob)
    await cy.ok("match.find", variant=variant)
    window = await join(server, token=ann.token)
    await window.ok("match.find", variant=variant)
    assert (await window.event("match.found"))["race"]["id"] == race_id
    await eventually(lambda: redis.client.zrange(keys.seekers(variant), 0, -1) == [cy.id])

    await ann.play(anns, ["resign"])
    await window.ok("match.find", variant=variant)
    assert racer((await window.event("match.found"))["race"], cy)


async def test_two_windows_that_search_at_once_get_one_race(server, servers, join, ann, bob, cy):
    window = await join(await servers(), token=ann.token)
    searches = [(ann, "freecell"), (window, "bakers"), (bob, "freecell"), (cy, "bakers")]
    await asyncio.gather(*(wire.ok("match.find", variant=variant) for wire, variant in searches))
    assert len({(await wire.event("match.found"))["race"]["id"] for wire in (ann, window)}) == 1
