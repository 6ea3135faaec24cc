"""Requests, links and blocks."""

import asyncio

import pytest

from freecell_server.access import friendship_rules
from freecell_server.runtime.jobs.queue import LEASE_MS
from freecell_server.social.friends import changing
from freecell_server.store import StoreUnavailable
from tests.support.friends import befriend, lists_of
from tests.support.servers import forked_server
from tests.support.waiting import eventually


async def test_a_request_by_name_is_noticed_accepted_and_removed(ann, bob):
    assert (await bob.ok("notices.watch"))["incoming"] == []
    for _ in range(2):
        assert (await ann.ok("friends.add", name=" bOB "))["relation"] == "outgoing"
    assert (await bob.event("notices"))["incoming"][0]["name"] == "Ann"
    assert await lists_of(ann) == {"outgoing": ["Bob"]}
    assert await lists_of(bob) == {"incoming": ["Ann"]}

    assert (await bob.ok("friends.add", name="Ann"))["relation"] == "friend"
    assert (await bob.event("notices"))["incoming"] == []
    assert await lists_of(ann) == {"friends": ["Bob"]}

    assert (await ann.ok("friends.remove", name="Bob"))["relation"] == "none"
    assert await lists_of(ann) == await lists_of(bob) == {}
    assert ann.events == []  # she asked for none


async def test_requests_that_cross_make_one_friendship(ann, bob):
    await asyncio.gather(ann.ok("friends.add", name="Bob"), bob.ok("friends.add", name="Ann"))
    await eventually(lambda: _has(ann, friends=["Bob"]))
    await eventually(lambda: _has(bob, friends=["Ann"]))


async def test_bad_requests_are_refused(ann):
    assert await ann.refused("friends.add") == "bad_request"
    assert await ann.refused("friends.add", name="Ann", player=ann.id) == "bad_request"
    assert await ann.refused("friends.add", name="Ann") == "bad_request"
    assert await ann.refused("friends.block", player=ann.id) == "bad_request"
    assert await ann.refused("privacy", privacy="some") == "bad_request"
    for text in ("", "Nobody", "{x}:*", "\0", f"{ann.id}.é"):
        assert await ann.refused("friends.add", name=text) == "not_found"
        assert await ann.refused("follow", player=text) == "not_found"
        assert await ann.refused("friends.use_link", code=text) == "not_found"
        assert await ann.refused("audience.watch", game=text) == "not_found"


async def test_a_link_makes_friends_until_it_is_renewed(server, ann, bob, cat):
    code = (await ann.ok("friends.link"))["code"]
    assert (await ann.ok("friends.link"))["code"] == code
    assert "Play FreeCell with Ann" in (await server.get(f"/friends/{code}")).text
    assert (await bob.ok("friends.read_link", code=code))["relation"] == "none"
    assert (await bob.ok("friends.use_link", code=code))["relation"] == "friend"
    await ann.ok("friends.link", renew=True)
    assert await cat.refused("friends.use_link", code=code) == "not_found"
    assert await lists_of(ann) == {"friends": ["Bob"]}


async def test_a_block_ends_a_friendship_and_bars_a_new_one(ann, bob):
    await befriend(ann, bob)
    code = (await ann.ok("friends.link"))["code"]
    assert (await ann.ok("friends.block", name="Bob"))["relation"] == "blocked"
    assert (await lists_of(ann), await lists_of(bob)) == ({"blocked": ["Bob"]}, {})
    assert await bob.refused("friends.add", name="Ann") == "forbidden"
    assert await bob.refused("friends.use_link", code=code) == "forbidden"
    assert await ann.refused("friends.add", name="Bob") == "conflict"
    assert (await ann.ok("friends.unblock", name="Bob"))["relation"] == "none"
    assert (await bob.ok("friends.add", name="Ann"))["relation"] == "outgoing"


@pytest.mark.parametrize(
    ("request_type", "anns"), [("friends.remove", {}), ("friends.block", {"blocked": ["Bob"]})]
)
async def test_a_job_finishes_what_was_cut_short(clock, monkeypatch, ann, bob, request_type, anns):
    async def cut_short(*arguments):
        raise StoreUnavailable("cut short")

    await befriend(ann, bob)
    monkeypatch.setattr(changing, "finish_change", cut_short)
    assert await ann.refused(request_type, name="Bob") == "unavailable"
    assert "friends" in await lists_of(ann) | await lists_of(bob)
    clock.advance(LEASE_MS)
    await eventually(lambda: _has(ann, **anns))
    await eventually(lambda: _has(bob))


async def test_friends_requests_and_blocks_are_bounded(monkeypatch, ann, bob, cat):
    for friendship in friendship_rules.MOST:
        monkeypatch.setitem(friendship_rules.MOST, friendship, 1)
    monkeypatch.setattr("freecell_server.social.friends.relations.MOST_BLOCKED", 1)
    await ann.ok("friends.add", name="Bob")
    assert await ann.refused("friends.add", name="Cat") == "limit"
    assert await cat.refused("friends.add", name="Bob") == "limit"
    await bob.ok("friends.add", name="Ann")
    code = (await ann.ok("friends.link"))["code"]
    assert await cat.refused("friends.use_link", code=code) == "limit"
    await cat.ok("friends.block", name="Ann")
    assert await cat.refused("friends.block", name="Bob") == "limit"


async def test_one_player_cannot_be_asked_over_and_over(servers, join, ann):
    bob = await join(await servers(rate_limits=True))
    for _ in range(3):
        await bob.ok("friends.add", name="Ann")
        await ann.ok("friends.remove", player=bob.id)
    assert await bob.refused("friends.add", name="Ann") == "rate_limited"


async def test_friends_are_on_the_friends_board_and_among_the_ghosts(server, ann, bob, cat):
    await befriend(ann, bob)
    for player in (cat, bob):
        game = await player.start(deal=2, variant="seahaven")
        await player.win(game)
        await server.settled(game["id"])
    board = await ann.ok("leaderboard", board="deal", deal=2, variant="seahaven", friends=True)
    assert [entry["name"] for entry in board["entries"]] == ["Bob"]
    game = await ann.start(deal=2, variant="seahaven")
    assert bob.id in [one["player"] for one in (await ann.ok("ghosts", game=game["id"]))["ghosts"]]


async def test_friends_links_and_privacy_outlast_a_crash(tmp_path, join):
    async with forked_server("--data-dir", tmp_path) as server:
        ann, bob, cat = [await join(server, name=name) for name in ("Ann", "Bob", "Cat")]
        await befriend(ann, bob)
        await ann.ok("privacy", privacy="friends")
        code = (await ann.ok("friends.link"))["code"]
        await server.kill()
        await server.start()
        ann, cat = [await join(server, token=wire.token) for wire in (ann, cat)]
        assert await cat.refused("follow", name="Ann") == "forbidden"
        await cat.ok("friends.use_link", code=code)
        assert sorted((await lists_of(ann))["friends"]) == ["Bob", "Cat"]


async def _has(wire, **lists):
    return await lists_of(wire) == lists
