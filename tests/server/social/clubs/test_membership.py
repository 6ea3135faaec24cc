import asyncio

from freecell_server.accounts.erasing import delete_player
from freecell_server.accounts.moderation import ban, unban
from freecell_server.runtime.calendar import add_days
from freecell_server.social.clubs import rules, storage
from freecell_server.store.keys.tags import MINUTE_MS, new_id
from tests.support.clubs import found, go_to_next_monday, points, roles
from tests.support.players import PASSWORD, jobs_done, traces
from tests.support.results import finish
from tests.support.servers import local_server


async def test_a_club_is_made_once_and_joined_by_its_code(server, ann, bob, cat):
    club = await found(ann, name="  The   Office ", variant="bakers", key="k")
    assert (club["name"], club["variant"]) == ("The Office", "bakers")
    assert await found(ann, key="k") == club

    assert (await bob.ok("club.read_link", code=club["code"]))["club"]["code"] is None
    joined = (await bob.ok("club.join", code=club["code"]))["club"]
    assert joined["code"] == club["code"]
    assert (await bob.ok("club.join", code=club["code"]))["club"] == joined
    assert await roles(cat, club) == {"Ann": "organiser", "Bob": "member"}
    assert (await server.get(f"/api/clubs/{club['id']}")).json["club"] == {**joined, "code": None}
    assert [one["name"] for one in (await bob.ok("clubs"))["clubs"]] == ["The Office"]


async def test_bad_names_ids_and_codes_are_refused(server, ann):
    club = await found(ann)
    for name in ("", " ", "x" * 41, "a\nb", "a\u202eb"):
        assert await ann.refused("club.create", name=name) == "bad_request"
    for text in ("", "{x}", "é", ann.id, new_id()):
        for kind in ("club", "club.table", "club.day", "club.weeks", "club.watch", "club.leave"):
            assert await ann.refused(kind, club=text) == "not_found"
        for kind, more in (("leaderboard", {}), ("leaderboard.watch", {"key": "k"})):
            assert await ann.refused(kind, board="daily", club=text, **more) == "not_found"
        assert await ann.refused("club.join", code=f"{club['id']}.{text}") == "not_found"
    assert await ann.refused("club.table", club=club["id"], day="2999-01-01") == "not_found"
    assert (await server.get("/api/clubs/nothing/table")).status == 404


async def test_only_an_organiser_organises(ann, bob, cat):
    club = await found(ann, bob, cat)
    for kind, fields in {
        "club.rename": {"name": "Mine"},
        "club.renew_link": {},
        "club.remove": {"player": cat.id},
        "club.readmit": {"player": cat.id},
        "club.set_role": {"player": bob.id, "role": "organiser"},
        "club.close": {},
    }.items():
        assert await bob.refused(kind, club=club["id"], **fields) == "forbidden"

    assert (await ann.ok("club.rename", club=club["id"], name="Lab"))["club"]["name"] == "Lab"
    code = (await ann.ok("club.renew_link", club=club["id"]))["club"]["code"]
    removed = (await ann.ok("club.remove", club=club["id"], player=cat.id))["club"]["removed"]
    assert [one["name"] for one in removed] == ["Cat"]
    assert (await bob.ok("club", club=club["id"]))["club"]["removed"] == []
    assert await cat.refused("club.join", code=club["code"]) == "not_found"
    assert await cat.refused("club.join", code=code) == "forbidden"
    assert (await cat.ok("clubs"))["clubs"] == []
    await ann.ok("club.readmit", club=club["id"], player=cat.id)
    await cat.ok("club.join", code=code)

    await ann.ok("club.close", club=club["id"])
    assert await cat.refused("club", club=club["id"]) == "not_found"
    assert (await cat.ok("clubs"))["clubs"] == []


async def test_a_club_never_lacks_an_organiser(server, join, redis, ann, bob, cat):
    bot, dan = await join(server, name="Bot", bot=True), await join(server, name="Dan")
    club = await found(ann)
    for member in (bot, bob, cat, dan):
        server.clock.advance(1)
        await member.ok("club.join", code=club["code"])

    async def organisers():
        await jobs_done(server)
        return [name for name, role in (await roles(dan, club)).items() if role == "organiser"]

    standing_down = {"club": club["id"], "player": ann.id, "role": "member"}
    assert await ann.refused("club.set_role", **standing_down) == "conflict"
    await ann.ok("club.leave", club=club["id"])
    assert await organisers() == ["Bob"]
    await delete_player(server.arena, bob.id)
    assert await organisers() == ["Cat"]
    await ban(server.arena, cat.id)
    assert await organisers() == ["Dan"]
    assert await cat.refused("club.close", club=club["id"]) == "forbidden"
    await unban(server.arena, cat.id)
    assert await organisers() == ["Cat", "Dan"]

    await asyncio.gather(*(one.ok("club.leave", club=club["id"]) for one in (bot, cat, dan)))
    await jobs_done(server)
    assert await traces(redis, club["id"]) == []


