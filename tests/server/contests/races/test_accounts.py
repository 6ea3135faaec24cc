"""Racers who sign in, are banned or are deleted."""

import pytest

from freecell_server.accounts import moderation
from freecell_server.contests.races.head_to_head import tally
from freecell_server.contests.races.storage import get_race
from freecell_server.store.keys import races as keys
from freecell_server.store.keys.players import SECOND_PASS_MS
from tests.support.players import PASSWORD, jobs_done, win_deal
from tests.support.races import go, lobby, quick_match, race_in, running_race
from tests.support.waiting import eventually


@pytest.fixture
def sign_in(server, join, ann):
    async def sign_in(guest):
        await ann.ok("account.claim", password=PASSWORD)
        signed_in = await guest.ok("account.sign_in", name="Ann", password=PASSWORD)
        return await join(server, token=signed_in["token"])

    return sign_in


@pytest.mark.parametrize("request_type", ["race.join", "race.watch"])
async def test_signing_in_in_a_lobby_gives_no_second_attempt(
    server, clock, bob, cy, sign_in, request_type
):
    await win_deal(server, cy)  # so that the guest's id outlives the merge
    race_id = await lobby(bob, cy, daily=True)
    phone = await sign_in(cy)
    await phone.ok(request_type, race=race_id)
    _, game = await go(clock, race_id, bob, phone)
    assert (await phone.start(daily=True))["id"] == game["id"]


async def test_a_guest_and_their_account_share_one_place_in_a_lobby(ann, bob, cy, sign_in):
    race_id = await lobby(cy, bob, ann)
    race = (await (await sign_in(cy)).ok("race.join", race=race_id))["race"]
    assert [racer["player"] for racer in race["racers"]] == [ann.id, bob.id]


async def test_a_rematch_starts_for_one_who_has_signed_in_since(clock, bob, cy, sign_in):
    race_id, games = await running_race(clock, bob, cy)
    for wire, game in zip((bob, cy), games, strict=True):
        await wire.play(game, ["resign"])
    phone = await sign_in(cy)
    await bob.ok("race.rematch", race=race_id)
    assert (await phone.ok("race.rematch", race=race_id))["race"]["state"] == "countdown"


async def test_beating_ones_own_guest_is_not_rated(clock, ann, cy, sign_in):
    _, (own, guests) = await quick_match(clock, ann, cy)
    await (await sign_in(cy)).play(guests, ["resign"])
    await ann.win(own)
    await race_in(ann, "finished")
    assert (await ann.ok("rating"))["races"] == 0


async def test_a_ban_ends_a_search(server, redis, ann):
    await ann.ok("match.find")
    await eventually(lambda: redis.client.zcard(keys.seekers("freecell")))
    await moderation.ban(server.arena, ann.id)
    queue = keys.seekers("freecell"), keys.seeker_leases("freecell")
    await eventually(lambda: not redis.client.exists(*queue), "the queue is empty")


async def test_a_race_scored_during_a_deletion_leaves_nothing(server, redis, clock, ann, bob):
    race_id, games = await running_race(clock, ann, bob)
    for wire, game in zip((ann, bob), games, strict=True):
        await wire.play(game, ["resign"])
    await race_in(ann, "finished")
    race, player = (
        (await get_race(server.arena, race_id)).race,
        await server.arena.players.get(ann.id),
    )
    await ann.ok("account.delete")
    await jobs_done(server)
    await tally(server.arena, race.but(id="late"), player, 1)  # a write that was in flight
    clock.advance(SECOND_PASS_MS)
    await jobs_done(server)
    assert not redis.client.exists(keys.head_to_head(ann.id))


async def test_a_ban_during_a_quick_match_leaves_it_unrated(server, clock, ann, bob):
    _, (won, lost) = await quick_match(clock, ann, bob)
    await moderation.ban(server.arena, ann.id)
    await ann.win(won)
    await bob.play(lost, ["resign"])
    await race_in(bob, "finished")
    assert (await bob.ok("rating"))["races"] == 0
