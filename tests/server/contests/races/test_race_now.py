"""A race at once: against rivals, and against recordings of people's wins."""

import json

import pytest

from freecell_server.accounts.moderation import ban
from freecell_server.contests.race_now.matching import by_deal, rivals_near
from freecell_server.contests.race_now.recent_wins import RecentWin
from freecell_server.contests.races.rules import COUNTDOWN_MS
from freecell_server.games.result import Standing
from tests.support.friends import befriend
from tests.support.lines import board_of, winning_line
from tests.support.players import PASSWORD, jobs_done
from tests.support.races import race_event, race_in, race_now, rivals_win
from tests.support.simulated import play_evenly
from tests.support.waiting import eventually

__all__ = ["rivals_win"]


def recorded(race):
    return [one for one in race["racers"] if one["recorded"]]


async def offered(wire):
    """The names of those whose recordings a race would have."""
    race = (await wire.ok("race.now"))["race"]
    await wire.ok("race.leave", race=race["id"])
    return [one["name"] for one in recorded(race)]


async def win(server, wire, **fields):
    game = await wire.start(**fields)
    await wire.win(game)
    await server.settled(game["id"])
    return game


def test_opponents_are_near_the_pace_and_friends_come_first():
    assert rivals_near(None, 3) == [1, 2, 3]
    assert rivals_near(175_000, 3) == [4, 5, 6]
    assert rivals_near(5000, 1) == [8]
    friend, near, also, far, unranked = (
        RecentWin("p", "f", 1, 400_000, True),
        RecentWin("p", "n", 2, 210_000, True),
        RecentWin("p", "a", 2, 150_000, True),
        RecentWin("p", "x", 3, 400_000, True),
        RecentWin("p", "u", 4, 200_000, False),
    )
    deals = by_deal(200_000, {friend, unranked}, [far, also, near])
    assert [*deals.items()] == [(1, [friend]), (2, [near, also])]


async def test_a_newcomer_alone_meets_the_weakest_three_and_does_not_wait_for_them(
    clock, ann, bob, rivals_win
):
    race, game = await race_now(clock, ann, key="k")
    assert (race["state"], race["rated"]) == ("countdown", False)
    assert [one["strength"] for one in race["racers"]] == [None, 1, 2, 3]
    assert (await ann.ok("race.now", key="k"))["race"]["id"] == race["id"]
    assert await bob.refused("race.join", race=race["id"]) == "conflict"
    await ann.win(game)
    race = await race_in(ann, "finished")
    assert race["racers"][0]["place"] == 1
    assert all(one["elapsed_ms"] > 120_000 for one in race["racers"][1:])
    assert (await ann.ok("rivals"))["rivals"][0]["beaten"]


async def test_a_recording_is_marked_keeps_its_times_and_changes_nothing_for_its_owner(
    server, clock, ann, bob
):
    original = await bob.start(deal=1)
    line = winning_line(board_of(original))
    await play_evenly(server, bob, original, line, 2000)
    before = await bob.ok("account.export")

    race, game = await race_now(clock, ann)
    assert [(one["player"], one["bot"]) for one in recorded(race)] == [(bob.id, False)]
    assert (len(race["racers"]), game["deal"]) == (4, 1)
    clock.set(game["started_ms"] + 21_000)
    (ghost,) = recorded(await race_event(ann, lambda race: recorded(race)[0]["moves"]))
    assert (ghost["moves"], ghost["status"]) == (10, "playing")
    assert original["id"] not in json.dumps(ann.frames)
    assert (await bob.ok("race.watch", race=race["id"]))["race"]["watchers"] == 1
    assert (await bob.ok("races.open"))["races"] == []

    await ann.win(game)
    (ghost,) = recorded(await race_in(ann, "finished"))
    assert (ghost["game"], ghost["status"]) == (original["id"], "won")
    assert (
        ghost["elapsed_ms"]
        == (await bob.ok("log", game=original["id"]))["actions"][-1]["elapsed_ms"]
    )
    assert (await ann.ok("race.head_to_head", race=race["id"]))["rivals"] == []
    assert len((await ann.ok("race.courses", race=race["id"]))["courses"]) == 4
    assert await bob.ok("account.export") | {"id": 0} == before | {"id": 0}
    await jobs_done(server)
    assert await offered(ann) == []