async def test_limits_hold_when_many_ask_at_once(server, join, ann, bob, monkeypatch):
    monkeypatch.setattr(rules, "MOST_MEMBERS", 4)
    club = await found(ann)
    crowd = [bob, *[await join(server) for _ in range(6)]]
    replies = await asyncio.gather(*(one.ask("club.join", code=club["code"]) for one in crowd))
    assert sorted(reply.get("code", "in") for reply in replies) == ["in"] * 3 + ["limit"] * 4

    player = await server.arena.players.get(ann.id)
    await storage.list_club(server.arena, player, new_id())  # as a crash would leave it
    server.clock.advance(2 * MINUTE_MS)
    tabs = [await join(server, token=ann.token) for _ in range(3)]
    replies = await asyncio.gather(*(tab.ask("club.create", name="More") for tab in tabs * 7))
    assert sum(reply.get("code") == "limit" for reply in replies) == 2
    assert len((await ann.ok("clubs"))["clubs"]) == 20


async def test_a_merge_brings_the_guests_role_and_removal(server, join, ann, bob):
    await ann.ok("account.claim", password=PASSWORD)
    guest = await join(server, name="Guest")
    own, shared, barred = await found(guest), await found(bob, ann, guest), await found(bob, guest)
    await bob.ok("club.remove", club=barred["id"], player=guest.id)

    await guest.ok("account.sign_in", name="Ann", password=PASSWORD)
    await jobs_done(server)
    assert await roles(bob, own) == {"Ann": "organiser"}
    assert await roles(bob, shared) == {"Bob": "organiser", "Ann": "member"}
    assert await ann.refused("club.join", code=barred["code"]) == "forbidden"
    assert {one["id"] for one in (await ann.ok("clubs"))["clubs"]} == {own["id"], shared["id"]}


async def test_the_download_lists_clubs_and_deletion_leaves_no_trace(server, redis, ann, bob):
    present, left, barred = [await found(ann, bob, name=name) for name in ("In", "Left", "Out")]
    # An earlier day's attempt would be left to lapse by Redis's clock, which no test can move.
    day = add_days(go_to_next_monday(server), -1)
    await finish(server, bob.id, day=day)
    await bob.ok("club.leave", club=left["id"])
    await ann.ok("club.remove", club=barred["id"], player=bob.id)
    assert await points(ann, left, day=day) == [("Bob", 100), ("Ann", 0)]

    section = await server.arena.hooks.exports["clubs"](await server.arena.players.get(bob.id))
    assert {one["name"]: (one["role"], one["removed"], len(one["earlier"])) for one in section} == {
        "In": ("member", False, 0),
        "Left": (None, False, 1),
        "Out": (None, True, 1),
    }
    await delete_player(server.arena, bob.id)
    await jobs_done(server)
    for club in (present, left, barred):
        assert await points(ann, club, day=day) == [("Ann", 0)]
    server.clock.advance(2 * MINUTE_MS)
    await jobs_done(server)
    assert await traces(redis, bob.id) == []


async def test_a_private_server_keeps_its_clubs_to_itself(servers, ann):
    club = await found(ann, name="Secret Society")
    private = await servers(invite_only=True)
    for path in ("", "/table", "/day", "/weeks"):
        assert (await private.get(f"/api/clubs/{club['id']}{path}")).status in (401, 403)
    for path in (f"/club/{club['id']}", f"/join/{club['code']}"):
        assert "Secret Society" not in (await private.get(path)).text


async def test_clubs_keep_to_one_tag_a_script(strict_redis, clock, join):
    async with local_server(strict_redis.url, clock) as server:
        ann, bob = await join(server, name="Ann"), await join(server, name="Bob")
        club = await found(ann, bob)
        await finish(server, bob.id, day=server.arena.today())
        assert await points(ann, club) == [("Bob", 100), ("Ann", 0)]
        await ann.ok("club.close", club=club["id"])
