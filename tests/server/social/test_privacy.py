"""Who may watch."""

import pytest

from freecell_server.social.presence import register
from tests.support.clubs import found
from tests.support.friends import befriend, first_friend
from tests.support.players import PASSWORD, jobs_done
from tests.support.waiting import eventually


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
    await ann.ok("privacy", privacy="everyone")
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
    await ann.ok("privacy", privacy="everyone")
    game = await ann.start(daily=True)
    playing = (await first_friend(bob, lambda friend: friend["playing"]))["playing"]
    assert (playing["day"], playing["deal"]) == (game["day"], None)
    assert (await bob.ok("follow", name="Ann"))["playing"] == playing
    (entry,) = (await server.get("/api/live")).json["games"]
    assert (entry["game"]["deal"], entry["game"]["board"]) == (None, None)


async def names_in_live(wire):
    return [entry["game"]["name"] for entry in (await wire.ok("live"))["games"]]


async def test_by_default_only_friends_and_clubmates_are_told_of_a_game(
    server, ann, bob, cat, join
):
    dan = await join(server, name="Dan")
    await befriend(ann, bob)
    club = await found(ann, cat)
    assert (await ann.ok("friends"))["privacy"] == "link"
    for wire in (bob, cat, dan):
        assert not (await wire.ok("live.watch"))["playing"]
    game = await ann.start(deal=1)
    for wire in (bob, cat):
        await wire.event("live.any", lambda event: event["playing"])
        assert await names_in_live(wire) == ["Ann"]
        assert (await wire.ok("follow", name="Ann"))["playing"]["game"] == game["id"]

    assert (await dan.ok("watch", game=game["id"]))["game"]["board"]
    await dan.ok("audience.watch", game=game["id"])
    await dan.event("audience", lambda event: event["watchers"])
    assert await names_in_live(dan) == (await server.get("/api/live")).json["games"] == []
    assert await dan.refused("follow", name="Ann") == "forbidden"
    relation = await dan.ok("relation", name="Ann")
    assert (relation["may_watch"], relation["may_follow"]) == (True, False)

    await cat.ok("club.leave", club=club["id"])
    await cat.event("live.any", lambda event: not event["playing"])
    await ann.ok("privacy", privacy="everyone")
    await dan.event("live.any", lambda event: event["playing"])
    assert (await dan.ok("follow", name="Ann"))["playing"]
    await ann.ok("privacy", privacy="friends")
    await dan.event("following", lambda event: not event["playing"])
    await dan.event("live.any", lambda event: not event["playing"])
    assert await names_in_live(bob) == ["Ann"]
    await ann.play(game, ["resign"])
    await bob.event("live.any", lambda event: not event["playing"])


async def test_unlisted_players_do_not_crowd_a_listed_one_out(server, ann, cat, join, monkeypatch):
    monkeypatch.setattr(register, "MOST_LIVE_GAMES", 1)
    await ann.ok("privacy", privacy="everyone")
    await ann.start(deal=1)
    await cat.start(deal=2)
    stranger = await join(server)
    await eventually(lambda: names_in_live(stranger), "a game is listed")
    assert await names_in_live(stranger) == ["Ann"]


async def test_a_guest_who_never_chose_leaves_the_accounts_choice_alone(server, ann, cat):
    await ann.ok("account.claim", password=PASSWORD)
    await ann.ok("privacy", privacy="everyone")
    await cat.ok("account.sign_in", name="Ann", password=PASSWORD)
    await jobs_done(server)
    assert (await ann.ok("friends"))["privacy"] == "everyone"


async def test_a_blocked_friend_cannot_return_by_the_link_as_a_new_guest(
    server, ann, bob, cat, join
):
    code = (await ann.ok("friends.link"))["code"]
    await cat.ok("friends.use_link", code=code)
    await ann.ok("friends.block", name="Cat")
    server.clock.advance(1000)
    guest = await join(server)
    assert await guest.refused("friends.use_link", code=code) == "not_found"
    await bob.ok("friends.use_link", code=code)
    await guest.ok("friends.use_link", code=(await ann.ok("friends.link"))["code"])