@pytest.mark.parametrize(("seconds", "names"), [(90, ["Bob"]), (30, [])])
async def test_a_win_on_a_fresh_deal_is_a_recording_unless_it_is_beyond_the_strongest_rival(
    server, clock, ann, bob, seconds, names
):
    _, game = await race_now(clock, bob, strength=1)
    clock.advance(seconds * 1000)
    await bob.win(game)
    await race_in(bob, "finished")
    await jobs_done(server)
    assert await offered(ann) == names


async def test_a_friends_recording_comes_before_a_strangers(server, ann, bob, cy):
    await win(server, bob, deal=1)
    await win(server, cy, deal=2)
    await befriend(ann, bob)
    assert await offered(ann) == ["Bob"]
    await ann.start(deal=1)
    assert await offered(ann) == ["Cy"]


@pytest.mark.parametrize(
    "why", ["blocker", "blocked", "private", "banned", "deleted", "held", "hinted", "daily", "bot"]
)
async def test_a_win_is_no_recording_if(server, join, ann, bob, why):
    owner = await join(server, bot=True) if why == "bot" else bob
    game = await owner.start(**{"daily": True} if why == "daily" else {"deal": 1})
    if why == "hinted":
        await owner.ok("hint", game=game["id"])
    await owner.win(game)
    await server.settled(game["id"])
    if why in ("blocker", "blocked"):
        one, other = (ann, bob) if why == "blocked" else (bob, ann)
        await one.ok("friends.block", player=other.id)
    elif why == "private":
        await bob.ok("privacy", privacy="friends")
    elif why == "banned":
        await ban(server.arena, bob.id, "Cheating")
    elif why == "deleted":
        await bob.ask("account.delete")
    elif why == "held":
        record = (await server.arena.games.get(game["id"])).record
        await server.arena.archive.set_standing(record, Standing(state="held"))
    assert await offered(ann) == []


async def test_a_guests_record_and_seen_deals_go_with_them_into_an_account(
    server, join, clock, ann, bob, cy
):
    _, game = await race_now(clock, cy, strength=1)
    await cy.win(game)
    await race_in(cy, "finished")
    await win(server, bob, deal=1)
    await cy.play(await cy.start(deal=1), ["resign"])
    await jobs_done(server)
    await ann.ok("account.claim", password=PASSWORD)
    await cy.ok("account.sign_in", name="Ann", password=PASSWORD)
    await jobs_done(server)
    weakest = (await ann.ok("rivals"))["rivals"][0]
    assert (weakest["ahead"], weakest["beaten"]) == (1, True)
    assert await offered(ann) == []


async def test_one_who_looks_for_a_quick_match_is_told_of(ann, bob, cy):
    async def waits(wire, **fields):
        return (await wire.ok("match.seekers", **fields))["waiting"]

    await bob.ok("friends.block", player=cy.id)
    await bob.ok("match.find")
    await eventually(lambda: waits(ann))
    assert not any([await waits(bob), await waits(cy), await waits(ann, variant="bakers")])


async def test_a_newcomer_meets_the_weakest_rival_however_many_experts_have_won(server, join, ann):
    for _ in range(3):
        await win(server, await join(server), deal=1)
    race = (await ann.ok("race.now"))["race"]
    assert (len(recorded(race)), race["racers"][-1]["strength"]) == (2, 1)
    await win(server, ann, deal=2)
    assert len(await offered(ann)) == 3


async def test_a_race_that_was_left_in_its_countdown_is_not_offered_again(clock, ann, bob):
    race_id = (await ann.ok("race.now"))["race"]["id"]
    assert len((await ann.ok("races.open"))["races"]) == 1
    await bob.ok("race.watch", race=race_id)
    await ann.ok("race.unwatch", race=race_id)
    clock.advance(COUNTDOWN_MS)
    await race_in(bob, "waiting")
    assert (await ann.ok("races.open"))["races"] == []
