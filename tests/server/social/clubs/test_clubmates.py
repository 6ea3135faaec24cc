import asyncio

import pytest

from freecell_protocol.errors import NotFound
from freecell_server.results.leaderboards.watching import ClubBoardFeed
from freecell_server.runtime.calendar import add_days
from freecell_server.social.clubs import feed, standings
from freecell_server.social.clubs.feed import ClubFeed
from tests.support.clubs import found, go_to
from tests.support.results import column, finish, guest
from tests.support.waiting import eventually


@pytest.fixture(autouse=True)
def brisk_feeds(monkeypatch):
    monkeypatch.setattr(ClubFeed, "pause_seconds", 0.02)
    monkeypatch.setattr(feed, "RACE_POLL_SECONDS", 0.02)
    monkeypatch.setattr(ClubBoardFeed, "pause_seconds", 0.02)


async def viewed(wire, where):
    """Wait until the latest view of the club is as wanted."""

    def latest():
        view = next(one for one in reversed(wire.frames) if one["type"] == "club.view")
        return view if where(view) else None

    return await eventually(latest, "the view is as wanted")


async def test_the_page_follows_the_day_and_shows_play_to_those_who_may_watch(
    server, join, ann, bob, cat
):
    club, visitor = await found(ann, bob, cat), await join(server)
    for wire in (bob, cat, visitor):
        await wire.ok("club.watch", club=club["id"])
    game = await ann.start(daily=True)
    await viewed(bob, lambda view: view["playing"] == {ann.id: game["id"]})
    assert (await bob.ok("watch", game=game["id"]))["game"]["board"] is None
    outside = await visitor.ok("club.watch", club=club["id"])
    assert (outside["playing"], outside["club"]["code"]) == ({}, None)

    await ann.ok("friends.block", player=bob.id)
    await viewed(bob, lambda view: not view["playing"])
    await viewed(cat, lambda view: view["playing"])
    await ann.ok("privacy", privacy="nobody")
    await viewed(cat, lambda view: not view["playing"])

    await ann.ok("resign", game=game["id"], seq=1)
    await viewed(visitor, lambda view: view["today"]["entries"][0]["points"] == 0)
    await ann.ok("club.remove", club=club["id"], player=cat.id)
    assert (await cat.event("club.closed"))["text"]["key"] == "club.removed"
    tomorrow = go_to(server, add_days(server.arena.today(), 1))
    await viewed(bob, lambda view: view["today"]["day"] == tomorrow)
    await ann.ok("club.close", club=club["id"])
    assert (await bob.event("club.closed"))["club"] == club["id"]


async def test_watchers_and_readers_share_one_reading(server, join, ann, monkeypatch):
    club, readings, read_week = await found(ann), [], standings.read_week
    await ann.ok("club.table", club=club["id"])

    async def counted(*arguments, **options):
        readings.append(arguments)
        return await read_week(*arguments, **options)

    monkeypatch.setattr(standings, "read_week", counted)
    watchers = [await join(server) for _ in range(5)]
    for wire in watchers:
        await wire.ok("club.watch", club=club["id"])
    await ann.ok("club.rename", club=club["id"], name="Lab")
    for wire in watchers:
        await viewed(wire, lambda view: view["club"]["name"] == "Lab")
    await server.get(f"/api/clubs/{club['id']}/table")
    assert len(readings) == 1


async def test_clubmates_watch_and_challenge_as_friends_do(server, ann, bob, cat):
    club = await found(ann, bob)
    await ann.ok("privacy", privacy="friends")
    game = await ann.start(deal=1)
    await bob.ok("watch", game=game["id"])
    assert await cat.refused("watch", game=game["id"]) == "forbidden"

    race = (await bob.ok("race.create", deal=1))["race"]["id"]
    await bob.ok("challenge", player=ann.id, race=race)
    assert [one["race"] for one in (await ann.ok("notices.watch"))["challenges"]] == [race]
    for stop, undo in (
        (("privacy", {"privacy": "nobody"}), ("privacy", {"privacy": "friends"})),
        (("friends.block", {"player": bob.id}), ("friends.unblock", {"player": bob.id})),
    ):
        await ann.ok(stop[0], **stop[1])
        assert await bob.refused("challenge", player=ann.id, race=race) == "forbidden"
        assert await bob.refused("watch", game=game["id"]) == "forbidden"
        await ann.ok(undo[0], **undo[1])

    await bob.ok("watch", game=game["id"])
    bob.events.clear()
    await bob.ok("club.leave", club=club["id"])
    await bob.event("unwatched")
    assert await bob.refused("challenge", player=ann.id, race=race) == "forbidden"


