"""Who may watch."""

import pytest

from tests.support.friends import befriend, first_friend


async def test_a_stricter_choice_sends_present_watchers_away(server, ann, bob, cat):
    await befriend(ann, bob)
    game = await ann.start(deal=1)
    for watcher in (bob, cat):
        await watcher.ok("watch", game=game["id"])

    await ann.ok("privacy", privacy="friends")
    await cat.event("unwatched")
    for request in ("watch", "audience.watch", "log"):
        assert await cat.refused(request, game=game["id"]) == "forbidden"
    assert await cat.refused("follow", name="Ann") == "forbidden"
    assert await cat.refused("react", game=game["id"], reaction="wow") == "forbidden"
    assert (await server.get(f"/api/games/{game['id']}")).status == 403
    await ann.play(game, ["1a"])
    await bob.event("played")

    await ann.ok("privacy", privacy="nobody")
    await bob.event("unwatched")
    assert not cat.events


@pytest.mark.parametrize(
    ("privacy", "parting"), [("everyone", "friends.block"), ("friends", "friends.remove")]
)
async def test_one_who_is_blocked_or_removed_stops_watching(ann, bob, privacy, parting):
    await befriend(ann, bob)
    await ann.ok("privacy", privacy=privacy)
    game = await ann.start(deal=1)
    await bob.ok("watch", game=game["id"])
    await ann.ok(parting, name="Bob")
    await bob.event("unwatched")
    assert await bob.refused("watch", game=game["id"]) == "forbidden"
    assert not (await bob.ok("relation", name="Ann"))["may_watch"]


async def test_a_hidden_game_leaves_lists_and_followers(server, clock, ann, bob):
    await befriend(ann, bob)
    await bob.ok("friends.watch")
    await bob.ok("follow", name="Ann")
    await ann.start(deal=1)
    await first_friend(bob, lambda friend: friend["playing"])
    await bob.event("following", lambda event: event["playing"])
    assert len((await server.get("/api/live")).json["games"]) == 1

    await ann.ok("privacy", privacy="nobody")
    assert (await server.get("/api/live")).json["games"] == []
    assert (await first_friend(bob, lambda friend: not friend["playing"]))["online"]
    await bob.event("following", lambda event: not event["playing"])


async def test_no_list_shows_a_dailys_cards_or_number(server, ann, bob):
    await befriend(ann, bob)
    await bob.ok("friends.watch")
    game = await ann.start(daily=True)
    playing = (await first_friend(bob, lambda friend: friend["playing"]))["playing"]
    assert (playing["day"], playing["deal"]) == (game["day"], None)
    assert (await bob.ok("follow", name="Ann"))["playing"] == playing
    (entry,) = (await server.get("/api/live")).json["games"]
    assert (entry["game"]["deal"], entry["game"]["board"]) == (None, None)
