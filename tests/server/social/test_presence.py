"""Who is online, what they play, and who watches them."""

from freecell_server.games import tables
from freecell_server.play.reactions import MOST_REACTIONS
from freecell_server.social.presence.storage import whereabouts_of
from freecell_server.store.keys import friends as keys
from tests.support.friends import befriend, first_friend
from tests.support.servers import forked_server
from tests.support.waiting import eventually


async def test_the_list_follows_a_friend_through_an_evening(server, join, ann, bob):
    await befriend(ann, bob)
    await bob.ok("friends.watch")
    game = await ann.start(deal=617, variant="bakers")
    playing = (await first_friend(bob, lambda friend: friend["playing"]))["playing"]
    assert (playing["game"], playing["deal"], playing["variant"]) == (game["id"], 617, "bakers")

    phone = await join(server, token=ann.token)
    await ann.close()
    assert (await first_friend(bob, lambda friend: not friend["playing"]))["online"]
    await phone.ok("resume", game=game["id"])
    await first_friend(bob, lambda friend: friend["playing"])
    await phone.close()
    await first_friend(bob, lambda friend: not friend["online"])


async def test_a_killed_server_takes_its_players_and_watchers_along(redis, join, ann):
    async with forked_server("--redis-url", redis.url) as doomed:
        bob = await join(doomed, name="Bob")
        await befriend(ann, bob)
        game = await ann.start(deal=1)
        await ann.ok("audience.watch", game=game["id"])
        await ann.ok("friends.watch")
        await bob.ok("watch", game=game["id"])
        await bob.start(deal=2)
        await first_friend(ann, lambda friend: friend["playing"])
        assert (await ann.event("audience"))["watchers"] == 1
        await doomed.kill()
    for lease in redis.client.keys("fc:*:presence:*"):
        assert 0 < redis.client.pttl(lease) <= keys.LEASE_MS
        redis.client.pexpire(lease, 1)  # that of the living server is written again
    await first_friend(ann, lambda friend: not friend["online"])
    assert (await ann.event("audience"))["watchers"] == 0
    await eventually(lambda: _playing(ann, "Ann"))


async def test_the_most_watched_game_is_first_in_the_live_list(server, clock, ann, bob, cat):
    for wire in (ann, bob):
        await wire.ok("privacy", privacy="everyone")
    anns, bobs = await ann.start(deal=1), await bob.start(deal=2)
    await cat.ok("watch", game=anns["id"])

    async def listed(wire, expected):
        clock.advance(2001)
        games = (await wire.ok("live"))["games"]
        return [(one["game"]["id"], one["watchers"]) for one in games] == expected

    await eventually(lambda: listed(cat, [(anns["id"], 1), (bobs["id"], 0)]))
    assert len((await server.get("/api/live?limit=1")).json["games"]) == 1
    assert (await server.get("/api/live?limit=0")).status == 400
    await bob.ok("friends.block", name="Cat")
    assert await listed(cat, [(anns["id"], 1)])
    await ann.play(anns, ["resign"])
    assert await listed(cat, [])


async def test_watchers_are_counted_across_servers_once_each(server, join, ann, bob, cat):
    game = await ann.start(deal=1)
    assert (await ann.ok("audience.watch", game=game["id"]))["watchers"] == 0
    for watcher in (await join(server, token=cat.token), cat, bob):
        await watcher.ok("watch", game=game["id"])
    await ann.event("audience", lambda event: event["watchers"] == 2)
    ann.events.clear()
    await bob.ok("unwatch", game=game["id"])
    assert (await ann.event("audience"))["watchers"] == 1
    assert not cat.events


async def test_a_flood_of_reactions_is_merged_and_thinned_out(ann, bob):
    game = await ann.start(deal=1)
    await ann.ok("audience.watch", game=game["id"])
    for _ in range(200):
        await bob.send("react", game=game["id"], reaction="wow")
    await bob.ok("react", game=game["id"], reaction="well_played")
    last = {"player": bob.id, "name": "Bob", "reaction": "well_played"}
    await ann.event("audience", lambda event: last in event["reactions"])
    events = [frame for frame in ann.frames if frame.get("reactions")]
    assert len(events) < 50
    assert all(len(event["reactions"]) <= MOST_REACTIONS for event in events)
    assert await bob.refused("react", game=game["id"], reaction="free text") == "bad_request"


async def test_reactions_are_rate_limited(servers, join, ann):
    game = await ann.start(deal=1)
    bob = await join(await servers(rate_limits=True))
    for _ in range(5):
        await bob.ok("react", game=game["id"], reaction="wow")
    assert await bob.refused("react", game=game["id"], reaction="wow") == "rate_limited"


async def test_a_connection_that_goes_leaves_nothing_behind(redis, ann, cat):
    game = await ann.start(deal=1)
    await cat.ok("watch", game=game["id"])
    if not (await cat.ok("audience.watch", game=game["id"]))["watchers"]:
        await cat.event("audience")
    await ann.ok("privacy", privacy="everyone")
    await cat.ok("follow", name="Ann")
    for request in ("friends.watch", "friends.watch", "notices.watch", "live.watch", "clubs.watch"):
        await cat.ok(request)
    await cat.close()
    await ann.close()

    def is_clean():
        channels = " ".join(redis.client.pubsub_shardchannels())
        fields = {
            field for key in redis.client.keys("*:presence:*") for field in redis.client.hkeys(key)
        }
        return fields <= {"version"} and "friends" not in channels and "audience" not in channels

    await eventually(is_clean)


async def _playing(wire, name):
    return (await wire.ok("follow", name=name))["playing"]


async def test_a_player_stops_playing_when_the_game_ends(server, ann, monkeypatch):
    monkeypatch.setattr(tables, "_let_go_if_over", lambda subscriber: None)

    async def is_at(game_id):
        return await whereabouts_of(server.arena.store, [ann.id]) == {ann.id: game_id}

    game = await ann.start(deal=1)
    await eventually(lambda: is_at(game["id"]))
    await ann.play(game, ["resign"])
    await eventually(lambda: is_at(None))