async def test_every_board_narrows_to_the_club_and_follows_its_members(server, ann, bob, cat):
    club, today = await found(ann, bob), server.arena.today()
    for player, seconds in ((cat, 50), (bob, 80), (ann, 120)):
        await finish(server, player.id, seconds, day=today)
        await finish(server, player.id, seconds)
    for board in ("daily", "week", "month"):
        assert await column(cat, board, "name", club=club["id"]) == ["Bob", "Ann"]
    assert await column(cat, "deal", "rank", deal=1, club=club["id"]) == [1, 2]
    assert (await server.get(f"/api/leaderboard?board=streak&club={club['id']}")).json["total"] == 2

    page = await ann.ok("leaderboard.watch", board="daily", club=club["id"], key="k")
    assert page["own"]["rank"] == 2
    await cat.ok("club.join", code=club["code"])
    assert (await ann.event("leaderboard", lambda page: page["total"] == 3))["own"]["rank"] == 3


async def test_clubmates_are_among_the_ghosts(server, ann, bob):
    await found(ann, bob)
    await bob.ok("privacy", privacy="friends")
    await finish(server, await guest(server, "Ace"), 50)
    await finish(server, bob.id, 200)
    ghosts = (await ann.ok("ghosts", game=(await ann.start(deal=1))["id"]))["ghosts"]
    assert [(one["role"], one["name"]) for one in ghosts] == [
        ("leader", "Ace"),
        ("clubmate", "Bob"),
    ]


async def test_the_sdk_runs_a_club(server, clients):
    ann, bob = await clients(server, name="Ann"), await clients(server, name="Bob")
    club = await ann.create_club("Office")
    link = f"{server.url}/join/{(await ann.renew_club_link(club.id)).code}"
    assert (await bob.read_club_link(link)).name == "Office"
    await bob.join_club(link)
    await finish(server, bob.player.id, day=server.arena.today())
    assert (await ann.club_table(f"{server.url}/club/{club.id}")).entries[0].points == 100
    assert (await ann.club_day(club.id)).entries[0].name == "Bob"
    assert (await ann.leaderboard(club=club.id)).total == 1
    assert await ann.club_weeks(club.id) == []

    await ann.set_club_role(club.id, bob.player.id, "organiser")
    await bob.remove_member(club.id, ann.player.id)
    assert (await bob.readmit_member(club.id, ann.player.id)).removed == []
    views = await ann.watch_club(club.id)
    assert len((await anext(views)).club.members) == 1
    await bob.close_club(club.id)
    with pytest.raises(NotFound):
        async for _ in views:
            pass


async def test_members_gather_in_one_lobby_to_race_the_daily(server, join, ann, bob, cat):
    club, visitor = await found(ann, bob, cat), await join(server)
    await cat.ok("club.watch", club=club["id"])
    assert await visitor.refused("club.race", club=club["id"]) == "forbidden"
    replies = await asyncio.gather(*(one.ok("club.race", club=club["id"]) for one in (ann, bob)))
    [race] = {reply["race"] for reply in replies}
    await viewed(cat, lambda view: view["race"] == race)
    assert (await visitor.ok("club.watch", club=club["id"]))["race"] is None
    for racer in (ann, bob):
        await racer.ok("race.leave", race=race)
    await viewed(cat, lambda view: view["race"] is None)
    assert (await cat.ok("club.race", club=club["id"]))["race"] != race


async def test_clubmates_who_are_online_are_listed_if_they_allow_it(server, join, ann, bob, cat):
    dan = await join(server, name="Dan")
    club = await found(ann, bob, cat, dan)

    async def listed(**fields):
        return [one["name"] for one in (await ann.ok("clubmates", **fields))["clubmates"]]

    async def all_are_listed():
        return await listed() == ["Bob", "Cat", "Dan"]

    await eventually(all_are_listed, "all are online")
    await bob.ok("friends.block", player=ann.id)
    await cat.ok("privacy", privacy="nobody")
    assert await listed(club=club["id"]) == ["Dan"]
    assert await (await join(server)).refused("clubmates", club=club["id"]) == "not_found"


async def test_one_in_the_middle_of_the_daily_has_begun_with_the_page_closed(ann, bob, cat):
    club = await found(ann, bob)
    await bob.start(daily=True)
    await bob.close()
    assert (await ann.ok("club.watch", club=club["id"]))["begun"] == [bob.id]
    assert (await cat.ok("club.watch", club=club["id"]))["begun"] == []


async def test_a_blocked_clubmate_is_not_offered_the_race_and_can_open_another(ann, bob, cat):
    club = await found(ann, bob, cat)
    await ann.ok("friends.block", name="Bob")
    anns = (await ann.ok("club.race", club=club["id"]))["race"]
    assert (await cat.ok("club.watch", club=club["id"]))["race"] == anns
    assert (await bob.ok("club.watch", club=club["id"]))["race"] is None
    bobs = (await bob.ok("club.race", club=club["id"]))["race"]
    assert bobs != anns
    await bob.event("club.view", lambda view: view["race"] == bobs)
    assert (await cat.ok("club.race", club=club["id"]))["race"] == anns
